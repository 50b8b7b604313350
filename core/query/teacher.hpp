// A teacher whose language is a grammar's.
//
// Equivalence of context-free grammars is undecidable, so it compares a guess up to a length. Its
// counterexample is the first in shortlex order.
#pragma once

#include "language/parser.hpp"
#include "query/transcript.hpp"

namespace covergram::query {

class GrammarTeacher {
 public:
  // Without a depth it compares up to length 12, or further if the language has few words that short.
  GrammarTeacher(Grammar grammar, std::optional<int> depth);

  Task<Answer> member(Word word, Context& context);
  Task<Answer> equivalent(Grammar guess, Context& context);
  // The alphabetically first few hundred words of one length that the guess generates and should not.
  Task<Words> surplus(Grammar guess, int length, Context& context) const;

  // The length up to which it compared the last guess that it confirmed: less than the depth asked for
  // only if longer words did not fit in memory.
  [[nodiscard]] int checked() const { return checked_; }

 private:
  Grammar grammar_;
  Parser parser_;
  int depth_;
  int checked_;
};

}  // namespace covergram::query
