// Symbols that replace each other, such as the operators of an expression, or the nouns of a sentence.
//
// They are found by Brown's clustering (Brown and others, 1992): two symbols are merged if that shortens the
// description of which symbol follows which. That is only a hint. The search sees one token for each class,
// and the grammar that results is checked and scored on the real sample like any other.
#pragma once

#include <optional>

#include "search/prepare/tokens.hpp"
#include "steps/runtime.hpp"

namespace covergram {

// The bits that it takes to tell the words by which symbol follows which.
double pair_bits(const Words& words);

// The classes of two symbols or more. Those that are `apart` join none, and a merge must save so many bits.
Task<Words> classes_in(const Words& words, WordView apart, double least_gain, Runtime& runtime);

// Nothing, if there is no class that the rejected words and the depth allow.
Task<std::optional<Tokenised>> by_classes(const Sample& sample, Runtime& runtime);

}  // namespace covergram
