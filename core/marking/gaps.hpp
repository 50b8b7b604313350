// Reads from the chart of a word that a grammar lacks which new rules would supply it.
//
// A *gap* is a variable A and a stretch y of the word xyz with S ⇒* xAz. Any right side that derives y makes
// a rule for A that supplies the word. Both facts come from the ordinary parser, on the grammar with two
// marks for each variable: one that A derives, to stand in for it, and one that makes A the start.
#pragma once

#include <vector>

#include "grammar/grammar.hpp"
#include "steps/runtime.hpp"

namespace covergram::marking {

// Charts take cubic work, so they are made only for words up to this length.
inline constexpr int kLongestCharted = 48;

// A variable over the word's [from, to).
struct Stretch {
  Variable variable;
  int from;
  int to;
};

struct GapChart {
  Word word;
  std::vector<Stretch> gaps;
  std::vector<std::vector<Stretch>> derived;  // By `from`: what the variables do derive.
};

// Whether the word is short enough, and the marks suffice for the variables.
bool can_chart(const Grammar& grammar, WordView word);

// At the deadline it returns what it has.
Task<GapChart> chart_gaps(const Grammar& grammar, Word word, Work deadline, Runtime& runtime);

// Whether the right side derives some stretch of the word. A new rule cannot supply the word otherwise, since
// its innermost use has only the old rules below it.
bool derives_a_stretch(const GapChart& chart, const Body& body);

// About `most` rules that fill one of the gaps, shorter right sides first.
std::vector<Rule> fillings(const GapChart& chart, const std::vector<Stretch>& gaps, int most,
                           Runtime& runtime);

}  // namespace covergram::marking
