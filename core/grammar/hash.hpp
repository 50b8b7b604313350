// The core's hash containers. They iterate in order of insertion, so native and WebAssembly agree.
#pragma once

#include <ankerl/unordered_dense.h>

#include <concepts>
#include <cstdint>
#include <type_traits>
#include <vector>

#include "steps/random.hpp"

namespace covergram {

template <class Key>
struct Hash : ankerl::unordered_dense::hash<Key> {};

// The library's own hash multiplies into 128 bits, which WebAssembly can only emulate.
template <std::integral Key>
struct Hash<Key> {
  using is_avalanching = void;
  std::uint64_t operator()(Key key) const { return scramble(key); }
};

template <class Item>
  requires std::has_unique_object_representations_v<Item>
struct Hash<std::vector<Item>> {
  using is_avalanching = void;
  std::uint64_t operator()(const std::vector<Item>& items) const {
    return ankerl::unordered_dense::detail::wyhash::hash(items.data(), items.size() * sizeof(Item));
  }
};

template <class Key>
using Set = ankerl::unordered_dense::set<Key, Hash<Key>>;

template <class Key, class Value>
using Map = ankerl::unordered_dense::map<Key, Value, Hash<Key>>;

}  // namespace covergram
