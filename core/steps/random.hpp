// Random choices that are the same in every build.
//
// The standard engines are fully specified but its distributions and shuffle are not, so the few that
// the engines need are spelled out here, on SplitMix64.
#pragma once

#include <cstdint>
#include <iterator>
#include <utility>

namespace covergram {

// SplitMix64's finaliser: also the hash of a number.
constexpr std::uint64_t scramble(std::uint64_t bits) {
  bits = (bits ^ (bits >> 30U)) * 0xbf58476d1ce4e5b9ULL;
  bits = (bits ^ (bits >> 27U)) * 0x94d049bb133111ebULL;
  return bits ^ (bits >> 31U);
}

class Random {
 public:
  explicit Random(std::uint64_t seed) : state_(scramble(seed)) {}

  std::uint64_t next() { return scramble(state_ += 0x9e3779b97f4a7c15ULL); }

  // One of 0 to bound - 1. The bias is below bound / 2^64.
  template <class Integer>
  Integer below(Integer bound) {
    return static_cast<Integer>(next() % static_cast<std::uint64_t>(bound));
  }

  template <class Range>
  const auto& pick(const Range& range) {
    return range[below(std::size(range))];
  }

  template <class Range>
  void shuffle(Range& range) {
    for (auto left = std::size(range); left > 1; --left) std::swap(range[left - 1], range[below(left)]);
  }

 private:
  std::uint64_t state_;
};

}  // namespace covergram
