gcc-too-new:
  message: The host compiler is newer than this CUDA toolkit accepts.
  remedy: >-
    Use an older gcc (`nvcc -ccbin g++-N`, or `-DCMAKE_CUDA_HOST_COMPILER=g++-N`) or a newer CUDA. In
    matrix.yaml, leave out `gcc` and `force`, and envbuild picks one that fits.
gcc-header-clash:
  message: nvcc cannot parse the headers of this gcc or glibc, which are newer than the toolkit.
  remedy: >-
    Use a newer CUDA, or an older gcc and OS release. `envbuild matrix plan` names the nearest cell that
    works.
arch-unsupported:
  message: This toolkit does not know the GPU architecture that the build asks for.
  remedy: >-
    Ask only for what `nvcc --list-gpu-arch` shows (in `-arch`, `CMAKE_CUDA_ARCHITECTURES` or
    `TORCH_CUDA_ARCH_LIST`), or use a CUDA release that has the architecture.
nvcc-not-found:
  message: There is no nvcc on PATH. The driver, `runtime` and `base` images and framework wheels have none.
  remedy: >-
    Work in an image with the toolkit: `envbuild shell cuda12`, or a `devel` tag. If the toolkit is
    installed, run `export CUDA_HOME=/usr/local/cuda PATH=/usr/local/cuda/bin:$PATH`.
cuda-headers-missing:
  message: The compiler cannot find a header of the CUDA toolkit.
  remedy: >-
    Add `-I/usr/local/cuda/include`, or link CMake's `CUDA::cudart`. If the header is not there, install
    that library's `-dev` package, or use a `devel` image.
cuda-library-missing:
  message: The linker or the loader cannot find a library of the CUDA toolkit.
  remedy: >-
    Compare the name with `ldconfig -p`. If it is absent or its number differs, use the CUDA release that
    the program was built for. Otherwise add `/usr/local/cuda/lib64` to `LD_LIBRARY_PATH`, or to `-L`.
toolkit-mismatch:
  message: The toolkit is not the CUDA release that the framework was built with.
  remedy: >-
    Build with the framework's own CUDA release: `envbuild init --for pytorch==VERSION` writes a matrix for
    it.
cudnn-missing:
  message: cuDNN is not installed, or not where the compiler or the loader looks. It is not part of the toolkit.
  remedy: >-
    Use a cell with the cuDNN major that the program asks for (`cudnn: 8` or `cudnn: 9` in matrix.yaml), or
    add the folder that holds libcudnn to `LD_LIBRARY_PATH`.
cudnn-mismatch:
  message: The cuDNN that was loaded is not the one that the program was built for.
  remedy: >-
    Use the version it was built with, even if that is older. If the framework's wheels bring their own
    cuDNN, take the other one off `LD_LIBRARY_PATH`, or use a cell with `cudnn: none`.
