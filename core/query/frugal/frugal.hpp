// The frugal learner: guesses the smallest grammar found that fits the answers, and tries to expose it.
//
// It searches again only when an answer refutes the guess, and then starts from the grammars that came
// close before. With counterexamples it shows each guess at once. With yes/no answers it puts the guess
// through a quiz, a round at a time, and stops when the guess has passed.
#pragma once

#include <vector>

#include "query/frugal/assumption.hpp"
#include "query/learner.hpp"

namespace covergram::query {

enum class Questions { any, yes_no };

class FrugalLearner final : public Learner {
 public:
  explicit FrugalLearner(Questions questions) : questions_(questions) {}

  Task<Prompt> advance(const Transcript& transcript, Runtime& runtime) override;

  // It agrees with every fact of the transcript.
  [[nodiscard]] Grammar guess() const override { return guess_; }
  [[nodiscard]] std::vector<Grammar> rivals() const override { return runners_up_; }
  [[nodiscard]] std::unique_ptr<Learner> copy() const override {
    return std::make_unique<FrugalLearner>(*this);
  }

 private:
  Task<> take_in(const Answer& fact, const Transcript& transcript, Runtime& runtime);
  Task<> guess_again(const Transcript& transcript, Runtime& runtime);
  Task<Grammar> search_for(Sample sample, Runtime& runtime);
  Task<> widen(const Transcript& transcript, Runtime& runtime);
  Task<> set_round(const Transcript& transcript, Runtime& runtime);

  Questions questions_;
  Assumption assumption_;
  Grammar guess_;
  std::vector<Grammar> runners_up_;
  int refutations_ = 0;

  // Of the current guess.
  bool teacher_unsure_ = false;
  int quizzed_ = 0;
  Words round_;
};

}  // namespace covergram::query
