# Programs' messages from public bug reports, by cause. The causes are model-labelled.
gcc-too-new:
  - |
    /opt/cuda/include/crt/host_config.h:121:2: error: #error -- unsupported GNU version! gcc versions later than 6 are not supported!
gcc-header-clash:
  - |
    /usr/include/c++/11/bits/std_function.h:435:145: error: parameter packs not expanded with ‘...’:
      435 |         function(_Functor&& __f)
          |                                                                                                                                                 ^
    /usr/include/c++/11/bits/std_function.h:435:145: note:         ‘_ArgTypes’
  - |
    /usr/include/bits/mathcalls.h(79): error: exception specification is incompatible with that of previous function "cospi" (declared at line 5554 of /usr/local/cuda/include/crt/math_functions.h)
arch-unsupported:
  - |
    nvcc fatal   : Unsupported gpu architecture 'compute_89'
no-kernel-image:
  - |
    CUDA kernel failed : no kernel image is available for execution on the device
ptx-too-new:
  - |
    Error: DriverError(CUDA_ERROR_UNSUPPORTED_PTX_VERSION, "the provided PTX was compiled with an unsupported toolchain.") when loading cast_u32_f32
driver-too-old:
  - |
    docker: Error response from daemon: failed to create task for container: failed to create shim task: OCI runtime create failed: runc create failed: unable to start container process: error during container init: error running prestart hook #0: exit status 1, stdout: , stderr: Auto-detected mode as 'legacy'
    nvidia-container-cli: requirement error: unsatisfied condition: cuda>=12.8, please update your driver to a newer version, or use an earlier cuda container
  - |
    nvidia-container-cli: requirement error: unsatisfied condition: driver < 385\\\\n\\\"\"": unknown.
driver-mismatch:
  - |
    CUDA: Check failed: e == cudaSuccess (803 vs. 0) : system has unsupported display driver / cuda driver combination
  - |
    Failed to initialize NVML: Driver/library version mismatch
forward-compat:
  - |
    RuntimeError: Unexpected error from cudaGetDeviceCount(). Did you run some cuda functions before calling NumCudaDevices() that might have already set an error? Error 804: forward compatibility was attempted on non supported HW
driver-not-loaded:
  - |
    docker: Error response from daemon: failed to create shim: OCI runtime create failed: container_linux.go:380: starting container process caused: process_linux.go:545: container init caused: Running hook #0:: error running hook: exit status 1, stdout: , stderr: nvidia-container-cli: initialization error: nvml error: driver not loaded: unknown.
  - |
    NVIDIA-SMI has failed because it couldn't communicate with the NVIDIA driver. Make sure that the latest NVIDIA driver is installed and running.
no-container-toolkit:
  - |
    docker: Error response from daemon: could not select device driver "" with capabilities: [[gpu]].
  - |
    docker: Error response from daemon: unknown or invalid runtime name: nvidia
cdi-unresolvable:
  - |
    Error: unable to start container "0000000000000000000000000000000000000000000000000000000000000000": setting up CDI devices: unresolvable CDI devices nvidia.com/gpu=all
gpu-lost:
  - |
    Failed to initialize NVML: Unknown Error
no-device:
  - |
    no CUDA-capable device is detected
  - |
    docker: Error response from daemon: failed to discover GPU vendor from CDI: no known GPU vendor found
invalid-device-ordinal:
  - |
    RuntimeError: CUDA error: invalid device ordinal
    CUDA kernel errors might be asynchronously reported at some other API call,so the stacktrace below might be incorrect.
    For debugging consider passing CUDA_LAUNCH_BLOCKING=1.
  - |
    docker: Error response from daemon: OCI runtime create failed: container_linux.go:349: starting container process caused "process_linux.go:449: container init caused \"process_linux.go:432: running prestart hook 0 caused \\\"error running hook: exit status 1, stdout: , stderr: nvidia-container-cli: device error: 1: unknown device\\\\n\\\"\"": unknown.
    ERRO[0001] error waiting for container: context canceled
fabric-manager:
  - |
    cudaGetDeviceProperties returned 802
    -> system not yet initialized
    CUDA error at bandwidthTest.cu:256 code=802(cudaErrorSystemNotReady) "cudaSetDevice(currentDevice)"
nvcc-not-found:
  - |
    bash: nvcc: command not found
cuda-headers-missing:
  - |
    In file included from <command-line>:0:0:
    /usr/include/stdc-predef.h:59:1: fatal error: cuda_runtime.h: No such file or directory
    #endif
    ^
    compilation terminated.
    error: command 'nvcc' failed with exit status 1
    make: *** [all] Error 1
cuda-library-missing:
  - |
    error while loading shared libraries: libcudart.so.12: cannot open shared object file: No such file or directory
cudnn-missing:
  - |
    In file included from ./src/gemm.c:3:0:
    ./src/cuda.h:15:19: fatal error: cudnn.h: No such file or directory
    compilation terminated.
    Makefile:116: recipe for target 'obj-cpp-shared/gemm.o' failed
    make: *** [obj-cpp-shared/gemm.o] Error 1
  - |
    Unable to load any of {libcudnn_ops.so.9.1.0, libcudnn_ops.so.9.1, libcudnn_ops.so.9, libcudnn_ops.so}
cudnn-mismatch:
  - |
    E tensorflow/stream_executor/cuda/cuda_dnn.cc:396] Loaded runtime CuDNN library: 7102 (compatibility version 7100) but source was compiled with 7005 (compatibility version 7000).  If using a binary install, upgrade your CuDNN library to match.  If building from sources, make sure the library loaded at runtime matches a compatible version specified during compile configuration.
    F tensorflow/core/kernels/conv_ops.cc:712] Check failed: stream->parent()->GetConvolveAlgorithms( conv_parameters.ShouldIncludeWinogradNonfusedAlgo<T>(), &algorithms)
image-tag-missing:
  - |
    manifest for nvidia/cuda:11.1-cudnn8-devel-ubuntu20.04 not found: manifest unknown: manifest unknown
apt-key-rotated:
  - |
    W: GPG error: https://packages.example.com/compute/cuda/repos/ubuntu1804/x86_64 InRelease: The following signatures couldn't be verified because the public key is not available: NO_PUBKEY A4B469963BF863CC
    E: The repository 'https://packages.example.com/compute/cuda/repos/ubuntu1804/x86_64 InRelease' is not signed.
apt-package-missing:
  - |
    E: Unable to locate package gcc-13
  - |
    Package nvidia-docker2 is not available, but is referred to by another package.
    This may mean that the package is missing, has been obsoleted, or
    is only available from another source

    E: Package 'nvidia-docker2' has no installation candidate
registry-rate-limit:
  - |
    #3 [internal] load metadata for docker.io/nvidia/cuda:12.2.2-base-ubuntu22.04
    #3 ERROR: unexpected status from HEAD request to https://registry.example.com/v2/nvidia/cuda/manifests/12.2.2-base-ubuntu22.04: 429 Too Many Requests
registry-auth:
  - |
    ERROR: failed to solve: failed to fetch anonymous token: unexpected status: 401 Unauthorized
registry-unreachable:
  - |
    ERROR: failed to solve: nvidia/cuda:11.7.1-cudnn8-runtime-ubuntu20.04: failed to resolve source metadata for docker.io/nvidia/cuda:11.7.1-cudnn8-runtime-ubuntu20.04: failed to do request: Head "https://mirror.example.com/v2/nvidia/cuda/manifests/11.7.1-cudnn8-runtime-ubuntu20.04?ns=docker.io": dial tcp 192.0.2.1:443: i/o timeout
  - |
    docker: Error response from daemon: Get "https://registry.example.com/v2/": dial tcp: lookup registry.example.com on 8.8.8.8:53: read udp 192.0.2.15:36190->8.8.8.8:53: i/o timeout.
docker-permission:
  - |
    docker: permission denied while trying to connect to the Docker daemon socket at unix:///var/run/docker.sock: Head "http://%2Fvar%2Frun%2Fdocker.sock/_ping": dial unix /var/run/docker.sock: connect: permission denied.
    See 'docker run --help'.
docker-not-running:
  - |
    Cannot connect to the Docker daemon at unix:///var/run/docker.sock. Is the docker daemon running?
disk-full:
  - |
    docker: failed to register layer: Error processing tar file(exit status 1): write /usr/local/cuda-11.4/bin/nvdisasm: no space left on device.
    See 'docker run --help'.
profiler-permission:
  - |
    ERR_NVGPUCTRPERM - The user does not have permission to access NVIDIA GPU Performance Counters on the target device 0. For instructions on enabling permissions and to get more information see https://developer.nvidia.com/ERR_NVGPUCTRPERM
none:
  - |
    nvcc warning : Support for offline compilation for architectures prior to '<compute/sm/lto>_75' will be removed in a future release (Use -Wno-deprecated-gpu-targets to suppress warning).
  - |
    debconf: delaying package configuration, since apt-utils is not installed
  - |
    invoke-rc.d: policy-rc.d denied execution of start.
