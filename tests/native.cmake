# Builds the Catch2 tests and the fuzzers, with assertions and the sanitizers.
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
target_precompile_headers(native_tests PRIVATE
  <algorithm> <cmath> <map> <memory> <optional> <random> <set> <span> <vector> <catch2/catch_test_macros.hpp>)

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
