// Terminals that stand for variables, so that a parser can read sentential forms as words.
#pragma once

#include "grammar/grammar.hpp"

namespace covergram::query {

// Marks count down from the top, far above the terminals of any alphabet.
inline constexpr Terminal kHole = 0xFFFF;
constexpr Terminal mark_of(Variable variable) { return static_cast<Terminal>(kHole - 1 - variable); }
constexpr Variable marked_by(Terminal mark) { return kHole - 1 - mark; }

}  // namespace covergram::query
