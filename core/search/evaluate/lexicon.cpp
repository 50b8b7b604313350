#include "search/evaluate/lexicon.hpp"

#include <bit>

namespace covergram {

Lexicon::Lexicon(std::span<const Word> words, std::span<const int> weights, int depth)
    : weights_(weights.begin(), weights.begin() + std::ssize(words)), depth_(depth) {
  // At most an eighth full, with room at the end so that probing never wraps around.
  const auto bits = static_cast<int>(std::bit_width(words.size())) + 3;
  shift_ = 64 - bits;
  slots_.resize((std::size_t{1} << bits) + words.size());
  for (int at = 0; const Word& word : words) {
    const std::uint64_t hash = piece_of(word).hash;
    slots_[slot_of(hash)] = {hash, at++};
  }
}

}  // namespace covergram
