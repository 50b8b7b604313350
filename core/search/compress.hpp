// Small grammars of exactly a sample's accepted words, for any sample, in close to linear time.
//
// They do not generalise. They are the answer for a list that has no pattern, and otherwise what the
// user sees until the search has done better, and a place for it to start.
#pragma once

#include <functional>

#include "grammar/grammar.hpp"
#include "steps/context.hpp"

namespace covergram {

// Reports a few grammars, not always each smaller than the last. Past the deadline it only finishes one.
Task<> compress(const Words& words, Work deadline, Context& context, std::function<void(Grammar)> found);

}  // namespace covergram
