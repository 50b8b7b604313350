#include "search/evaluate/data_cost.hpp"

#include <algorithm>
#include <cmath>

#include "grammar/hash.hpp"
#include "grammar/lengths.hpp"
#include "language/slices.hpp"
#include "search/draft/cost_model.hpp"

namespace covergram {
namespace {

constexpr int kMostStates = 4000;

}  // namespace

DataCost::DataCost(const Sample& sample)
    : first_length_(sample.depth + 1), has_rejected_(!sample.rejected.empty() || sample.depth > 0) {
  if (sample.accepted.empty() || length(sample.accepted.back()) <= sample.depth) return;
  examples_.resize(sample.accepted.back().size() + 1);
  Set<Terminal> alphabet;
  for (const Word& word : sample.accepted) {
    ++examples_[word.size()];
    alphabet.insert(word.begin(), word.end());
  }
  alphabet_size_ = static_cast<double>(alphabet.size());
}

Task<int> DataCost::cost(const Grammar& grammar, Runtime& runtime) const {
  if (!matters()) co_return 0;
  const std::vector<double> counts = co_await count_words(grammar, runtime);
  co_return !has_rejected_ && is_every_string(counts) ? kNever : cost(counts);
}

int DataCost::least_cost() const { return matters() ? cost({examples_.begin(), examples_.end()}) : 0; }

// Exact while that is cheap; from there on, growing at the rate seen last.
Task<std::vector<double>> DataCost::count_words(const Grammar& grammar, Runtime& runtime) const {
  const auto longest = static_cast<int>(examples_.size()) - 1;
  WordSets sets(runtime, kMostStates);
  Slices slices(grammar, {.depth = longest}, sets, runtime);
  std::vector<double> counts;
  std::vector<int> inhabited;
  for (int length = 0; length <= longest; ++length) {
    const int count = sets.count(co_await slices.words_of_length(length));
    if (sets.exhausted() || count == WordSets::kUnlimited) break;
    counts.push_back(count);
    if (count > 0) inhabited.push_back(length);
  }
  // Two lengths back, since odd and even lengths often differ.
  const int period = inhabited.size() < 3 ? 0 : inhabited.back() - inhabited[inhabited.size() - 3];
  const double growth = period == 0 ? 0 : counts[inhabited.back()] / counts[inhabited.back() - period];
  while (counts.size() < examples_.size()) {
    const double guess =
        period == 0 ? std::pow(alphabet_size_, counts.size()) : counts[counts.size() - period] * growth;
    counts.push_back(std::min(guess, 1e300));
  }
  co_return counts;
}

int DataCost::cost(const std::vector<double>& counts) const {
  const double most = std::ranges::max(examples_);
  double bits = 0;
  for (std::size_t length = first_length_; length < examples_.size(); ++length) {
    const double count = std::max<double>(counts[length], examples_[length]);
    // How many examples have this length, and then which they are.
    bits += std::log2(std::min(count, most) + 1);
    for (int chosen = 0; chosen < examples_[length]; ++chosen)
      bits += std::log2((count - chosen) / (chosen + 1));
  }
  // A symbol of a grammar names a terminal, one of a few variables, or the end of a rule.
  const double bits_per_symbol = std::log2(alphabet_size_ + 4) + 1;
  return static_cast<int>(std::min<double>(kUnit * bits / bits_per_symbol, kNever - 1));
}

bool DataCost::is_every_string(const std::vector<double>& counts) const {
  bool sample_is_not = false;
  double strings = 1;
  for (std::size_t length = 0; length < examples_.size(); ++length, strings *= alphabet_size_) {
    if (length > 1 && counts[length] < strings) return false;
    sample_is_not |= length > 0 && examples_[length] < counts[length];
  }
  return sample_is_not;
}

}  // namespace covergram
