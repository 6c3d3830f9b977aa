# `: ??` stands for the C library's reason in a language that is not written in Latin letters.
signs:
  - causes: [gcc-too-new]
    strength: proof
    message: The host compiler is too new. This CUDA toolkit accepts gcc {gcc} at most.
    remedy: >-
      Use `nvcc -ccbin g++-{gcc}` (in CMake, `-DCMAKE_CUDA_HOST_COMPILER=g++-{gcc}`) or a newer CUDA. In
      matrix.yaml, leave out `gcc` and `force`, and envbuild picks one that fits.
    phrases:
      - "{/cuda-<cuda>/*|}gcc versions later than <gcc> are not supported"
  - causes: [gcc-too-new]
    strength: proof
    phrases:
      - "unsupported {GNU|clang} version"
      - "gcc * and up are not supported"
      - "is greater than the maximum required version by CUDA"
      - "CUDA * is not compatible with {gcc|g++} "
      - "CUDA * {does not support|doesn't support|is incompatible with} {gcc|g++} *"
      - "is not supported as CUDA host compiler"
      - "failed to verify gcc version"

  - causes: [gcc-header-clash]
    message: This toolkit's math headers clash with the system's newer glibc. Another gcc does not help.
    remedy: >-
      Use an older OS release, as in `envbuild shell cuda12-ubuntu24.04`, or a newer CUDA: 13.0 for glibc
      2.41, 13.2 for glibc 2.42, 12.5 on arm64.
    phrases:
      - "exception specification is incompatible with that of previous function '{cospi|sinpi|cospif|sinpif|rsqrt|rsqrtf}'"
      - "mathcalls.h* exception specification is incompatible"
      - "math_functions.h* has a different exception specifier"
      - "identifier '__{Float32x4_t|Float64x2_t|SVFloat32_t|SVFloat64_t|SVBool_t}' is undefined"
  - causes: [gcc-header-clash]
    message: nvcc 11.4 to 11.6 cannot parse std::function in the headers of gcc 11.2 and later.
    remedy: Use gcc 10 (`nvcc -ccbin g++-10`), or a newer CUDA, as in `envbuild shell cuda11.8-gcc11`.
    phrases:
      - "std_function.h* parameter packs not expanded"
  - causes: [gcc-header-clash]
    message: nvcc 12.0 and 12.1 cannot parse pybind11 2.11 and older with gcc 12.
    remedy: Use pybind11 2.12 or later, or a newer CUDA, as in `envbuild shell cuda12.2`.
    phrases:
      - "pybind11*cast.h* expected template-name before"
  - causes: [gcc-header-clash, gcc-too-new]
    phrases:
      - "identifier '{_Float16|_Float32|_Float32x|_Float64|_Float64x|_Float128|__float128|__ieee128}' is undefined"
      - "floatn{|-common}.h(*): error"
      - "__is_nothrow_new_constructible' is not a function"
      - "intrin.h(*): error"
      - "include/c++/*chrono* internal compiler error"
      - "error: attribute '__malloc__' does not take arguments"
      - "c++config.h(*): error"
      - "type_traits(*): error: {identifier '__|type name is not allowed}"
      - "include/c++/*/tuple*mismatched argument pack lengths"
      - "tuple(*): error: pack '_UElements' does not have the same number"
      - "shared_ptr_base.h* '__builtin_addressof'"
      - "identifier '__builtin_{ia32_|dynamic_object_size|is_constant_evaluated|addressof}*' is undefined"
      - "error: user-defined literal operator not found*bf16"
      - "intrin.h:*: error: '__builtin_ia32_*' was not declared"

  - causes: [gcc-header-clash]
    strength: hint
    phrases:
      - "include/c++/*): error"
      - "/usr/include/*bits/*.h(*): error"
      - "parameter packs not expanded with"
    unless: ["static assertion"]

  - causes: [arch-unsupported]
    phrases:
      - "unsupported gpu architecture '{compute|sm|lto}_<sm>'"
      - "unsupported gpu architecture"
      - "{compute|sm}_<sm>' is not defined for option 'gpu-{architecture|name|code}'"
      - "is not defined for option 'gpu-{architecture|name|code}'"
      - "invalid value for --gpu-architecture"
      - "unknown {CUDA arch|CUDA architecture|arch name}"
      - "unsupported gpu code 'sm_<sm>'"
      - "'sm_<sm>' is not a recognized processor"
      - "do not all work with this compiler"
      - "SM version specified by .target is higher than default SM version"
      - "unsupported CUDA gpu architecture"
      - "unsupported .target 'sm_<sm>'"
      - "ptxas {does not|too old*does not} support {CC|compute capability}"

  - causes: [nvcc-not-found]
    phrases:
      - "nvcc{|'}: {command not found|not found|no such file|not in PATH}"
      - "command not found: nvcc"
      - "command 'nvcc' not found"
      - "program 'nvcc' is currently not installed"
      - "nvcc': executable file not found"
      - "no such file or directory: '*nvcc'"
      - "no CMAKE_CUDA_COMPILER could be found"
      - "CMAKE_CUDA_COMPILER-NOTFOUND"
      - "{failed to|could not|cannot|unable to|couldn't} {find|locate} {|'}nvcc"
      - "nvcc {|was |binary |compiler |executable }{not found|could not be located|could not be found}"
      - "CUDA_HOME {environment variable is not set|does not exist}"
      - "CUDA_TOOLKIT_ROOT_DIR not found or specified"
      - "specify CUDA_TOOLKIT_ROOT_DIR"
      - "could not find CUDA (missing:*CUDA_NVCC_EXECUTABLE"
      - "CUDA toolkit not found"
      - "no nvcc in ("
      - "nvcc' is not recognized as"
      - "CMAKE_CUDA_COMPILER: * is not a full path"
      - "could not find compiler set in environment variable CUDACXX"
      - "no CUDA toolset found"
      - "CUDA_PATH is not set"
      - "could not find CUDAToolkit (missing:*CUDAToolkit_{NVCC_EXECUTABLE|BIN_DIR}"
  - causes: [nvcc-not-found]
    strength: hint
    phrases:
      - "the CUDA compiler identification is unknown"
      - "failed to detect a default CUDA architecture"
      - "CUDA_HOME * not {set|found}"
      - "your installed Caffe2 version uses CUDA but I cannot find the CUDA libraries"
      - "looking for a CUDA compiler - NOTFOUND"
      - "{couldn't|could not|failed to} {find|launch|invoke} ptxas"
      - "libdevice not found"
      - "can't find libdevice directory"

  - causes: [cuda-headers-missing]
    phrases:
      - "{cublas|cusparse|cusolver|curand|cufft|nvrtc|nvml|cupti|nvToolsExt|npp|cooperative_groups}*.h{: no such file|: ??|' file not found}"
      # By name: projects call their own headers cuda_something.h too.
      - "cuda{|_runtime|_runtime_api|_device_runtime_api|_fp4|_fp8|_fp16|_bf16|_profiler_api|_gl_interop|_pipeline|_occupancy|Typedefs|Profiler|GL}.h{: no such file|: ??|' file not found}"
      - "{cuComplex|mma|math_constants|builtin_types|nvjpeg|cufile|vector_types|driver_types|device_launch_parameters|crt/host_config|crt/host_defines}.h{: no such file|: ??|' file not found}"
      - "{thrust/|cub/|nv/target|cuda/std/}*{: no such file|' file not found}"
      - "{cannot|could not} open {source|include} file{|:} '{cuda|cublas|cusparse|curand|vector_types}*.h'"
      - "could not find CUDA{|Toolkit} (missing: CUDA{|Toolkit}_INCLUDE_{DIR|DIRS|DIRECTORIES}"
      - "{unable to|could not|cannot} find {cuda_runtime|cuda}.h"
    unless: ["cudnn*.h", "helper_cuda.h"]

  - causes: [cuda-library-missing]
    phrases:
      # Only these two are numbered as the toolkit is.
      - "lib{cudart|nvrtc}.so.<soname>{: cannot open shared object|: ??| => not found}"
      - "lib{cudart|cublas|cufft|curand|cusolver|cusparse|nvrtc|nvJitLink|cupti|nvToolsExt|nvjpeg|npp|nccl|nvvm|cufile}*.so*{: cannot open shared object|: ??| => not found| not found| is not found}"
      - "could not {load|dlopen} {|dynamic }library {|'}lib{cudart|cublas|cufft|curand|cusolver|cusparse|cupti}*"
      - "{cannot find|unable to find library} -l{cuda|cudart|cudadevrt|cublas|cufft|curand|cusolver|cusparse|nvrtc|nvToolsExt|npp*|nvidia-ml}"
      - "could not find CUDA{|Toolkit} (missing: CUDA_CUDART"
      - "CUDA_{cublas|cudart|cufft|curand|cusparse|cublas_device}_LIBRARY (ADVANCED)"
      - "undefined reference to '{cudaMalloc|cudaFree|cudaMemcpy|cudaGetDeviceCount|cudaLaunchKernel|__cudaRegisterFatBinary|cublasCreate_v2|cuInit}'"
      - "undefined symbol: __nvJitLink*"
      - "no rule to make target '*lib{cudart|cublas|cufft|curand|cusparse|cusolver}*'"
      - "{cudart|cublas|cublasLt|cufft|cusparse|cusolver}64_*.dll{|'} {not found|is not found}"
      - "unable to load {cuBLAS|cuSPARSE|cuSOLVER|cuFFT|cuPTI|CUDA}. "
      - "CuPy failed to load {libnvrtc|nvrtc}*"
      - "nvrtc: error: failed to {load builtins|open libnvrtc-builtins}"
      - "library lib{cublas|cudart}*.so* {is not found|cannot be loaded}"
      - "failure finding 'lib{cudart|nvrtc|cublas}*'"
      - "version 'lib{cudart|cublas|cublasLt|cufft|cusparse}.so*' not found"
      - "target 'CUDA::*' not found"
    unless: ["libcudnn*.so*: cannot open"]

  - causes: [cuda-library-missing, cudnn-missing]
    strength: hint
    phrases:
      - "cannot dlopen some GPU libraries"

  - causes: [toolkit-mismatch]
    phrases:
      - "found {CUDA|cuBLAS|cuSOLVER|cuFFT|cuSPARSE|cuPTI} version *, but JAX was built against"
      - "mismatches the version that was used to compile PyTorch (<cuda>)"
      - "the detected CUDA version * mismatches the version"
      - "does not match the version {used to compile Pytorch binaries|torch was compiled with}"
      - "were compiled with different CUDA {|major }versions"

  - causes: [cudnn-missing]
    phrases:
      - "libcudnn*.so.<cudnn>: cannot open shared object"
      - "libcudnn*{: cannot open shared object|: ??| => not found| not found| is not found}"
      - "cudnn*.h{: no such file|: ??|' file not found}"
      - "{cannot|could not} open {source|include} file{|:} 'cudnn*.h'"
      - "unable to load any of *libcudnn*"
      - "could not {load|dlopen|locate} {|dynamic }{|library }{|'}libcudnn*"
      - "{cannot find|unable to find library} -lcudnn"
      - "{could not|cannot|unable to|failed to} {find|load} {|any |the }cudnn"
      - "cudnn {|library |was |is }not found"
      - "CUDNN_{LIBRARY|INCLUDE_DIR|LIBRARY_PATH|INCLUDE_PATH}{-NOTFOUND| (ADVANCED)}"
      - "CUDNN_STATUS_SUBLIBRARY_LOADING_FAILED"
      - "invalid handle. Cannot load symbol cudnn*"
      - "cuDNN is not {installed|available}"
      - "{could not|cannot} locate cudnn*.dll"
      - "undefined reference to 'cudnn{Create|GetVersion|GetErrorString|Destroy}'"
    unless: ["undefined symbol", "version '*' not found"]

  - causes: [cudnn-mismatch]
    phrases:
      - "loaded runtime CuDNN library:"
      - "cuDNN {|*) }version{|s} {incompatibility|mismatch}"
      - "CUDNN_STATUS_{|SUBLIBRARY_}VERSION_MISMATCH"
      - "libcudnn*.so*undefined symbol"
      - "undefined symbol: {|_Z*}cudnn*"
      - "version 'libcudnn*' not found"
      - "found cuDNN version *, but JAX was built against"
      - "outdated cuDNN installation found"
      - "PyTorch was compiled against *but {linked|found runtime version}"
      - "cuDNN version *{is not compatible|is incompatible|does not match}"
      - "compiled {against|with} cuDNN *but"
      - "cuDNN lib{|rary} mismatch"
      - "Version mismatch in cuDNN"
  - causes: [cudnn-mismatch, out-of-memory]
    strength: hint
    phrases:
      - "CUDNN_STATUS_NOT_INITIALIZED"
      - "DNN library initialization failed"
      - "failed to get convolution algorithm"
