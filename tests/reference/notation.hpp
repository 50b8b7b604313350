// Grammars and words as the tests write them: "S -> aSb | ab; A -> ε", with capitals for variables.
// A terminal's number is its character's code.
#pragma once

#include <string>
#include <string_view>

#include "grammar/grammar.hpp"

namespace covergram::reference {

// S is variable 0; the other capitals follow in alphabetical order from A.
Grammar grammar(std::string_view text);
std::string text(const Grammar& grammar);

// Words separated by spaces, returned in shortlex order. "ε" is the empty word.
Words words(std::string_view text);
std::string text(const Words& words);

}  // namespace covergram::reference
