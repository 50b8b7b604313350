// Proves that a tiny grammar is the smallest for its sample, by trying every smaller one.
//
// Rules are added one at a time: all of the start's, then those of each variable in the order in which the
// variables appear. A draft that generates a wrong word ends its branch, since more rules only add words.
#pragma once

#include "language/sample.hpp"
#include "steps/runtime.hpp"

namespace covergram {

// True if no grammar below that size has just the accepted words up to the sample's depth. False says
// nothing: the budget may have been too small. No right side is shorter than `shortest_body`.
bool has_none_smaller(const Sample& sample, int size, int shortest_body, Work budget, Runtime& runtime);

}  // namespace covergram
