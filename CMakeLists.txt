cmake_minimum_required(VERSION 3.25)
project(gamemath LANGUAGES CXX)

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_CXX_SCAN_FOR_MODULES OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)

# A fused multiply-add would change the bits of a result from one machine to the next.
add_compile_options(-ffp-contract=off -fno-math-errno -Wall -Wextra -Wshadow -Werror
                    -Wno-missing-field-initializers)
include_directories(src)

file(GLOB_RECURSE core_sources CONFIGURE_DEPENDS src/*.cpp)
add_library(gamemath OBJECT ${core_sources})

if(EMSCRIPTEN)
  file(GLOB binding_sources CONFIGURE_DEPENDS bindings/*.cpp)
  add_executable(module ${binding_sources})
  target_link_libraries(module PRIVATE gamemath embind)

  set(wasm_options -msimd128 -fno-exceptions -fno-rtti -fno-c++-static-destructors -DNDEBUG
                   -DEMSCRIPTEN_HAS_UNBOUND_TYPE_NAMES=0 -fno-unroll-loops -fno-threadsafe-statics -flto)
  target_compile_options(gamemath PRIVATE ${wasm_options} -Os)
  target_compile_options(module PRIVATE ${wasm_options} -Os)
  # The download matters too: only the loops over rows are built for speed, and rare work for size alone.
  file(GLOB hot_sources src/index/pairs/strip_*.cpp src/batch/kernels.cpp src/index/row_grid.cpp src/batch/separator.cpp
       src/index/tree_search.cpp src/math/easing.cpp
       src/math/noise.cpp src/collision/axis_aligned_pair.cpp)
  file(GLOB cold_sources src/shapes/transformed.cpp src/collision/segment_intersection.cpp
       src/shapes/polygon_builder.cpp src/math/path_builder.cpp src/tiles/tile_kinds.cpp bindings/vec2.cpp)
  set_source_files_properties(${hot_sources} PROPERTIES COMPILE_OPTIONS -O2)
  set_source_files_properties(${cold_sources} PROPERTIES COMPILE_OPTIONS -Oz)
  # -Oz also picks the pow and log that need no tables, which saves 8 kB after gzip.
  target_link_options(module PRIVATE
    -Oz -msimd128 -fno-rtti -flto -sMALLOC=emmalloc --closure=1 --emit-tsd=module.d.ts --js-library=${CMAKE_SOURCE_DIR}/bindings/host.js
    -sEMBIND_AOT -sDYNAMIC_EXECUTION=0 -sMODULARIZE -sEXPORT_NAME=createModule
    -sWASM_ASYNC_COMPILATION=0 -sENVIRONMENT=web -sFILESYSTEM=0 -sINCOMING_MODULE_JS_API=wasmBinary
    -sEXPORTED_RUNTIME_METHODS=HEAPU8 -sALLOW_MEMORY_GROWTH -sMEMORY_GROWTH_GEOMETRIC_STEP=0.05
    -sTEXTDECODER=2 -sSTACK_SIZE=128kb -sINITIAL_HEAP=256kb)
  set_property(TARGET module PROPERTY LINK_DEPENDS ${CMAKE_SOURCE_DIR}/bindings/host.js)
else()
  set(sanitizers -fsanitize=address,undefined -fno-sanitize-recover=all)
  target_compile_options(gamemath PUBLIC -O1 -gline-tables-only ${sanitizers})
  target_link_options(gamemath PUBLIC ${sanitizers})

  find_package(Catch2 3 REQUIRED)
  file(GLOB_RECURSE test_sources CONFIGURE_DEPENDS tests/native/*.cpp)
  add_executable(native_tests ${test_sources})
  target_include_directories(native_tests PRIVATE tests/native)
  target_compile_options(native_tests PRIVATE -O0)
  target_link_libraries(native_tests PRIVATE gamemath Catch2::Catch2WithMain)

  option(FUZZ "Give libFuzzer coverage of the core" OFF)
  if(FUZZ)
    target_compile_options(gamemath PUBLIC -fsanitize=fuzzer-no-link)
  endif()
  add_executable(fuzz_shapes EXCLUDE_FROM_ALL tests/fuzz/fuzz_shapes.cpp tests/native/host.cpp
                 tests/native/collision/properties.cpp)
  target_include_directories(fuzz_shapes PRIVATE tests/native)
  target_link_options(fuzz_shapes PRIVATE -fsanitize=fuzzer)
  target_link_libraries(fuzz_shapes PRIVATE gamemath)
endif()
