// Small grammars for any list of words, in close to linear time.
//
// They are the answer for a list that has no pattern. Otherwise they are what the user sees until the
// search has done better, and a place for it to start.
#pragma once

#include "search/prepare/automaton.hpp"

namespace covergram {

enum class Reading { forward, backward };

// Starts from the words' automaton, and shares what it says more than once. Past the deadline it leaves out
// the rewrites that remain.
Task<Grammar> compress(Words words, AutomatonShape shape, Reading reading, Work deadline, Runtime& runtime);

}  // namespace covergram
