# usage: checks.sh cudnn|'' [FLAGS FOR THE HOST-CODE PROBES]
# envbuild's own four checks, one by one. With no GPU a probe exits 1, once it has started and said why.
set -e
mkdir -p /tmp/checks/work
cd /tmp/checks
cp /bundle/* .
sh toolchain.sh contract "$1"
nvcc $2 device_query.cpp -ldl -o work/device_query
work/device_query || [ $? = 1 ]
nvcc vector_add.cu -o work/vector_add
work/vector_add 0 1000003 1 || [ $? = 1 ]
if [ "$1" = cudnn ]; then
    nvcc $2 cudnn_probe.cpp -lcudnn -o work/cudnn_probe
    work/cudnn_probe
fi
