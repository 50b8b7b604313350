# The C++ toolchain. The npm scripts create it in the user's cache folder.
channels:
  - conda-forge
  - nodefaults
dependencies:
  - emscripten=3.1.58
  - clang-tools=19
  - compiler-rt=19
  - catch2=3
  - cmake
  - ninja
  - unordered_dense=4
  - libboost-headers>=1.85
  - magic_enum=0.9
