// Hands a Task to JavaScript, which steps it, takes its result and deletes it.
#pragma once

#include <memory>
#include <optional>
#include <type_traits>

#include "convert.hpp"
#include "steps/runtime.hpp"

namespace covergram {

class Job {
 public:
  bool step() { return task_->step(); }
  val result() { return task_->finish(); }

  // Starts `function(arguments..., context)` on copies of JavaScript values, which the job keeps.
  template <auto function, class... Arguments>
  static std::unique_ptr<Job> start(const std::conditional_t<true, val, Arguments>&... values) {
    auto job = std::make_unique<Job>();
    job->task_ = run<function>(job->runtime_, from_js<Arguments>(values)...);
    return job;
  }

 private:
  template <auto function, class... Arguments>
  static Task<val> run(Runtime& runtime, Arguments... arguments) {
    co_return to_js(co_await function(arguments..., runtime));
  }

  Runtime runtime_;
  std::optional<Task<val>> task_;
};

}  // namespace covergram
