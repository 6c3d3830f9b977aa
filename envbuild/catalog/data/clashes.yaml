# Combinations that nvcc's own version check lets through, and that fail all the same.
# A range is [first, last]. An entry that `breaks` ordinary code skips the cell; any other warns.
std-function:
  cuda: [11.4, 11.5]
  gcc: [11, 11]
  breaks: true
  message: nvcc accepts this gcc, then fails in std_function.h with "parameter packs not expanded".
  remedy: Use gcc 10, or CUDA 11.7 or later.
  confidence: secondary
  sources: [https://github.com/NVIDIA/nccl/issues/650, https://github.com/NVIDIA/VisRTX/issues/71, spack]
std-function-11.6:
  cuda: [11.6, 11.6]
  gcc: [11, 11]
  breaks: true
  message: Before 11.6.2, nvcc is likely to fail in this gcc's std_function.h.
  remedy: If you see "parameter packs not expanded", use gcc 10.
  confidence: recalled
gcc-10.3-chrono:
  cuda: [11.1, 11.4]
  gcc: [10, 10]
  message: An unpatched gcc 10.3 crashes on any .cu file that includes <chrono>.
  remedy: If you see "internal compiler error", use gcc 9, or gcc 10.4 or later.
  confidence: secondary
  sources: [https://github.com/kokkos/kokkos/issues/4334, https://github.com/NVIDIA/nccl/issues/494]
pybind11-cast:
  cuda: [12.0, 12.1]
  gcc: [12, 12]
  message: With this gcc, nvcc rejects pybind11 2.11.1 and older in .cu files, PyTorch extensions included.
  remedy: Use pybind11 2.12, gcc 11, or CUDA 12.2 or later.
  sources: [https://github.com/pybind/pybind11/issues/4606, https://github.com/pybind/pybind11/pull/4893, nvcc-packages]
pybind11-operators:
  cuda: [11.4, 11.8]
  tool: python
  message: This nvcc rejects the operator bindings of pybind11 2.10.0 and older.
  remedy: Use a later pybind11.
  sources: [https://github.com/pybind/pybind11/issues/4193, https://github.com/pybind/pybind11/pull/4220]
glibc-2.41-sinpi:
  cuda: [9.0, 12.9]
  glibc_from: 2.41
  breaks: true
  message: The toolkit declares cospi and sinpi otherwise than glibc 2.41 and later, so no .cu file compiles.
  remedy: Use CUDA 13.0 or later, or an older release of the distribution.
  sources: [https://github.com/NVIDIA/cuda-samples/issues/378, nvcc-packages]
glibc-2.42-rsqrt:
  cuda: [9.0, 13.1]
  glibc_from: 2.42
  breaks: true
  message: The toolkit declares rsqrt otherwise than glibc 2.42 and later, so no .cu file compiles.
  remedy: Use CUDA 13.2 or later, or an older release of the distribution.
  sources: [https://github.com/ggml-org/llama.cpp/issues/19100, nvcc-packages]
arm64-math-vector:
  cuda: [11.0, 12.4]
  glibc_from: 2.38  # seen with 2.39; the boundary is recalled
  arch: arm64
  breaks: true
  message: On arm64, nvcc does not know the vector types in this glibc's math.h.
  remedy: Use CUDA 12.5 or later, or an older release of the distribution.
  confidence: secondary
  sources: [https://github.com/AOSC-Dev/aosc-os-abbs/pull/6151, https://github.com/spack/spack/pull/39666]
float32-undefined:
  cuda: [9.0, 12.3]
  gcc: [13, 99]
  breaks: true
  message: Even with -allow-unsupported-compiler, nvcc is likely to stop at "_Float32" in glibc's headers.
  remedy: Stay within the toolkit's gcc limit.
  confidence: inferred
  sources: [https://github.com/davisking/dlib/issues/2808]
float128-undefined:
  cuda: [9.0, 9.1]
  glibc_from: 2.26
  message: nvcc may stop at "__float128" in this release's headers.
  remedy: Compile with -std=c++11, or use Ubuntu 16.04.
  confidence: secondary
  sources: [https://github.com/apache/mxnet/issues/8653, https://github.com/UoB-HPC/BabelStream/issues/16]
gcc14-cxx11:
  cuda: [12.9, 12.9]
  gcc: [14, 14]
  message: With -std=c++11, nvcc fails in the headers of gcc 14.3.
  remedy: Compile with -std=c++14 or later.
  confidence: secondary
  sources: [https://github.com/NVIDIA/nccl/issues/1743, https://github.com/NVIDIA/nccl/pull/1751]
