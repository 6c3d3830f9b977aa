# Rendered by envbuild. Change the matrix file, not this one.
# cuda11.8-ubuntu20.04-cudnn8-gcc9
#
# Builds as it is with `docker build`. The optional secret `network` is a shell fragment
# through which envbuild brings mirrors and CAs to a step without leaving them in the image.
ARG REGISTRY=docker.io
FROM ${REGISTRY}/nvidia/cuda:11.8.0-cudnn8-devel-ubuntu20.04 AS base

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
ENV ENVBUILD_CELL=cuda11.8-ubuntu20.04-cudnn8-gcc9 \
    ENVBUILD_OS=ubuntu20.04 \
    ENVBUILD_CUDA=11.8 \
    ENVBUILD_CUDNN=8 \
    ENVBUILD_GCC=9

LABEL org.opencontainers.image.title="cuda11.8-ubuntu20.04-cudnn8-gcc9" \
      org.opencontainers.image.description="CUDA 11.8, cuDNN 8 and gcc 9 on ubuntu20.04" \
      org.opencontainers.image.base.name="nvidia/cuda:11.8.0-cudnn8-devel-ubuntu20.04" \
      dev.envbuild.cell="cuda11.8-ubuntu20.04-cudnn8-gcc9" \
      dev.envbuild.os="ubuntu20.04" \
      dev.envbuild.cuda="11.8" \
      dev.envbuild.cudnn="8" \
      dev.envbuild.gcc="9" \
      dev.envbuild.source="nvidia"
LABEL dev.envbuild.recipe="sha256:e5a97027fb685a399a6d2888c89b1dec039fcb401b25cee18e5f8fd5fddd89fe"
