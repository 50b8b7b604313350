#include "search/evaluate/data_cost.hpp"

#include <algorithm>
#include <cassert>

#include "grammar/hash.hpp"
#include "language/slices.hpp"
#include "search/parameters.hpp"
#include "steps/logarithm.hpp"

namespace covergram {
namespace {

// Rivals often differ only a little beyond the longest example.
constexpr int kFingerprintReach = 3;
constexpr double kCountless = 1e300;

bool has_examples(const Sample& sample) {
  return !sample.accepted.empty() && length(sample.accepted.back()) > sample.depth;
}

}  // namespace

DataCost::DataCost(const Sample& sample) : adjacency_(has_examples(sample) ? sample.accepted : Words()) {
  if (!has_examples(sample)) return;
  listed_.resize(sample.accepted.back().size() + 1);
  Set<Terminal> alphabet;
  for (const Word& word : sample.accepted) {
    ++listed_[word.size()];
    alphabet.insert(word.begin(), word.end());
  }
  alphabet_size_ = static_cast<int>(alphabet.size());
  // A long list is drawn more by chance than by choice.
  const double chosen = std::min(1.0, param::telling_examples / static_cast<double>(sample.accepted.size()));
  bit_cost_ = param::bit_cost + (chosen * param::telling_bit_cost);
}

// Exact while that is cheap; from there on, growing at the rate seen last.
Task<Census> DataCost::census(const Grammar& grammar, Runtime& runtime) const {
  const int longest = static_cast<int>(listed_.size()) - 1 + kFingerprintReach;
  WordSets sets(runtime, param::counting_states);
  Slices slices(grammar, {.depth = longest}, sets, runtime);
  Census census{.fingerprint = 1};
  auto& counts = census.counts;
  std::vector<int> inhabited;
  for (int length = 0; length <= longest; ++length) {
    const WordSet slice = co_await slices.words_of_length(length);
    const int count = sets.count(slice);
    if (sets.exhausted() || count == WordSets::kUnlimited) break;
    counts.push_back(count);
    if (count == 0) continue;
    inhabited.push_back(length);
    // How far the counting gets depends on the grammar, so the fingerprint has a bound of its own.
    if (count > 200 && inhabited.size() > 2) continue;
    census.fingerprint = scramble(census.fingerprint + count) + Hash<Word>()(sets.word(slice, count / 3));
  }
  // Two lengths back, since odd and even lengths often differ.
  const int period = inhabited.size() < 3 ? 0 : inhabited.back() - inhabited[inhabited.size() - 3];
  const double growth = period == 0 ? 0 : counts[inhabited.back()] / counts[inhabited.back() - period];
  while (counts.size() < listed_.size()) {
    const double last = counts.empty() ? 1 : std::max(counts.back(), 1.0);
    counts.push_back(std::min(period == 0 ? last * alphabet_size_ : counts[counts.size() - period] * growth, kCountless));
  }
  co_return census;
}

double DataCost::of_counts(std::span<const double> counts, std::span<double> each) const {
  assert(counts.size() <= each.size() || each.empty());
  double cost = 0;
  double generated = 0;
  int listed = 0;
  for (std::size_t length = 1; length < std::min(listed_.size(), counts.size()); ++length) {
    if (listed_[length] > 0 && listed == 0 && generated > 0) cost += param::shorter_word_cost;
    generated += std::max<double>(counts[length], listed_[length]);
    listed += listed_[length];
    if (listed_[length] == 0) continue;
    const double bits = bits_of(generated / listed);
    const double own = (bit_cost_ * bits) + (param::first_bit_cost * std::min(bits, 1.0));
    if (!each.empty()) each[length] = own;
    cost += own * listed_[length];
  }
  return cost;
}

double DataCost::of_new_pairs(double pairs) {
  return (param::first_new_pair_cost * std::min(pairs, 1.0)) + (param::new_pair_cost * pairs);
}

}  // namespace covergram
