cmake_minimum_required(VERSION 3.22)
project(Serpentine VERSION 2.0.0 LANGUAGES CXX
        DESCRIPTION "Gems and Snake, with a board editor and a score history")

option(BUILD_TESTING "Build the tests" ON)
option(SERPENTINE_BENCHMARKS "Build the benchmarks (needs Google Benchmark)" OFF)
option(SERPENTINE_FUZZERS "Build the libFuzzer targets (needs Clang)" OFF)
option(SERPENTINE_UNITY "Compile several files at a time" ON)
option(SERPENTINE_WERROR "Treat compiler warnings as errors" OFF)
set(SERPENTINE_SANITIZE "" CACHE STRING "Sanitizers to build with, such as address,undefined")

if(NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
    set(CMAKE_BUILD_TYPE Release CACHE STRING "Build type" FORCE)
endif()

find_package(Boost 1.74 REQUIRED CONFIG)
find_package(Qt6 6.4 REQUIRED COMPONENTS LinguistTools Network Sql Widgets)
find_package(SDL2 REQUIRED CONFIG)
find_package(ZLIB REQUIRED)
include(GNUInstallDirs)
include(.cmake/targets.cmake)
include(.cmake/programs.cmake)

add_subdirectory(core)
add_subdirectory(resources)
add_subdirectory(translations)
add_subdirectory(editor)
add_subdirectory(app)
include(.cmake/install.cmake)

if(BUILD_TESTING)
    enable_testing()
    add_subdirectory(tests)
endif()
