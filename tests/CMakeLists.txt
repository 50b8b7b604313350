find_package(Catch2 3 REQUIRED)

file(GLOB reference_sources CONFIGURE_DEPENDS reference/*.cpp)
add_library(reference STATIC ${reference_sources})
target_include_directories(reference PUBLIC .)
target_link_libraries(reference PUBLIC core)

# One program for each folder of the core: test-grammar, test-language and so on.
file(GLOB folders CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR}/core core/*)
foreach(folder IN LISTS folders)
  file(GLOB test_sources CONFIGURE_DEPENDS core/${folder}/*.cpp)
  add_executable(test-${folder} ${test_sources})
  target_link_libraries(test-${folder} PRIVATE reference Catch2::Catch2WithMain)
  add_test(NAME ${folder} COMMAND test-${folder})
endforeach()

# The tests and the benchmark compare WebAssembly with these.
file(GLOB programs CONFIGURE_DEPENDS native/*.cpp)
foreach(source IN LISTS programs)
  cmake_path(GET source STEM program)
  add_executable(${program} ${source})
  target_link_libraries(${program} PRIVATE core)
  # The compiler's C++ library may be newer than the system's. The tests find it beside Catch2's.
  set_target_properties(${program} PROPERTIES BUILD_RPATH ${Catch2_DIR}/../..)
endforeach()
