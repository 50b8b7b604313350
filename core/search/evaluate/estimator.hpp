// Estimates the score of a draft in a few microseconds, so that the search can follow it.
//
// With no rejected word to refute it, the smallest draft that covers most examples is one that generates
// nearly everything. So each covered example has merit only as far as the draft names it in fewer bits than
// "every string" would. That needs the number of its words of each length. For short lengths, the unlisted
// strings ride along in the batch that parses the examples, as *probes*. For longer ones, derivations are
// counted.
#pragma once

#include <array>
#include <vector>

#include "search/evaluate/data_cost.hpp"
#include "search/evaluate/evaluation.hpp"

namespace covergram {

using ByLength = std::array<int, kLongestSearched + 1>;

// Of the words beyond the depth, those that a draft generates.
struct Generated {
  ByLength examples{};
  ByLength probes{};
};

class Estimator {
 public:
  // The data cost is that of the whole sample, and must outlive it.
  Estimator(const Sample& workset, const DataCost& data_cost, Runtime& runtime);

  [[nodiscard]] const Words& probes() const { return probes_; }
  [[nodiscard]] const Symmetries& symmetries() const { return data_cost_.symmetries(); }
  // The merit of covering an example at no cost.
  [[nodiscard]] int worth(int length) const { return static_cast<int>(worths_[length]); }

  // Sets the estimate, and takes the covered examples' share of it from the merit.
  // Returns the length up to which the examples and the probes are all the words that the draft may have.
  int estimate(const Draft& draft, const Generated& generated, Evaluation& evaluation);

 private:
  using Counts = std::array<double, kLongestSearched + 1>;

  double count_body(Cells body, int length, std::span<const Bits> lengths, Counts*& row, Work& work) const;
  const Counts& count_derivations(const Draft& draft);

  const DataCost& data_cost_;
  Runtime& runtime_;
  int longest_;
  Words probes_;
  int probed_ = 0;  // The length up to which there are probes.
  std::vector<double> familiar_strings_;
  Counts all_strings_{};
  Counts worths_{};
  // The derivations of each length: for each variable, and for each beginning of a right side.
  std::array<Counts, Draft::kMaxVariables> of_variable_{};
  std::vector<Counts> of_beginning_{Draft::kMaxSize};
};

}  // namespace covergram
