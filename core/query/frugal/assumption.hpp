// What the frugal learner takes for granted about short words.
//
// People and programs mostly give a shortest counterexample, and then the refuted guess was right about
// every shorter word. That turns one answer into hundreds of labels. A fact against these labels drops them
// all, and after a few such facts no counterexample is taken for a shortest one again.
#pragma once

#include "grammar/grammar.hpp"
#include "language/sample.hpp"
#include "steps/runtime.hpp"

namespace covergram::query {

class Assumption {
 public:
  // Drops the labels if the fact contradicts them.
  Task<> test(Word word, bool accepted, Runtime& runtime);
  // Takes the counterexample for a shortest one.
  Task<> trust(const Grammar& refuted, Word counterexample, Runtime& runtime);

  // The facts, with labels for all words up to the depth, as far as they are few enough to list.
  Task<Sample> added_to(Sample facts, Runtime& runtime) const;

  [[nodiscard]] int depth() const { return depth_; }
  [[nodiscard]] bool trusts_counterexamples() const;

 private:
  // Up to the depth, the language has this grammar's words, the given examples, and no others.
  Grammar grammar_;
  int depth_ = kNoDepth;
  int disappointments_ = 0;
};

}  // namespace covergram::query
