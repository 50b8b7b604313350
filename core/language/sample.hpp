// What is known of a language.
#pragma once

#include <algorithm>
#include <optional>

#include "grammar/spelling.hpp"

namespace covergram {

// The depth of a sample of mere examples.
inline constexpr int kNoDepth = -1;

// Up to `depth`, a word that is not accepted is rejected. Longer words may be in either list.
// Both lists are in shortlex order, without repeats, and share no word.
struct Sample {
  Words accepted;
  Words rejected;
  int depth = kNoDepth;
  Spelling spelling;
};

// Whether the word is in the language, where the sample tells.
inline std::optional<bool> label(const Sample& sample, WordView word) {
  if (std::ranges::binary_search(sample.accepted, word, Shortlex{})) return true;
  if (length(word) <= sample.depth) return false;
  if (std::ranges::binary_search(sample.rejected, word, Shortlex{})) return false;
  return std::nullopt;
}

inline int symbol_count(const Words& words) {
  int symbols = 0;
  for (const Word& word : words) symbols += length(word);
  return symbols;
}

// Whether some accepted words are only examples, being longer than the depth.
inline bool has_examples(const Sample& sample) {
  return !sample.accepted.empty() && length(sample.accepted.back()) > sample.depth;
}

// Whether the word is in either list.
inline bool is_listed(const Sample& sample, WordView word) {
  return std::ranges::binary_search(sample.accepted, word, Shortlex{}) ||
         std::ranges::binary_search(sample.rejected, word, Shortlex{});
}

// The sample with the other label for each of these words, which it must label.
inline Sample with_flipped(Sample sample, const Words& words) {
  for (const Word& word : words) {
    const bool was_accepted = std::erase(sample.accepted, word) > 0;
    std::erase(sample.rejected, word);
    Words& list = was_accepted ? sample.rejected : sample.accepted;
    list.insert(std::ranges::upper_bound(list, word, Shortlex{}), word);
  }
  return sample;
}

}  // namespace covergram
