// The order in which the learner does things, from the examples to the last check.
#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "query/program/checks.hpp"
#include "query/program/generalise.hpp"

namespace covergram::query::program {

class Course {
 public:
  Course(const Transcript& transcript, int most_questions, int symbols, std::uint64_t seed);

  // True if the guess has every example and has passed its tests. Either way no rejected word counts against
  // it. After a counterexample it may be called again.
  Task<bool> learn();

  // The best guess so far, with the examples that it lacks as rules of their own.
  const Grammar& result();

  Runtime runtime;
  Oracle oracle;

 private:
  [[nodiscard]] const Guess& guess() const { return trials_.guess(); }
  [[nodiscard]] bool has_examples() const;
  void keep_reserve();

  Task<bool> choose_among_attempts();
  // Goes through the examples until the guess passes its tests, or the allowance is spent.
  Task<bool> settle(Words tight);
  Task<> cover_leftovers();
  // Returns the word as it was cut down.
  Task<Word> learn_from(Word word);

  // These return false, at once, if they find a mistake and take it back.
  Task<bool> cover_examples(const Words& tight);
  Task<bool> cover(Words words, Words* seeds);
  Task<bool> widen(Reach reach);
  Task<bool> finish();
  Task<bool> passes(Check check);

  int most_questions_;
  int allowed_;  // Less while an attempt only tries to improve on one that has passed.
  int symbols_;
  Shapes shapes_;
  Trials trials_{oracle, shapes_, runtime};
  Shrinker shrinker_{trials_};

  Words examples_;
  Sample tight_;                 // The examples without their needless spaces.
  Words seeds_;                  // What those were cut down to, in order.
  std::vector<Sketch> history_;  // The guess before each step of this attempt.
  int setbacks_ = 0;
  std::optional<Guess> best_;  // Of the earlier attempts.

  Sketch shown_from_;
  Grammar shown_;
};

}  // namespace covergram::query::program
