find_path(MAGIC_ENUM_INCLUDE magic_enum/magic_enum.hpp PATHS ENV CMAKE_PREFIX_PATH
          PATH_SUFFIXES include NO_CMAKE_FIND_ROOT_PATH REQUIRED)
include_directories(SYSTEM ${MAGIC_ENUM_INCLUDE})
add_compile_definitions(MAGIC_ENUM_RANGE_MIN=0 MAGIC_ENUM_RANGE_MAX=15)
file(GLOB binding_sources CONFIGURE_DEPENDS *.cpp)

add_executable(module programs/module.cpp ${binding_sources})
target_link_libraries(module PRIVATE core embind)
target_compile_definitions(module PRIVATE EMSCRIPTEN_HAS_UNBOUND_TYPE_NAMES=0)
# Conversions are many and cold, and the page carries every byte of them.
target_compile_options(module PRIVATE -Oz -flto)
# Linking with -Oz would choose a slower libc, so only the last pass over the module has it.
# Linking without -flto still optimises our files together, but spares building the system's libraries anew.
target_link_options(module PRIVATE
  -Os -msimd128 -fno-rtti -sMODULARIZE -sEXPORT_ES6 -sENVIRONMENT=web,worker -sSINGLE_FILE -sDYNAMIC_EXECUTION=0
  -sFILESYSTEM=0 -sALLOW_MEMORY_GROWTH -sSTACK_SIZE=2MB -sINCOMING_MODULE_JS_API=wasmBinary,onAbort -sTEXTDECODER=2
  -sWASM_BIGINT -sEMBIND_STD_STRING_IS_UTF8=0 -sBINARYEN_EXTRA_PASSES=-Oz)
set_target_properties(module PROPERTIES
  OUTPUT_NAME core SUFFIX .mjs RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})

# The same files, compiled into a program that prints their TypeScript types. It calls none of the core.
add_executable(describe programs/describe.cpp ${binding_sources})
target_include_directories(describe PRIVATE ../core)
target_include_directories(describe SYSTEM PRIVATE ${UNORDERED_DENSE_INCLUDE} ${BOOST_INCLUDE})
target_compile_definitions(describe PRIVATE COVERGRAM_DESCRIBE)
target_compile_options(describe PRIVATE -O0 -frtti -Wno-unneeded-internal-declaration)
target_link_options(describe PRIVATE -O0 -sENVIRONMENT=node -sSINGLE_FILE)
set_target_properties(describe PROPERTIES SUFFIX .cjs)
add_custom_command(TARGET describe POST_BUILD
  COMMAND ${CMAKE_CROSSCOMPILING_EMULATOR} $<TARGET_FILE:describe> > ${PROJECT_BINARY_DIR}/core.d.mts)
