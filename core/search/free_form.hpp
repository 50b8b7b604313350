// The search in a form that puts no bounds on right sides.
//
// The bare list of words is the first answer. A short opening then settles most samples. The others are
// compressed, and the search goes on from there.
#pragma once

#include <vector>

#include "search/evaluate/score.hpp"
#include "search/strategy/incumbents.hpp"

namespace covergram {

Task<> search_free_form(const Sample& sample, const Score& score, const std::vector<Grammar>& hints,
                        Work deadline, Incumbents& incumbents, Runtime& runtime);

}  // namespace covergram
