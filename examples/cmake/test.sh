set -e
cmake -S . -B build "$@"
cmake --build build
cd build
ctest --verbose
