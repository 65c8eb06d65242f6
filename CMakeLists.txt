cmake_minimum_required(VERSION 3.25)
project(gamemath LANGUAGES CXX)

# The core. Under add_subdirectory, this plain library is all that there is.
file(GLOB_RECURSE core_sources CONFIGURE_DEPENDS src/*.cpp)
add_library(gamemath STATIC ${core_sources})
add_library(gamemath::gamemath ALIAS gamemath)
target_include_directories(gamemath PUBLIC src)
target_compile_features(gamemath PUBLIC cxx_std_20)
# A fused multiply-add would change the bits of a result from one machine to the next.
target_compile_options(gamemath PUBLIC -ffp-contract=off PRIVATE -fno-math-errno)
if(EMSCRIPTEN)
  target_compile_options(gamemath PUBLIC -msimd128 -mnontrapping-fptoint)
endif()
if(NOT PROJECT_IS_TOP_LEVEL)
  return()
endif()

set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_CXX_SCAN_FOR_MODULES OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
set_target_properties(gamemath PROPERTIES CXX_EXTENSIONS OFF CXX_SCAN_FOR_MODULES OFF EXPORT_COMPILE_COMMANDS ON)
target_compile_options(gamemath PUBLIC -fno-math-errno -Wall -Wextra -Wshadow -Werror -Wno-missing-field-initializers)
# Most of a file's time would go on the standard library.
target_precompile_headers(gamemath PRIVATE
  <algorithm> <array> <bit> <cmath> <cstring> <functional> <map> <memory> <numbers> <optional> <span> <string_view> <tuple>)

if(EMSCRIPTEN)
  include(bindings/modules.cmake)
else()
  include(tests/native.cmake)
endif()
