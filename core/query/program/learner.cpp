#include "query/program/learner.hpp"

#include <cassert>

#include "query/program/course.hpp"

namespace covergram::query {
namespace {

constexpr int kMostCounterexamples = 20;

}  // namespace

ProgramLearner::ProgramLearner(int most_questions, int symbols, std::uint64_t seed, bool may_ask_equivalence)
    : most_questions_(most_questions),
      symbols_(symbols),
      seed_(seed),
      may_ask_equivalence_(may_ask_equivalence) {}

ProgramLearner::~ProgramLearner() = default;

// Learning is one long task, which outlives each call's runtime and so has its own.
Task<Prompt> ProgramLearner::advance(const Transcript& transcript, Runtime& runtime) {
  using Wants = Prompt::Wants;
  if (!course_) {
    course_ = std::make_unique<program::Course>(transcript, most_questions_, symbols_, seed_);
  } else if (!task_ && transcript.answers().back().about == Answer::About::unsure) {
    co_return Prompt{Wants::settled};
  }
  if (!task_) task_ = course_->learn();
  for (bool ended = false; !ended; co_await Pause{}) {
    const Work before = course_->runtime.spent();
    ended = task_->step();
    runtime.spend(course_->runtime.spent() - before);
    if (!course_->oracle.pending().empty()) co_return Prompt{Wants::member, course_->oracle.pending()};
  }
  const bool passed = std::exchange(task_, std::nullopt)->await_resume();
  if (!passed || counterexamples_++ >= kMostCounterexamples) co_return Prompt{Wants::limit};
  co_return Prompt{may_ask_equivalence_ ? Wants::equivalent : Wants::settled};
}

Grammar ProgramLearner::guess() const {
  assert(course_);
  return course_->result();
}

}  // namespace covergram::query
