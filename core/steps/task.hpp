// A computation that can be left and taken up again: the one shape of every run.
//
// A Task is a lazy coroutine. Tasks await each other as functions call each other, and
// `co_await Pause{}` at any depth returns from the outermost task's step(). The outermost task resumes
// the innermost from a loop, because WebAssembly without tail calls would otherwise grow its stack.
// Stopping a run is destroying its task. A task must not outlive what its reference parameters name.
#pragma once

#include <coroutine>
#include <exception>
#include <optional>
#include <type_traits>
#include <utility>

namespace covergram {

namespace detail {

struct Frame {
  std::coroutine_handle<> handle;
  Frame* caller = nullptr;
  Frame* outermost = this;
  Frame* innermost = this;  // Kept in the outermost frame only, as is `paused`.
  bool paused = false;

  static std::suspend_always initial_suspend() { return {}; }
  [[nodiscard]] std::suspend_always final_suspend() const noexcept {
    outermost->innermost = caller;
    return {};
  }
  static void unhandled_exception() { std::terminate(); }
};

template <class T>
struct Returns : Frame {
  std::optional<T> value;
  void return_value(T result) { value.emplace(std::move(result)); }
};

template <>
struct Returns<void> : Frame {
  static void return_void() {}
};

}  // namespace detail

// Ends the current step, if `now` is set.
struct Pause {
  bool now = true;

  [[nodiscard]] bool await_ready() const { return !now; }
  template <class Promise>
  void await_suspend(std::coroutine_handle<Promise> waiting) const {
    waiting.promise().outermost->paused = true;
  }
  void await_resume() const {}
};

template <class T = void>
class [[nodiscard]] Task {
 public:
  struct promise_type : detail::Returns<T> {  // NOLINT(readability-identifier-naming): the standard's name
    Task get_return_object() {
      const auto own = std::coroutine_handle<promise_type>::from_promise(*this);
      this->handle = own;
      return Task(own);
    }
  };

  Task(Task&& other) noexcept : handle_(std::exchange(other.handle_, nullptr)) {}
  Task& operator=(Task&& other) noexcept {
    std::swap(handle_, other.handle_);
    return *this;
  }
  ~Task() {
    if (handle_) handle_.destroy();
  }

  // Runs to the next pause. True once the task has ended.
  bool step() {
    detail::Frame& frame = handle_.promise();
    frame.paused = false;
    while (frame.innermost != nullptr && !frame.paused) frame.innermost->handle.resume();
    return handle_.done();
  }

  // Runs through every remaining pause, and hands over the result.
  T finish() {
    while (!step()) {
    }
    return await_resume();
  }

  [[nodiscard]] bool await_ready() const { return false; }
  template <class Promise>
  void await_suspend(std::coroutine_handle<Promise> waiting) {
    detail::Frame& frame = handle_.promise();
    frame.caller = &waiting.promise();
    frame.outermost = frame.caller->outermost;
    frame.outermost->innermost = &frame;
  }
  T await_resume() {
    if constexpr (!std::is_void_v<T>) return std::move(*handle_.promise().value);
  }

 private:
  explicit Task(std::coroutine_handle<promise_type> handle) : handle_(handle) {}

  std::coroutine_handle<promise_type> handle_;
};

}  // namespace covergram
