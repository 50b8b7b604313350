// A teacher whose language is a grammar's.
//
// Equivalence of context-free grammars is undecidable, so it compares a guess on all words up to a
// length, and its counterexample is then the first in shortlex order.
#pragma once

#include <cstdint>
#include <optional>
#include <utility>

#include "language/parser.hpp"
#include "query/learner.hpp"

namespace covergram::query {

// Short words that together use every rule, but only a few of the symbols in a class.
Words examples_for_each_rule(const Grammar& grammar, std::uint64_t seed);

class GrammarTeacher {
 public:
  // It stops short of the depth only if that is too much work. Without one it compares as far as a fixed
  // amount of work allows, and then on long words of both sides.
  GrammarTeacher(Grammar grammar, std::optional<int> depth);

  Task<Answer> member(Word word, Runtime& runtime);
  // A learner that strikes out one rule at a time needs thousands of counterexamples, and its grammar is too
  // large to compare anew for each. So a rejected word is then followed by the other wrong words of its
  // length, for as long as there are any.
  Task<Answer> equivalent(const Learner& learner, const Transcript& transcript, Runtime& runtime);
  // To be called when the learner starts over.
  void start_over() { surplus_.clear(); }

 private:
  Task<std::optional<Word>> first_surplus(const Learner& learner, int length, Runtime& runtime);
  Task<Words> list_surplus(Grammar guess, int length, Runtime& runtime) const;

  Grammar grammar_;
  Parser parser_;
  std::optional<int> depth_;
  Words surplus_;
  std::pair<int, int> surplus_source_;  // The learner's narrowing phase, and the words' length.
};

}  // namespace covergram::query
