// The accepted words up to a depth, found by a hash that can be computed from a word's pieces.
//
// The hash is polynomial, so that of a concatenation costs one multiplication. Two words that collide
// in 64 bits would mislead the search, but not the user: every result is checked apart from it.
#pragma once

#include <array>
#include <cstdint>
#include <span>
#include <vector>

#include "search/draft/draft.hpp"
#include "steps/random.hpp"

namespace covergram {

// A word, known by its hash and length only.
struct Piece {
  std::uint64_t hash = 0;
  int length = 0;
};

inline constexpr auto kPowers = [] {
  std::array<std::uint64_t, 256> powers{1};
  for (std::size_t at = 1; at < powers.size(); ++at) powers[at] = powers[at - 1] * 0xd6e8feb86659fd93ULL;
  return powers;
}();

constexpr Piece piece_of(Symbol terminal) { return {(terminal + 1) * 0x9e3779b97f4a7c15ULL, 1}; }

// Only for words longer than any depth does the length wrap around, and their hash is never used.
constexpr Piece operator+(Piece left, Piece right) {
  return {(left.hash * kPowers[static_cast<std::uint8_t>(right.length)]) + right.hash,
          left.length + right.length};
}

constexpr Piece piece_of(WordView word) {
  Piece piece;
  for (const Terminal terminal : word) piece = piece + piece_of(terminal);
  return piece;
}

class Lexicon {
 public:
  static constexpr int kAbsent = -1;

  Lexicon(std::span<const Word> words, std::span<const int> weights, int depth);

  [[nodiscard]] int depth() const { return depth_; }
  [[nodiscard]] int size() const { return static_cast<int>(weights_.size()); }
  [[nodiscard]] int weight(int word) const { return weights_[word]; }

  // The word's position in the list, or kAbsent.
  [[nodiscard]] int find(std::uint64_t hash) const { return slots_[slot_of(hash)].word; }

 private:
  struct Slot {
    std::uint64_t hash = 0;
    int word = kAbsent;
  };

  [[nodiscard]] std::size_t slot_of(std::uint64_t hash) const {
    std::size_t at = hash >> shift_;
    while (slots_[at].hash != hash && slots_[at].word != kAbsent) ++at;
    return at;
  }

  std::vector<Slot> slots_;
  std::vector<int> weights_;
  int shift_;
  int depth_;
};

}  // namespace covergram
