// Finds the unions in an automaton.
//
// The automaton of a union must remember which parts are still possible, so four parts give it fifteen
// states. A state whose words are just those of some smaller states becomes a choice among them, and the
// states in between fall away. That is the residual automaton of Denis, Lemay and Terlutte (2002).
#pragma once

#include "grammar/grammar.hpp"
#include "steps/runtime.hpp"

namespace covergram {

// Each rule must be a run of terminals, and then at most one variable. The words up to the depth stay the
// same.
Task<Grammar> with_unions(Grammar automaton, int depth, Runtime& runtime);

}  // namespace covergram
