// Reads examples as a lexer would: numbers, words and quoted text become tokens, and keywords stay as they
// are.
//
// Which digits a date has is no part of its pattern. So the search sees 2024-01-15 as five tokens, and each
// token may stand for digits and letters that no example has. Whether that is right is left to the score: the
// tokens' spellings are paid for here, and `a` and `b` in aⁿbⁿ are far cheaper as themselves.
#pragma once

#include <vector>

#include "search/prepare/tokens.hpp"
#include "steps/runtime.hpp"

namespace covergram {

struct Lexing : Tokenised {
  int cost = 0;     // Of the tokens, and of how the examples spell them. It adds to the score of a grammar.
  int promise = 0;  // That, with a rough guess at the grammar's score.
};

// The most promising first. Where the sample has few digits and letters and no keyword, there is none.
std::vector<Lexing> lexings_of(const Sample& sample, Runtime& runtime);

// The same guess for the sample as it is.
int promise_of(const Words& accepted);

}  // namespace covergram
