// usage: math_probe [on-gpu]
// Calls into each math library. With an argument, holds a cuBLAS product on the GPU to the right answer.
#include <cublas_v2.h>
#include <cufft.h>
#include <curand.h>
#include <cusolverDn.h>
#include <cusparse.h>
#include <nvrtc.h>

#include "record.h"

#define LIBRARY(call)                      \
    do {                                   \
        const int status = (call);         \
        if (status != 0) {                 \
            stop(#call, status, "", "");   \
        }                                  \
    } while (0)

int main(int argc, char **) {
    int major = 0, minor = 0;
    LIBRARY(cublasGetProperty(MAJOR_VERSION, &major));
    LIBRARY(cufftGetProperty(MAJOR_VERSION, &major));
    LIBRARY(curandGetProperty(MAJOR_VERSION, &major));
    LIBRARY(cusolverGetProperty(MAJOR_VERSION, &major));
    LIBRARY(cusparseGetProperty(MAJOR_VERSION, &major));
    LIBRARY(nvrtcVersion(&major, &minor));
    if (argc < 2) {
        return 0;
    }

    const float values[] = {1, 2, 3, 4};
    float *device_values, product = 0;
    cublasHandle_t handle;
    CUDA(cudaMalloc((void **)&device_values, sizeof values));
    CUDA(cudaMemcpy(device_values, values, sizeof values, cudaMemcpyHostToDevice));
    LIBRARY(cublasCreate(&handle));
    LIBRARY(cublasSdot(handle, 4, device_values, 1, device_values, 1, &product));
    Record("answer").number("checked", 1).number("wrong", product != 30);
    return product != 30;
}
