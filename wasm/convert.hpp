// Copies values between C++ and JavaScript, so that no caller holds a handle to one.
//
// A struct is an object with its fields in camelCase, plus `kind` if it has a static member of that
// name. A vector is an array, an empty optional is undefined, a variant is its current alternative,
// an enumeration is its name in camelCase, and a word is a string whose code units are its terminals.
#pragma once

#include <emscripten/val.h>

#include <algorithm>
#include <cstdint>
#include <optional>
#include <string_view>
#include <type_traits>
#include <utility>
#include <variant>
#include <vector>

#include "fields.hpp"
#include "grammar/word.hpp"

namespace covergram {

using emscripten::val;

// The name of a field, which crosses into JavaScript once. Being a constant at first, it needs no code of its
// own.
class Key {
 public:
  explicit constexpr Key(std::string_view name) : name_(name) {}

  [[gnu::noinline]] const val& text() {
    if (text_ == nullptr) text_ = new val(camel_case(name_));
    return *text_;
  }

 private:
  std::string_view name_;
  const val* text_ = nullptr;
};

// Calls visit(key, field) for each field of a struct.
template <class T, class Visit>
void for_each_field(T& value, Visit visit) {
  using Struct = std::remove_const_t<T>;
  boost::pfr::for_each_field(value, [&](auto& field, auto index) {
    static constinit Key key(boost::pfr::get_name<decltype(index)::value, Struct>());
    visit(key.text(), field);
  });
}

// Embind's own conversion cuts a string at each terminal 0 and joins the pieces, which costs several times
// the memory.
inline val word_to_js(WordView word) {
  static const val from_codes = val::global("String")["fromCharCode"];
  const auto* codes = reinterpret_cast<const std::uint16_t*>(word.data());
  return from_codes.call<val>("apply", val::null(), val(emscripten::typed_memory_view(word.size(), codes)));
}

template <class T>
val to_js(const T& value) {
  if constexpr (std::is_same_v<T, bool>) {
    return val(value);
  } else if constexpr (std::is_same_v<T, Word>) {
    return word_to_js(value);
  } else if constexpr (std::is_enum_v<T>) {
    return val(camel_case(magic_enum::enum_name(value)));
  } else if constexpr (std::is_arithmetic_v<T>) {
    return val(static_cast<double>(value));
  } else if constexpr (kIs<T, std::optional>) {
    return value ? to_js(*value) : val::undefined();
  } else if constexpr (kIs<T, std::variant>) {
    return std::visit([](const auto& alternative) { return to_js(alternative); }, value);
  } else if constexpr (kIs<T, std::vector>) {
    val array = val::array();
    for (int at = 0; const typename T::value_type& item : value) array.set(at++, to_js(item));
    return array;
  } else {
    val object = val::object();
    if constexpr (requires { T::kind; }) object.set("kind", val(T::kind));
    for_each_field(value, [&](const val& key, const auto& field) { object.set(key, to_js(field)); });
    return object;
  }
}

// One string crosses many times faster than its words one by one. No terminal has the separator's number.
inline Words words_from_js(const val& array) {
  constexpr Terminal kSeparator = u'\x7fff';
  const auto joined = array.call<Word>("join", Word(1, kSeparator));
  Words words(array["length"].as<unsigned>());
  for (std::size_t from = 0; Word & word : words) {
    word = joined.substr(from, joined.find(kSeparator, from) - from);
    from += word.size() + 1;
  }
  return words;
}

// The value must have the generated type, in which only a std::optional field may be left out.
template <class T>
T from_js(const val& value) {
  if constexpr (std::is_same_v<T, bool> || std::is_same_v<T, Word>) {
    return value.as<T>();
  } else if constexpr (std::is_enum_v<T>) {
    const auto& names = magic_enum::enum_names<T>();
    const auto name = std::ranges::find(names, value.as<std::string>(), camel_case);
    return magic_enum::enum_value<T>(name - names.begin());
  } else if constexpr (std::is_arithmetic_v<T>) {
    return static_cast<T>(value.as<double>());
  } else if constexpr (std::is_pointer_v<T>) {
    return value.as<T>(emscripten::allow_raw_pointers());
  } else if constexpr (kIs<T, std::optional>) {
    return value.isUndefined() || value.isNull() ? T() : T(from_js<typename T::value_type>(value));
  } else if constexpr (std::is_same_v<T, Words>) {
    return words_from_js(value);
  } else if constexpr (kIs<T, std::vector>) {
    T items(value["length"].as<unsigned>());
    for (unsigned at = 0; at < items.size(); ++at) items[at] = from_js<typename T::value_type>(value[at]);
    return items;
  } else {
    T result{};
    for_each_field(result,
                   [&]<class Field>(const val& key, Field& field) { field = from_js<Field>(value[key]); });
    return result;
  }
}

}  // namespace covergram
