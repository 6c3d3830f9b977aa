cmake_minimum_required(VERSION 3.18)
project(saxpy CXX CUDA)
option(WITH_HISTOGRAM "Also build a source that gcc 12 and later refuse" OFF)

add_executable(saxpy saxpy.cu)
if(WITH_HISTOGRAM)
    add_library(histogram histogram.cpp)
endif()

enable_testing()
add_test(NAME saxpy COMMAND saxpy)
set_tests_properties(saxpy PROPERTIES SKIP_RETURN_CODE 77)
