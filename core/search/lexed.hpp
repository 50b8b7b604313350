// The search on each likely reading of the examples: as they are, or in the tokens of a lexer.
//
// Each reading has its own search and its own incumbents. A grammar joins the common ones once it has been
// expanded and checked, with the cost of the reading added to its score.
#pragma once

#include <vector>

#include "search/evaluate/score.hpp"
#include "search/strategy/incumbents.hpp"

namespace covergram {

Task<> search_lexed(const Sample& sample, const Score& score, const std::vector<Grammar>& hints,
                    Work deadline, Incumbents& incumbents, Runtime& runtime);

}  // namespace covergram
