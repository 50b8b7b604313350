// Shortens LA's grammar without changing its language.
//
// LA keeps every rule that is not wrong, so most of its rules follow from the others. A rule goes if
// the others derive its right side, or derive it with one variable replaced by each of its own right
// sides in turn. The second is sound by induction on the length of words, since only the start, which
// is then in no right side, can derive the empty word.
#pragma once

#include "grammar/grammar.hpp"
#include "steps/runtime.hpp"

namespace covergram::query {

// Past a few hundred rules, as midway through a lesson, it only simplifies.
Task<Grammar> condense(Grammar grammar, Runtime& runtime);

}  // namespace covergram::query
