#include <ATen/core/Tensor.h>
#include <c10/cuda/CUDAException.h>
#include <torch/library.h>

__global__ void scale_kernel(float *values, float factor, int64_t count) {
    const int64_t i = blockIdx.x * blockDim.x + threadIdx.x;
    if (i < count) values[i] *= factor;
}

at::Tensor scale(const at::Tensor &input, double factor) {
    at::Tensor output = input.contiguous().clone();
    scale_kernel<<<(output.numel() + 255) / 256, 256>>>(output.data_ptr<float>(), factor, output.numel());
    C10_CUDA_KERNEL_LAUNCH_CHECK();
    return output;
}

TORCH_LIBRARY(example, library) { library.def("scale", scale); }
