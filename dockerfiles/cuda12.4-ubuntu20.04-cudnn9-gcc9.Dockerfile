# Rendered by envbuild. Change the matrix file, not this one.
# cuda12.4-ubuntu20.04-cudnn9-gcc9
#
# Builds as it is with `docker build`. The optional secret `network` is a shell fragment
# through which envbuild brings mirrors and CAs to a step without leaving them in the image.
ARG REGISTRY=docker.io
FROM ${REGISTRY}/nvidia/cuda:12.4.1-cudnn-devel-ubuntu20.04 AS base

FROM base AS cuda
ENV CUDA_HOME=/usr/local/cuda
RUN <<'EOF'
set -e
# Kubernetes device plugins mount the driver under /usr/local/nvidia.
printf '%s\n' /usr/local/cuda/lib64 /usr/local/nvidia/lib64 > /etc/ld.so.conf.d/cuda-envbuild.conf
ldconfig
rm -f /var/cache/ldconfig/aux-cache
# Login shells, su and ssh start afresh, without the image's variables.
sh -c 'export -p' > /dev/shm/variables
grep -E '^export (CUDA_HOME|PATH|LIBRARY_PATH)=' /dev/shm/variables > /dev/shm/exported
cat /dev/shm/exported >> /etc/profile.d/envbuild.sh
cat /dev/shm/exported >> /etc/environment
EOF

FROM cuda AS environment
ENV ENVBUILD_CELL=cuda12.4-ubuntu20.04-cudnn9-gcc9 \
    ENVBUILD_OS=ubuntu20.04 \
    ENVBUILD_CUDA=12.4 \
    ENVBUILD_CUDNN=9 \
    ENVBUILD_GCC=9

LABEL org.opencontainers.image.title="cuda12.4-ubuntu20.04-cudnn9-gcc9" \
      org.opencontainers.image.description="CUDA 12.4, cuDNN 9 and gcc 9 on ubuntu20.04" \
      org.opencontainers.image.base.name="nvidia/cuda:12.4.1-cudnn-devel-ubuntu20.04" \
      dev.envbuild.cell="cuda12.4-ubuntu20.04-cudnn9-gcc9" \
      dev.envbuild.os="ubuntu20.04" \
      dev.envbuild.cuda="12.4" \
      dev.envbuild.cudnn="9" \
      dev.envbuild.gcc="9" \
      dev.envbuild.source="nvidia"
LABEL dev.envbuild.recipe="sha256:cfb84887a66b4a36477642111a3faaa9d7de775b7f86c741c11470abc7977480"
