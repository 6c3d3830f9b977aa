# The fields are described in diagnose/signs.py, and the phrases in diagnose/phrases.py.

numbered:
  cuda:  # the runtime and the driver API share their numbers from CUDA 10.1 on
    - "cuda {|runtime |driver |driver api |api }{error|failure}{ |: | = |=| #}<code>"
    - "cuda {|runtime |driver }{error|failure}{ (| [|(}<code>"
    - "cuda {|runtime |driver }{error code|status|err|errno}{ |: | = |=}<code>"
    - "cudaError{|_t}{ |: | = |=|(}<code>"
    - "{CUresult|cudaStatus}{ |: | = |=|(}<code>"
    - "cuda* {error|failed|failure} *{code=|code: |code |error=|err=}<code>"
    - "{cudaGetDeviceCount|cudaGetDeviceProperties|cudaSetDevice|cudaMalloc|cuInit}* {returned|error|code|failed with|failed:|err:} <code>"
    - "{cudaGetDeviceCount|cuInit}{|()|(0)}{: | = | -> }<code>"
    - "cudaSuccess (<code> vs. 0)"
  nvml:
    - "nvml {error|error code|return code}{ |: | = |=}<code>"
    - "nvmlInit{|_v2}* {returned|error|code|err:|failed:} <code>"

harmless:
  # A builder shows each command before it runs it, and again if it fails.
  - "] RUN "
  - ">>> RUN "
  # TensorFlow and JAX look for what most users do not have.
  - "libnvinfer"
  - "unable to initialize backend '{rocm|tpu|tpu_driver}'"

leads_to:
  disk-full: [apt-key-rotated, apt-package-missing, checksum-mismatch, mirror-unreachable]
  tls-untrusted: [apt-package-missing, mirror-unreachable, registry-unreachable]
  mirror-auth: [apt-package-missing, apt-key-rotated, checksum-mismatch, mirror-unreachable]
  mirror-unreachable: [apt-package-missing, checksum-mismatch]
  checksum-mismatch: [apt-package-missing]
  apt-key-rotated: [apt-package-missing]
  gcc-too-new: [gcc-header-clash, nvcc-not-found]
  stub-libcuda: [driver-too-old, no-device]
  driver-mismatch: [driver-too-old, no-device]
  driver-not-loaded: [no-device, cdi-unresolvable]
