// Builds a grammar in (ℓ,2) form of exactly a finite language: RULES (Wieczorek, Figure 4).
//
// A variable stands for a set of words. Its words are grouped by their first ℓ terminals, what follows
// those is split into products, and each factor is a set of shorter words with a variable of its own.
#pragma once

#include <optional>

#include "ants/journal.hpp"
#include "steps/runtime.hpp"

namespace covergram::ants {

// No word is empty. Variables are numbered in order of creation. Nothing, if a graph is past COVER's limit.
Task<std::optional<Grammar>> build_rules(const Words& words, int lead, Journal& journal, Runtime& runtime);

}  // namespace covergram::ants
