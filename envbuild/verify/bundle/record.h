// Probes report through records: one JSON object a line. Written in C++98, for nvcc 9.0 and gcc 4.8 onwards.
#ifndef ENVBUILD_RECORD_H
#define ENVBUILD_RECORD_H

#include <cuda_runtime_api.h>
#include <stdio.h>
#include <stdlib.h>

class Record {
  public:
    explicit Record(const char *kind) { printf("\n{\"record\":\"%s\"", kind); }

    ~Record() {
        printf("}\n");
        fflush(stdout);
    }

    Record &number(const char *key, long long value) {
        printf(",\"%s\":%lld", key, value);
        return *this;
    }

    Record &text(const char *key, const char *value) {
        printf(",\"%s\":\"", key);
        for (const unsigned char *c = (const unsigned char *)value; c && *c; ++c) {
            const bool plain = *c >= ' ' && *c <= '~' && *c != '"' && *c != '\\';
            printf(plain ? "%c" : "\\u%04x", *c);
        }
        printf("\"");
        return *this;
    }
};

inline void stop(const char *call, int code, const char *name, const char *text) {
    Record("error").text("call", call).number("code", code).text("name", name).text("text", text);
    exit(1);
}

#define CUDA(call)                                                                                  \
    do {                                                                                            \
        const cudaError_t status = (call);                                                          \
        if (status != cudaSuccess) {                                                                \
            stop(#call, status, cudaGetErrorName(status), cudaGetErrorString(status));              \
        }                                                                                           \
    } while (0)

#endif
