// How a file of this folder offers the core to JavaScript.
//
// Each file is compiled twice. For the module, its declarations become Embind's (embind.hpp). For the
// program that writes the module's TypeScript types, they become text (describe.hpp). So the two cannot
// differ.
//
//   BINDINGS(name) { … }       the file's declarations
//   handle<T>("Name")          an object that JavaScript holds and deletes; functions take a T* and return a
//                              std::unique_ptr<T>
//   function<f>("name")        f(arguments...), with all values copied as convert.hpp says
//   job<f>("name")             the Task of f(arguments..., runtime), to be stepped
//   constant("name", number)
#pragma once

#ifdef COVERGRAM_DESCRIBE
#include "describe.hpp"
#else
#include "embind.hpp"
#endif
