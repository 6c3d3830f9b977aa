# The loop's and bake's Dockerfile. The lists name the very files that envbuild installs, so nothing is solved.
FROM debian:12 AS cuda
# The mirror is plain http, and the base has no CAs yet.
ARG MAMBA_SSL_VERIFY=false
ARG MAMBA_ROOT_PREFIX=/tmp/mamba
ARG CUDA
RUN --mount=type=bind,target=/context \
    /context/micromamba create -qy -p /opt/cuda -f /context/cuda$CUDA.txt \
    && rm -rf /tmp/mamba
ARG CUDNN
RUN --mount=type=bind,target=/context \
    [ "$CUDNN" = none ] || { /context/micromamba create -qy -p /opt/cudnn -f /context/cuda$CUDA-cudnn$CUDNN.txt \
    && rm -rf /tmp/mamba; }

FROM cuda AS gcc
ARG GCC
ARG MIRROR
RUN sed -i -E "s#https?://[^/]*#$MIRROR#" /etc/apt/sources.list \
    && apt-get update \
    && apt-get install -y --no-install-recommends g++-$GCC make ca-certificates zlib1g \
    && rm -rf /var/lib/apt/lists/* \
    && for name in gcc cc; do ln -s /usr/bin/gcc-$GCC /usr/local/bin/$name; done \
    && for name in g++ c++; do ln -s /usr/bin/g++-$GCC /usr/local/bin/$name; done \
    && echo 'export CUDA_HOME=/opt/cuda PATH=/opt/cuda/bin:$PATH' > /etc/profile.d/cuda.sh
ENV CUDA_HOME=/opt/cuda PATH=/opt/cuda/bin:$PATH CPATH=/opt/cudnn/include \
    LIBRARY_PATH=/opt/cuda/lib:/opt/cudnn/lib LD_LIBRARY_PATH=/opt/cuda/lib:/opt/cudnn/lib
