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
add_library(gamemath STATIC ${core_sources})

if(EMSCRIPTEN)
  option(QUICK "Link in seconds, for work in progress: the same results, but larger and slower" OFF)
  if(QUICK)
    set(compile_level -O2)
    set(link_level -O1)
  else()
    set(compile_level -O3 -flto)
    set(link_level -O3 -flto --closure=1)
  endif()
  # V8 unrolls loops itself.
  target_compile_options(gamemath PUBLIC ${compile_level} -msimd128 -fno-unroll-loops -fno-exceptions -fno-rtti
    -fno-c++-static-destructors -fno-threadsafe-statics -DNDEBUG -DEMSCRIPTEN_HAS_UNBOUND_TYPE_NAMES=0)

  set(bridge_folder ${CMAKE_SOURCE_DIR}/bindings/bridge)
  add_library(bridge OBJECT ${bridge_folder}/host.cpp)
  target_include_directories(bridge PUBLIC bindings)
  # Emscripten links the pow and log that need no tables only at -Oz. Rng's sequences depend on their bits.
  execute_process(COMMAND embuilder build libc_optz ERROR_QUIET COMMAND_ERROR_IS_FATAL ANY)
  target_link_libraries(bridge PUBLIC gamemath ${EMSCRIPTEN_SYSROOT}/lib/wasm32-emscripten/libc_optz.a)
  target_link_options(bridge PUBLIC
    ${link_level} -Wno-version-check -msimd128 -fno-rtti -sMALLOC=emmalloc --js-library=${bridge_folder}/host.js
    -sDYNAMIC_EXECUTION=0 -sMODULARIZE -sEXPORT_NAME=createModule
    -sWASM_ASYNC_COMPILATION=0 -sENVIRONMENT=web -sFILESYSTEM=0 -sINCOMING_MODULE_JS_API=wasmBinary
    -sEXPORTED_RUNTIME_METHODS=HEAPU8 -sALLOW_MEMORY_GROWTH -sMEMORY_GROWTH_GEOMETRIC_STEP=0.05
    -sEXPORTED_FUNCTIONS=_free -sTEXTDECODER=2 -sSTACK_SIZE=128kb -sINITIAL_HEAP=256kb)

  # Only the modules that take columns or arrays need these.
  add_library(staging OBJECT ${bridge_folder}/memory.cpp ${bridge_folder}/rows.cpp)
  target_link_libraries(staging PRIVATE bridge)

  # Every other folder of bindings/ is a module. The linker takes from the core only what it calls.
  file(GLOB modules CONFIGURE_DEPENDS RELATIVE ${CMAKE_SOURCE_DIR}/bindings bindings/*)
  list(REMOVE_ITEM modules bridge)
  foreach(module IN LISTS modules)
    file(GLOB binding_sources CONFIGURE_DEPENDS bindings/${module}/*.cpp)
    add_executable(${module} ${binding_sources})
    target_link_options(${module} PRIVATE --emit-tsd=${module}.d.ts)
    # Of two JS libraries that define one function, the later wins.
    target_link_libraries(${module} PRIVATE bridge -lembind
      $<IF:$<STREQUAL:${module},core>,-sEMBIND_AOT,--js-library=${bridge_folder}/direct.js>)
    if(NOT module MATCHES "^(vectors|core)$")
      target_link_libraries(${module} PRIVATE staging)
    endif()
    set_property(TARGET ${module} PROPERTY LINK_DEPENDS ${bridge_folder}/host.js ${bridge_folder}/direct.js)
  endforeach()
else()
  set(sanitizers -fsanitize=address,undefined -fno-sanitize-recover=all)
  target_compile_options(gamemath PUBLIC -O1 -gline-tables-only ${sanitizers})
  target_link_options(gamemath PUBLIC ${sanitizers})

  find_package(Catch2 3 REQUIRED)
  # The files that are not tests hold what the tests share with the fuzzers.
  file(GLOB_RECURSE support_sources CONFIGURE_DEPENDS tests/native/*.cpp)
  list(FILTER support_sources EXCLUDE REGEX "_test\\.cpp$")
  add_library(test_support OBJECT ${support_sources})
  target_include_directories(test_support PUBLIC tests/native)
  target_link_libraries(test_support PUBLIC gamemath)

  file(GLOB_RECURSE test_sources CONFIGURE_DEPENDS tests/native/*_test.cpp)
  add_executable(native_tests ${test_sources})
  target_link_libraries(native_tests PRIVATE test_support Catch2::Catch2WithMain)

  option(FUZZ "Give libFuzzer coverage of the core" OFF)
  if(FUZZ)
    target_compile_options(gamemath PUBLIC -fsanitize=fuzzer-no-link)
  endif()
  file(GLOB fuzz_sources CONFIGURE_DEPENDS tests/fuzz/*.cpp)
  foreach(source IN LISTS fuzz_sources)
    cmake_path(GET source STEM fuzzer)
    add_executable(${fuzzer} EXCLUDE_FROM_ALL ${source})
    target_link_options(${fuzzer} PRIVATE -fsanitize=fuzzer)
    target_link_libraries(${fuzzer} PRIVATE test_support)
  endforeach()
endif()
