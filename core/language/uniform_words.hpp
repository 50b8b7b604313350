// Draws words of a given length, with the same chance for each tree (Hickey and Cohen, 1983).
//
// It counts each variable's trees of each length, and then descends with chances in proportion to the
// counts. The trees are those of a proper form, so that they are finitely many. If the grammar is
// unambiguous, every word of the length is equally likely.
#pragma once

#include <optional>
#include <vector>

#include "grammar/grammar.hpp"
#include "steps/runtime.hpp"

namespace covergram {

// It keeps no reference to the grammar.
class UniformWords {
 public:
  explicit UniformWords(const Grammar& grammar);

  // Counts one length after another, and stops early at the deadline or if memory is short.
  Task<> count_up_to(int longest, Work deadline, Runtime& runtime);
  // The longest length counted.
  [[nodiscard]] int reach() const { return static_cast<int>(counts_.size()) - 1; }
  // The lengths from `shortest` to the reach that have words.
  [[nodiscard]] std::vector<int> lengths(int shortest) const;

  // The length must be one of those.
  Word draw(int wanted, Random& random, Runtime& runtime) const;

 private:
  // mantissa · 2^exponent, since counts outgrow a double. Its arithmetic is the same in every build.
  struct Count {
    double mantissa = 0;
    int exponent = 0;
  };

  [[nodiscard]] Count count(Symbol symbol, int wanted) const;
  // The trees in which the right side's first symbol derives `cut` of the wanted symbols.
  [[nodiscard]] Count count(const Body& body, int cut, int wanted) const;

  bool has_empty_word_;
  std::optional<Grammar> proper_;  // Binary. Nothing if it would be too large.
  std::vector<std::vector<int>> rules_;
  std::vector<std::vector<Count>> counts_;  // By length, then by variable.
};

}  // namespace covergram
