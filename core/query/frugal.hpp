// The frugal learner: guesses the smallest grammar found that fits the answers, and tries to expose it.
//
// People and programs mostly give a shortest counterexample, and then the refuted guess was right about
// every shorter word. That turns one answer into hundreds of labels. They are only assumed: a fact that
// goes against them drops them all, and after a few such facts nothing more is assumed.
#pragma once

#include <vector>

#include "grammar/grammar.hpp"
#include "query/transcript.hpp"
#include "steps/context.hpp"

namespace covergram::query {

enum class Questions { any, yes_no };

// A small value: a copy made after each answer is what undo returns to.
class FrugalLearner {
 public:
  explicit FrugalLearner(Questions questions) : questions_(questions) {}

  // To be called at the start and after each answer.
  Task<Prompt> advance(const Transcript& transcript, Context& context);

  // It agrees with every fact of the transcript.
  [[nodiscard]] const Grammar& guess() const { return guess_; }
  Task<bool> generates(Word word, Context& context) const;

 private:
  void learn_from(const Answer& refutation);
  Task<Sample> with_assumptions(Sample facts, Context& context) const;
  Task<> guess_again(const Transcript& transcript, Context& context);

  Questions questions_;
  Grammar guess_;
  std::vector<Grammar> earlier_;
  int guesses_ = 0;

  Grammar trusted_;  // Assumed right up to `trusted_depth_`.
  int trusted_depth_ = kNoDepth;
  int disappointments_ = 0;

  bool unsure_ = false;
  std::optional<Words> quiz_;
};

}  // namespace covergram::query
