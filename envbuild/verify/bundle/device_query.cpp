// Says which driver library the loader finds, and lists each device.
#include <dlfcn.h>

#include "record.h"

// A stub on the loader's path hides the real driver on every host, so it is looked for with no GPU too.
static void describe_driver_library() {
    void *library = dlopen("libcuda.so.1", RTLD_LAZY);
    void *init = library ? dlsym(library, "cuInit") : NULL;
    Dl_info where;
    if (init && dladdr(init, &where)) {
        const int status = ((int (*)(unsigned))init)(0);
        char *real = realpath(where.dli_fname, NULL);
        Record("library").text("path", real ? real : where.dli_fname).number("init", status);
        free(real);
    }
}

int main() {
    describe_driver_library();

    int count = 0, driver = 0, runtime = 0;
    CUDA(cudaGetDeviceCount(&count));
    CUDA(cudaDriverGetVersion(&driver));
    CUDA(cudaRuntimeGetVersion(&runtime));
    for (int index = 0; index < count; ++index) {
        cudaDeviceProp device;
        CUDA(cudaGetDeviceProperties(&device, index));
        Record("device")
            .number("index", index)
            .text("name", device.name)
            .number("major", device.major)
            .number("minor", device.minor)
            .number("mebibytes", device.totalGlobalMem >> 20);
    }
    Record("runtime").number("driver", driver).number("runtime", runtime).number("devices", count);
    return 0;
}
