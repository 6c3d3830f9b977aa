// For the checks of debuggers and profilers. With any argument, the kernel writes past its buffer's end.
#include "record.h"

__global__ void store(int *values, int offset) { values[threadIdx.x + offset] = threadIdx.x; }

int main(int argc, char **argv) {
    const int count = 32;
    int *values;
    CUDA(cudaMalloc((void **)&values, count * sizeof(int)));
    store<<<1, count>>>(values, argc > 1);
    CUDA(cudaGetLastError());
    CUDA(cudaDeviceSynchronize());
    CUDA(cudaFree(values));
    return 0;
}
