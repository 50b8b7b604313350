// What both the conversions and the generated types need to know of a C++ type: its kind and its names.
#pragma once

#include <boost/pfr.hpp>
#include <cctype>
#include <magic_enum/magic_enum.hpp>
#include <string>
#include <string_view>

namespace covergram {

template <class T, template <class...> class Template>
inline constexpr bool kIs = false;
template <template <class...> class Template, class... Arguments>
inline constexpr bool kIs<Template<Arguments...>, Template> = true;

// Fields and enumerators are spelled this way in JavaScript.
inline std::string camel_case(std::string_view name) {
  std::string key;
  for (std::size_t at = 0; at < name.size(); ++at) {
    key += name[at] == '_' ? static_cast<char>(std::toupper(name[++at])) : name[at];
  }
  return key;
}

}  // namespace covergram
