// The declarations of bind.hpp, as TypeScript for the values that convert.hpp makes.
#pragma once

#include <boost/core/type_name.hpp>
#include <memory>
#include <optional>
#include <string>
#include <type_traits>
#include <utility>
#include <variant>
#include <vector>

#include "fields.hpp"
#include "grammar/word.hpp"
#include "steps/runtime.hpp"

#define BINDINGS(name) [[gnu::constructor]] static void describe_##name()

namespace covergram::bind {
namespace detail {

// These are in programs/describe.cpp. `is_new` is true once for each name.
std::string typescript_name(std::string cpp_name);
bool is_new(const std::string& name);
void print_type(const std::string& name, const std::string& definition);
void add_member(const std::string& member);

template <class T>
std::string type();

template <class... Alternatives>
std::string union_of(const std::variant<Alternatives...>* /*unused*/) {
  return "(" + (("| " + type<Alternatives>()) + ...) + ")";
}

template <class T>
std::string definition() {
  std::string text;
  if constexpr (std::is_enum_v<T>) {
    for (const auto name : magic_enum::enum_names<T>()) text += "| \"" + camel_case(name) + "\" ";
    return text;
  } else {
    if constexpr (requires { T::kind; }) text += std::string("  readonly kind: \"") + T::kind + "\";\n";
    boost::pfr::for_each_field(T{}, [&]<class Field>(const Field&, auto index) {
      text += "  readonly " + camel_case(boost::pfr::get_name<decltype(index)::value, T>());
      text += (kIs<Field, std::optional> ? "?: " : ": ") + type<Field>() + ";\n";
    });
    return "{\n" + text + "}";
  }
}

template <class T>
std::string type() {
  if constexpr (std::is_void_v<T>) {
    return "void";
  } else if constexpr (std::is_same_v<T, bool>) {
    return "boolean";
  } else if constexpr (std::is_same_v<T, Word>) {
    return "CoreWord";
  } else if constexpr (std::is_arithmetic_v<T>) {
    return "number";
  } else if constexpr (std::is_pointer_v<T> || kIs<T, std::unique_ptr>) {
    return typescript_name(boost::core::type_name<std::remove_cvref_t<decltype(*std::declval<T>())>>());
  } else if constexpr (kIs<T, std::optional>) {
    return "(" + type<typename T::value_type>() + " | undefined)";
  } else if constexpr (kIs<T, std::variant>) {
    return union_of(static_cast<const T*>(nullptr));
  } else if constexpr (kIs<T, std::vector>) {
    return "ReadonlyArray<" + type<typename T::value_type>() + ">";
  } else if constexpr (kIs<T, Task>) {
    return "CoreJob<" + type<decltype(std::declval<T>().finish())>() + ">";
  } else {
    std::string name = typescript_name(boost::core::type_name<T>());
    if (is_new(name)) print_type(name, definition<T>());
    return name;
  }
}

template <class Result, class... Parameters>
std::string signature(Result (* /*unused*/)(Parameters...)) {
  std::string text;
  int position = 0;
  [[maybe_unused]] const auto add = [&]<class Parameter>() {
    if constexpr (!std::is_same_v<Parameter, Runtime>)
      text += "argument" + std::to_string(++position) + ": " + type<Parameter>() + ", ";
  };
  (add.template operator()<std::remove_cvref_t<Parameters>>(), ...);
  return "(" + text + "): " + type<std::remove_cvref_t<Result>>();
}

}  // namespace detail

template <class T>
void handle(const char* name) {
  detail::print_type(detail::type<T*>(), std::string("Handle & { readonly handle?: \"") + name + "\" }");
}

template <auto f>
void function(const char* name) {
  detail::add_member(name + detail::signature(static_cast<decltype(f)>(nullptr)));
}

template <auto f>
void job(const char* name) {
  function<f>(name);
}

inline void constant(const char* name, int /*value*/) {
  detail::add_member(std::string("readonly ") + name + ": number");
}

}  // namespace covergram::bind
