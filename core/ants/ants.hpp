// Wieczorek's method for cover grammars ("Inductive synthesis of cover-grammars with the help of ant
// colony optimization"): build a grammar of exactly the sample, then merge its variables.
#pragma once

#include <expected>

#include "ants/journal.hpp"
#include "language/sample.hpp"
#include "steps/runtime.hpp"

namespace covergram::ants {

// The limit on the accepted words' lengths, summed. The variables are of that order, and all pairs are tried.
inline constexpr int kMostSymbols = 20'000;

enum class Limit { symbols, neighbours };

// The sample has a depth. The grammar is in (ℓ,2) form with ℓ = `lead`, except
// that the empty word comes in through a new start variable.
Task<std::expected<Grammar, Limit>> synthesize(Sample sample, int lead, Journal& journal, Runtime& runtime);

}  // namespace covergram::ants
