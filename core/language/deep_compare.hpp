// Compares two grammars as well as a fixed amount of work allows. Whether they have the same language is
// undecidable, so the result says how far it looked.
//
// Half of the work compares all words, one length after another. The other half draws longer words from
// each grammar and gives them to the other's parser.
#pragma once

#include <optional>

#include "grammar/grammar.hpp"
#include "language/difference.hpp"
#include "steps/runtime.hpp"

namespace covergram {

// Some tens of milliseconds.
inline constexpr Work kComparisonWork = 5'000'000;

struct DeepComparison {
  // Each is the first of its kind in shortlex order if it is no longer than the depth, and otherwise the
  // first among the words drawn.
  std::optional<Word> missing;  // A word of the target that the tested grammar lacks.
  std::optional<Word> surplus;
  int depth = -1;   // All words were compared up to this length.
  int sampled = 0;  // How many longer words were.
  int longest = 0;  // The length of the longest of those.

  [[nodiscard]] bool same() const { return !missing && !surplus; }
  // The first of the two words.
  [[nodiscard]] std::optional<Difference> difference() const;
};

// Its random choices are its own, so the result depends on the arguments alone. Large grammars get the work
// of reading them several times on top of the budget.
Task<DeepComparison> compare_deeply(const Grammar& tested, const Grammar& target, Work budget,
                                    Runtime& runtime);

}  // namespace covergram
