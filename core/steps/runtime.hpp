// What a run carries through its engines: its random choices and the work that it has done.
//
// Budgets and steps count work, not time, so that a seed gives the same grammar on every machine.
#pragma once

#include <cstdint>

#include "steps/random.hpp"
#include "steps/task.hpp"

namespace covergram {

// One unit is about one turn of an inner loop: a few nanoseconds.
using Work = std::int64_t;

class Runtime {
 public:
  static constexpr Work kWorkPerStep = 500'000;

  explicit Runtime(std::uint64_t seed = 1) : random(seed) {}

  void spend(Work amount) { spent_ += amount; }
  [[nodiscard]] Work spent() const { return spent_; }
  // That part of the work which is left before the deadline.
  [[nodiscard]] Work share(double part, Work deadline) const {
    return static_cast<Work>(part * static_cast<double>(deadline - spent_));
  }

  // `co_await runtime.checkpoint()` ends the step if it has had its share of work.
  Pause checkpoint() {
    if (spent_ < step_ends_) return {.now = false};
    step_ends_ = spent_ + kWorkPerStep;
    return {};
  }

  // Makes the next checkpoint end the step.
  void end_step() { step_ends_ = spent_; }

  Random random;

 private:
  Work spent_ = 0;
  Work step_ends_ = kWorkPerStep;
};

}  // namespace covergram
