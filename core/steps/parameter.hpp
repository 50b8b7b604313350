// A constant that the native benchmark can change, so that its effect can be measured.
//
// The tables are search/parameters.hpp and the frugal learner's. In WebAssembly each entry is a plain
// constant, so no user can see or set one.
#pragma once

#include <string_view>

#ifdef __EMSCRIPTEN__

#define PARAMETER(type, name, value, least, most) inline constexpr type name = value

#else

#include <algorithm>
#include <cassert>
#include <vector>

#define PARAMETER(type, name, value, least, most)       \
  inline type name = ::covergram::list_parameter<type>( \
      {#name, value, least, most, [](double given) { (name) = static_cast<type>(given); }})

namespace covergram {

struct Parameter {
  std::string_view name;
  double usual;
  double least;
  double most;
  void (*set)(double);
};

inline std::vector<Parameter>& all_parameters() {
  static std::vector<Parameter> all;
  return all;
}

template <class T>
T list_parameter(Parameter parameter) {
  assert(parameter.least <= parameter.usual && parameter.usual <= parameter.most);
  return static_cast<T>(all_parameters().emplace_back(parameter).usual);
}

// False if there is no such parameter, or the value is outside its range.
inline bool set_parameter(std::string_view name, double value) {
  const auto found = std::ranges::find(all_parameters(), name, &Parameter::name);
  if (found == all_parameters().end() || value < found->least || value > found->most) return false;
  found->set(value);
  return true;
}

}  // namespace covergram

#endif

// A switch, whose name begins with `use_`. The benchmark turns each off in turn.
#define STRATEGY(name) PARAMETER(bool, name, 1, 0, 1)
