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
  GrammarTeacher(Grammar grammar, int depth);

  Task<Answer> member(Word word, Context& context);
  // It never confirms a guess that disagrees with the transcript, however long the word.
  Task<Answer> equivalent(Grammar guess, const Transcript& transcript, Context& context);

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
