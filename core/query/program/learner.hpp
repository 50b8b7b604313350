// The learner for a teacher that answers thousands of membership queries, as a program can.
//
// It takes the examples from the shortest up. One that the guess lacks is cut down to its new part
// (shrink), which becomes a member of some slot (explain). Then that part is tried wherever similar ones
// stand, and as a class, a list or an option (generalise). Only words that the guess lacks are asked about.
// The guess is tested on random words of its own, and if one is wrong the learner goes back to before the
// mistake. Cutting down and swapping in context are the ideas of Arvada and Kedavra.
#pragma once

#include <cstdint>
#include <memory>
#include <optional>

#include "query/learner.hpp"

namespace covergram::query {

namespace program {
class Course;
}

class ProgramLearner : public Learner {
 public:
  // It may try any terminal below `symbols`, though no example has it. Unless it may ask for a
  // counterexample, it ends when its own tests find no fault.
  ProgramLearner(int most_questions, int symbols, std::uint64_t seed, bool may_ask_equivalence = false);
  ~ProgramLearner() override;

  Task<Prompt> advance(const Transcript& transcript, Runtime& runtime) override;
  // It generates every example, if only by listing those that have not had their turn.
  [[nodiscard]] Grammar guess() const override;

 private:
  int most_questions_;
  int symbols_;
  std::uint64_t seed_;
  bool may_ask_equivalence_;
  std::unique_ptr<program::Course> course_;
  std::optional<Task<bool>> task_;
  int counterexamples_ = 0;
};

}  // namespace covergram::query
