cmake_minimum_required(VERSION 3.25)
project(covergram LANGUAGES CXX)

set(CMAKE_CXX_STANDARD 23)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_CXX_SCAN_FOR_MODULES OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)

# A seed must give the same grammar everywhere, so no build may fuse floating-point operations.
add_compile_options(-Wall -Wextra -Wshadow -Wno-missing-field-initializers -ffp-contract=off)
if(EMSCRIPTEN)
  add_compile_options(-msimd128 -mbulk-memory -mnontrapping-fptoint -fno-exceptions -fno-rtti
    -fno-threadsafe-statics)
else()
  # Assertions are on wherever tests run, and off in the released module.
  add_compile_options(-UNDEBUG)
endif()

# Header-only libraries are the same files for every target, so look outside Emscripten's sysroot too.
find_path(UNORDERED_DENSE_INCLUDE ankerl/unordered_dense.h PATHS ENV CMAKE_PREFIX_PATH
          PATH_SUFFIXES include NO_CMAKE_FIND_ROOT_PATH REQUIRED)
find_path(BOOST_INCLUDE boost/pfr.hpp PATHS ENV CMAKE_PREFIX_PATH
          PATH_SUFFIXES include NO_CMAKE_FIND_ROOT_PATH REQUIRED)

file(GLOB_RECURSE core_sources CONFIGURE_DEPENDS core/*.cpp)
add_library(core STATIC ${core_sources})
target_include_directories(core PUBLIC core)
target_precompile_headers(core PRIVATE core/precompiled.hpp)
target_include_directories(core SYSTEM PUBLIC ${UNORDERED_DENSE_INCLUDE} ${BOOST_INCLUDE})

if(EMSCRIPTEN)
  # The page carries every byte of the module, so most of it is made as small as can be.
  target_compile_options(core PRIVATE -Oz -flto)
  # The files in which a run spends its time need their small functions inlined,
  set(hot_sources search/evaluate/evaluator search/evaluate/examples search/evaluate/adjacency
    search/evaluate/estimator search/evaluate/symmetry search/draft/draft search/draft/plausibility
    search/draft/tidy search/moves/edit search/moves/chart search/moves/speller language/parser
    language/word_sets query/la/chart)
  list(TRANSFORM hot_sources REPLACE ".+" "core/\\0.cpp")
  set_source_files_properties(${hot_sources} PROPERTIES COMPILE_OPTIONS -Os)
  # and the search's parser needs more than that.
  set_source_files_properties(core/search/evaluate/slice.cpp core/search/evaluate/batch.cpp
    PROPERTIES COMPILE_OPTIONS -O2 SKIP_PRECOMPILE_HEADERS ON)
  add_subdirectory(wasm)
else()
  enable_testing()
  add_subdirectory(tests)
endif()
