// A logarithm and its inverse that are the same in every build. The libraries' differ in their last bits,
// which would let a seed give one grammar natively and another in WebAssembly.
#pragma once

#include <cassert>
#include <cmath>

namespace covergram {

// log₂, to within 0.0001. It is exact at the powers of two.
inline double bits_of(double count) {
  assert(count > 0);
  int exponent = 0;
  const double mantissa = 2 * std::frexp(count, &exponent);
  const double ratio = (mantissa - 1) / (mantissa + 1);
  const double square = ratio * ratio;
  return (exponent - 1) + (ratio * (2.88539 + (square * (0.9618 + (square * (0.5771 + (square * 0.45)))))));
}

// log₂ of the factorial, by Stirling's series.
inline double factorial_bits(double count) {
  return count < 2 ? 0 : ((count + 0.5) * bits_of(count)) - (1.442695 * count) + 1.325748 + (0.12 / count);
}

// Linear between the whole powers.
inline double two_to_the(double power) {
  const double whole = std::floor(power);
  return std::ldexp(1 + power - whole, static_cast<int>(whole));
}

}  // namespace covergram
