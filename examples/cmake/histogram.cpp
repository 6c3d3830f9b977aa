// The fault is on purpose: <array> is missing. Up to gcc 11, <tuple> happens to include it.
#include <tuple>

std::array<int, 4> histogram(const unsigned char *values, int count) {
    std::array<int, 4> bins{};
    for (int i = 0; i < count; ++i) ++bins[values[i] / 64];
    return bins;
}
