// The move that makes a complete draft generate less: it splits a variable.
//
// Examples alone do not refute S → x | λS.S. But one use of S only ever stands for x, so it gets a
// copy of S with just the rules that the examples need there.
#pragma once

#include "search/evaluate/frontier.hpp"

namespace covergram {

std::vector<Candidate> specialise(const Draft& draft, Evaluator& evaluator, const CostModel& costs);

}  // namespace covergram
