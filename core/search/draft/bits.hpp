// Sets of up to 64 small numbers: positions in a word, lengths, rules, variables.
#pragma once

#include <bit>
#include <cstdint>

namespace covergram {

using Bits = std::uint64_t;

constexpr Bits bit(int number) { return Bits{1} << number; }
constexpr bool has(Bits bits, int number) { return ((bits >> number) & 1U) != 0; }
constexpr Bits up_to(int number) { return ~Bits{0} >> (63 - number); }
constexpr int lowest(Bits bits) { return std::countr_zero(bits); }

// for (const int number : each(bits)), in rising order.
class Members {
 public:
  constexpr explicit Members(Bits bits) : bits_(bits) {}
  [[nodiscard]] constexpr Members begin() const { return *this; }
  static constexpr Members end() { return Members(0); }
  constexpr int operator*() const { return lowest(bits_); }
  constexpr void operator++() { bits_ &= bits_ - 1; }
  constexpr bool operator==(const Members&) const = default;

 private:
  Bits bits_;
};

constexpr Members each(Bits bits) { return Members(bits); }

}  // namespace covergram
