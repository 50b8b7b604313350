// What a grammar pays for generating more than its examples.
//
// Where a grammar has N words no longer than an example, and the sample k, naming the example takes about
// log₂(N/k) bits. Added to the grammar's own cost, that is a description length (Rissanen, 1978): "every
// string" is a tiny grammar, but leaves the whole sample to be spelled out. People list the short words first,
// and choose telling ones, so these bits cost more than chance would have it. A grammar with no unlisted word
// up to the longest example pays nothing, so covers and examples have one score.
//
// Words are counted, not derivations, so an ambiguous grammar is at no disadvantage.
#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "grammar/grammar.hpp"
#include "language/sample.hpp"
#include "search/evaluate/adjacency.hpp"
#include "search/evaluate/symmetry.hpp"
#include "steps/runtime.hpp"

namespace covergram {

// A grammar's words, as far as the examples reach.
struct Census {
  std::vector<double> counts;     // By length.
  std::uint64_t fingerprint = 0;  // The same for grammars with the same words.
  Symmetry symmetry;
};

// All costs are in the unit of CostModel::cost.
class DataCost {
 public:
  explicit DataCost(const Sample& sample);

  // False if the sample is complete up to its longest word, so that every grammar's cost is 0.
  [[nodiscard]] bool matters() const { return !listed_.empty(); }
  // By length, how many examples there are.
  [[nodiscard]] const std::vector<int>& listed() const { return listed_; }
  [[nodiscard]] const Adjacency& adjacency() const { return adjacency_; }
  [[nodiscard]] WordView alphabet() const { return alphabet_; }
  [[nodiscard]] int alphabet_size() const { return length(alphabet_); }

  Task<Census> census(const Grammar& grammar, Runtime& runtime) const;

  // For a grammar that generates the examples, and has so many words of each length. `each` gets the share of
  // one example of each length.
  [[nodiscard]] double of_counts(std::span<const double> counts, std::span<double> each = {}) const;
  // For a language that lacks symmetry, or that is every string.
  [[nodiscard]] double of_kind(const Census& census) const;
  // For a grammar that lets symbols meet as no example does.
  [[nodiscard]] static double of_new_pairs(double pairs);

 private:
  std::vector<int> listed_;
  Adjacency adjacency_;
  Word alphabet_;
  double bit_cost_ = 0;
};

}  // namespace covergram
