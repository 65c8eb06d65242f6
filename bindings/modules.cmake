# Links the wasm modules.
option(QUICK "Link in seconds, for work in progress: the same results, but larger and slower" OFF)
if(QUICK)
  set(compile_level -O2)
  set(link_level -O1)
else()
  set(compile_level -Os -flto)
  # Ten kilobytes are worth about 3% of a frame. So the core is built for size, but for the loops that the
  # benchmarks live in, and what runs only when something is made is built smallest.
  function(optimise level)
    list(JOIN ARGN "|" names)
    list(FILTER core_sources INCLUDE REGEX "/src/(${names})")
    set_source_files_properties(${core_sources} PROPERTIES COMPILE_OPTIONS ${level} SKIP_PRECOMPILE_HEADERS ON)
  endfunction()
  optimise(-O3 "crowds/(avoider|crowd|hash_grid|near_pairs|separator|walls/(free_rows|wall_slider|wall_caster|slide_many)\\.)" set_queries/
    "pairs/(strip_(sweep|table)|narrow_phase|pair_(scan|blocks|diff))" "index/(row_scan|tree_search|box_overlaps)"
    "collision/(convex_overlap|minkowski|axis_aligned)" "world/(broad_phase|contact_tracker|positions|search)"
    "movement/(mover|obstacle|surroundings)\\." "navigation/(path_search|steering|aiming)")
  optimise(-Oz "shapes/(decomposition|polygon_builder|outline|transformed|ellipse)" "math/path"
    "tiles/(tile_kinds|tile_map_definition)" "world/(outliner|polygon_pool|one_way_cast|snapshot/map_record)"
    "movement/(buried|opening|carry|bounce)" "navigation/(legend|outline_cutter|closest|nav_grid|footprint|path_finder)")
  # Binaryen would merge every function that has one caller into it, and V8 spills more in a large function.
  set(link_level -O3 -flto --closure=1 --emit-symbol-map -sBINARYEN_EXTRA_PASSES=--one-caller-inline-max-function-size=200)
endif()
# V8 unrolls loops itself.
target_compile_options(gamemath PUBLIC ${compile_level} -fno-unroll-loops -fno-exceptions -fno-rtti
  -fno-c++-static-destructors -fno-threadsafe-statics -DNDEBUG -DGAMEMATH_HOST_FAILS -DEMSCRIPTEN_HAS_UNBOUND_TYPE_NAMES=0)

set(bridge_folder ${CMAKE_SOURCE_DIR}/bindings/bridge)
add_library(bridge OBJECT ${bridge_folder}/host.cpp)
target_precompile_headers(bridge PRIVATE <algorithm> <bit> <cmath> <map> <span> <emscripten/bind.h>)
target_include_directories(bridge PUBLIC bindings)
# Emscripten links the pow and log that need no tables only at -Oz. Rng's sequences depend on their bits.
execute_process(COMMAND embuilder build libc_optz ERROR_QUIET COMMAND_ERROR_IS_FATAL ANY)
# sin and cos reduce their angle with a table of 2/pi, of which all but a tenth serves only long double. Built
# as if that were double, they give the same bits from 2 kB less.
enable_language(C)
set(musl ${EMSCRIPTEN_ROOT_PATH}/system/lib/libc/musl)
add_library(angle_reduction STATIC ${musl}/src/math/__rem_pio2_large.c)
target_include_directories(angle_reduction PRIVATE ${musl}/src/internal ${musl}/src/include ${musl}/arch/generic)
target_compile_options(angle_reduction PRIVATE -Oz -w -D__LDBL_MANT_DIG__=53 -D__LDBL_MAX_EXP__=1024)
target_link_libraries(bridge PUBLIC gamemath angle_reduction ${EMSCRIPTEN_SYSROOT}/lib/wasm32-emscripten/libc_optz.a)
target_link_options(bridge PUBLIC
  ${link_level} -Wno-version-check -msimd128 -fno-rtti -sMALLOC=emmalloc --js-library=${bridge_folder}/host.js
  -sDYNAMIC_EXECUTION=0 -sMODULARIZE -sEXPORT_NAME=createModule
  -sWASM_ASYNC_COMPILATION=0 -sENVIRONMENT=web -sFILESYSTEM=0 -sINCOMING_MODULE_JS_API=wasmBinary
  -sEXPORTED_RUNTIME_METHODS=HEAPU8 -sALLOW_MEMORY_GROWTH -sMEMORY_GROWTH_GEOMETRIC_STEP=0.05
  -sEXPORTED_FUNCTIONS=_free -sTEXTDECODER=2 -sSTACK_SIZE=128kb -sINITIAL_HEAP=256kb)

# Only the modules that take columns or arrays need these.
add_library(staging OBJECT ${bridge_folder}/memory.cpp ${bridge_folder}/rows.cpp)
target_link_libraries(staging PRIVATE bridge)
target_precompile_headers(staging REUSE_FROM bridge)
# And only those that take shapes need this.
add_library(polygons OBJECT ${bridge_folder}/polygons.cpp)
target_link_libraries(polygons PRIVATE bridge)
target_precompile_headers(polygons REUSE_FROM bridge)

# Every other folder of bindings/ is a module. The linker takes from the core only what it calls.
file(GLOB modules CONFIGURE_DEPENDS RELATIVE ${CMAKE_SOURCE_DIR}/bindings bindings/*)
list(REMOVE_ITEM modules bridge modules.cmake)
foreach(module IN LISTS modules)
  file(GLOB binding_sources CONFIGURE_DEPENDS bindings/${module}/*.cpp)
  add_executable(${module} ${binding_sources})
  target_precompile_headers(${module} REUSE_FROM bridge)
  target_link_options(${module} PRIVATE --emit-tsd=${module}.d.ts)
  # Of two JS libraries that define one function, the later wins.
  target_link_libraries(${module} PRIVATE bridge -lembind
    $<IF:$<STREQUAL:${module},core>,-sEMBIND_AOT,--js-library=${bridge_folder}/direct.js>)
  if(NOT module MATCHES "^(vectors|core)$")
    target_link_libraries(${module} PRIVATE staging)
  endif()
  if(module MATCHES "^(shapes|set-queries|worlds)$")
    target_link_libraries(${module} PRIVATE polygons)
  endif()
  set_property(TARGET ${module} PROPERTY LINK_DEPENDS ${bridge_folder}/host.js ${bridge_folder}/direct.js)
endforeach()
