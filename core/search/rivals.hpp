// Compares the best grammar with those just behind it, on words longer than the sample's.
#pragma once

#include "language/sample.hpp"
#include "search/draft/cost_model.hpp"
#include "search/search.hpp"
#include "search/strategy/incumbents.hpp"

namespace covergram {

// Of grammars that are as small as the best, puts first the one that generates the first word on which they
// differ. One that merely happens to fit usually lacks words, since surplus ones would have shown by now.
// That a few examples favour the narrower one by a bit or two is chance, and does not count.
Task<> prefer_general(Incumbents& incumbents, const Sample& sample, const CostModel& costs, Runtime& runtime);

Task<std::vector<Rival>> find_rivals(const Incumbents& incumbents, const Sample& sample, Runtime& runtime);

}  // namespace covergram
