// The declarations of bind.hpp, as Embind's.
#pragma once

#include <emscripten/bind.h>

#include <memory>
#include <tuple>
#include <type_traits>

#include "convert.hpp"
#include "steps/runtime.hpp"

#define BINDINGS(name) EMSCRIPTEN_BINDINGS(name)

namespace covergram::bind {

// A Task in the hands of JavaScript, which steps it, takes its result and deletes it.
struct Job {
  virtual ~Job() = default;
  virtual bool step() = 0;
  virtual val result() = 0;
};

namespace detail {

template <class>
using Value = const val&;

// It keeps the copies of the arguments, to which the task refers.
template <auto f, class... Arguments>
class JobOf final : public Job {
 public:
  explicit JobOf(Value<Arguments>... values) : arguments_(from_js<Arguments>(values)...) {}

  bool step() override { return task_.step(); }
  val result() override { return to_js(task_.finish()); }

 private:
  std::tuple<Arguments...> arguments_;
  Runtime runtime_;
  std::invoke_result_t<decltype(f), Arguments&..., Runtime&> task_ =
      std::apply([this](Arguments&... arguments) { return f(arguments..., runtime_); }, arguments_);
};

template <auto f, class Signature = decltype(f)>
struct Caller;

template <auto f, class Result, class... Parameters>
struct Caller<f, Result (*)(Parameters...)> {
  template <std::size_t index>
  using Parameter = std::remove_cvref_t<std::tuple_element_t<index, std::tuple<Parameters...>>>;

  static auto call(Value<Parameters>... values) {
    if constexpr (std::is_void_v<Result> || kIs<Result, std::unique_ptr>) {
      return f(from_js<std::remove_cvref_t<Parameters>>(values)...);
    } else {
      return to_js(f(from_js<std::remove_cvref_t<Parameters>>(values)...));
    }
  }

  template <class... Arguments>
  static std::unique_ptr<Job> start(Value<Arguments>... values) {
    return std::make_unique<JobOf<f, Arguments...>>(values...);
  }

  template <std::size_t... indices>
  static void declare_job(const char* name, std::index_sequence<indices...> /*all but the runtime*/) {
    emscripten::function(name, &start<Parameter<indices>...>);
  }

  static void declare_job(const char* name) {
    declare_job(name, std::make_index_sequence<sizeof...(Parameters) - 1>());
  }
};

}  // namespace detail

template <class T>
void handle(const char* name) {
  [[maybe_unused]] const emscripten::class_<T> declared(name);
}

template <auto f>
void function(const char* name) {
  emscripten::function(name, &detail::Caller<f>::call);
}

template <auto f>
void job(const char* name) {
  detail::Caller<f>::declare_job(name);
}

inline void constant(const char* name, int value) { emscripten::constant(name, value); }

}  // namespace covergram::bind
