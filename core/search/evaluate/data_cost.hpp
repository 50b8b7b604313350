// Weighs how much more than its examples a grammar generates.
//
// Given the grammar, the examples of one length are k of its N words of that length, and naming them
// takes log₂ C(N, k) bits. Added to the grammar's own bits, that is a description length (Rissanen,
// 1978): "every string" is a tiny grammar, but leaves the whole sample to be spelled out. Words are
// counted, not derivations, so an ambiguous grammar is at no disadvantage.
#pragma once

#include <vector>

#include "grammar/grammar.hpp"
#include "language/sample.hpp"
#include "steps/runtime.hpp"

namespace covergram {

class DataCost {
 public:
  explicit DataCost(const Sample& sample);

  // False if the sample is complete up to its longest word, so that every grammar's cost is 0.
  [[nodiscard]] bool matters() const { return !examples_.empty(); }

  // The examples' description in the unit of Taste::cost; kNever for "every string" on no evidence.
  // The grammar must generate them.
  Task<int> cost(const Grammar& grammar, Runtime& runtime) const;
  // The same for a grammar that generates nothing else.
  [[nodiscard]] int least_cost() const;

 private:
  Task<std::vector<double>> count_words(const Grammar& grammar, Runtime& runtime) const;
  [[nodiscard]] int cost(const std::vector<double>& counts) const;
  [[nodiscard]] bool is_every_string(const std::vector<double>& counts) const;

  int first_length_;
  std::vector<int> examples_;  // How many there are of each length.
  double alphabet_size_ = 0;
  bool has_rejected_;
};

}  // namespace covergram
