// Joins a symbol to a neighbour that it never stands without: the colon to its key, the point to both halves
// of its number. Such a phrase may then share a class with symbols that are whole by themselves.
#pragma once

#include "search/prepare/tokens.hpp"
#include "steps/runtime.hpp"

namespace covergram {

// Brackets join nothing. The result has no rejected words.
Tokenised in_phrases(const Sample& sample, Runtime& runtime);

}  // namespace covergram
