// Words over any symbols.
//
// The core never sees a symbol's spelling. Its caller numbers the alphabet, and a word is a string of
// those numbers, so the standard library's search, slices and hashing all apply.
#pragma once

#include <algorithm>
#include <string>
#include <string_view>
#include <vector>

namespace covergram {

using Terminal = char16_t;
using Word = std::u16string;
using WordView = std::u16string_view;
using Words = std::vector<Word>;

constexpr int length(WordView word) { return static_cast<int>(word.size()); }

// By length, then alphabetically: the order of every list of words.
struct Shortlex {
  bool operator()(WordView left, WordView right) const {
    return left.size() != right.size() ? left.size() < right.size() : left < right;
  }
};

// Sorts into shortlex order and drops repeats.
inline void put_in_order(Words& words) {
  if (!std::ranges::is_sorted(words, Shortlex{})) std::ranges::sort(words, Shortlex{});
  words.erase(std::ranges::unique(words).begin(), words.end());
}

}  // namespace covergram
