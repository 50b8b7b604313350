// What a grammar pays for generating more than its examples.
//
// Where a grammar has N words no longer than an example, and the sample k, naming the example takes about
// log₂(N/k) bits. Added to the grammar's own cost, that is a description length (Rissanen, 1978): "every
// string" is a tiny grammar, but leaves the whole sample to be spelled out. People list the short words
// first, and choose telling ones, so these bits cost more than chance would have it. A grammar with no
// unlisted word up to the longest example pays nothing, so covers and examples have one score.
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
  int asymmetry_cost = 0;
};

// All costs are in the unit of CostModel::cost.
class DataCost {
 public:
  // `repeats` are the examples that were given again. Each pays too, as evidence that there are few others.
  DataCost(const Sample& sample, const Words& repeats);

  // False if the sample is complete up to its longest word, so that every grammar's cost is 0.
  [[nodiscard]] bool matters() const { return !listed_.empty(); }
  // By length, how many examples there are.
  [[nodiscard]] const std::vector<int>& listed() const { return listed_; }
  [[nodiscard]] const Adjacency& adjacency() const { return adjacency_; }
  [[nodiscard]] const Symmetries& symmetries() const { return symmetries_; }
  [[nodiscard]] WordView alphabet() const { return alphabet_; }
  [[nodiscard]] int alphabet_size() const { return length(alphabet_); }

  Task<Census> census(const Grammar& grammar, Runtime& runtime) const;

  // For a grammar that generates the examples, and has so many words of each length. `each` gets the share of
  // one example of each length.
  [[nodiscard]] double of_counts(std::span<const double> counts, std::span<double> each = {}) const;
  // For a language that lacks symmetry, that is every string, or that goes on where the examples repeat.
  [[nodiscard]] double of_kind(const Census& census) const;
  // For a draft that lets symbols meet, or repeats them, as no example does. `new_pairs` is Adjacency's.
  [[nodiscard]] double of_novelty(const Draft& draft, double new_pairs) const;

 private:
  std::vector<int> listed_;
  std::vector<int> repeated_;
  Adjacency adjacency_;
  Word alphabet_;
  Symmetries symmetries_;
  double bit_cost_ = 0;
  double gap_cost_ = 0;
};

}  // namespace covergram
