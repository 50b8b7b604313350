file(GLOB binding_sources CONFIGURE_DEPENDS *.cpp)
add_executable(module ${binding_sources})
target_link_libraries(module PRIVATE core embind)
# Conversions are many and cold, and the page carries every byte of them.
target_compile_options(module PRIVATE -Oz)
target_link_options(module PRIVATE
  -msimd128 -sMODULARIZE -sEXPORT_ES6 -sENVIRONMENT=web,worker -sSINGLE_FILE -sDYNAMIC_EXECUTION=0
  -sFILESYSTEM=0 -sALLOW_MEMORY_GROWTH -sSTACK_SIZE=2MB)
set_target_properties(module PROPERTIES
  OUTPUT_NAME core SUFFIX .mjs RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
