// The final check of a grammar against a sample. It shares no code with the engines' own tests on
// the sample's factors.
//
// Up to the depth it compares one length after another, and never holds more words of a length than
// the sample has, so a grammar that generates too much is refuted at once. Longer words are parsed.
#pragma once

#include <optional>

#include "grammar/grammar.hpp"
#include "language/difference.hpp"
#include "language/sample.hpp"
#include "steps/runtime.hpp"

namespace covergram {

Task<std::optional<Difference>> check(const Grammar& grammar, const Sample& sample, Runtime& runtime);

}  // namespace covergram
