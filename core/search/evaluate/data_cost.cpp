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

}  // namespace

DataCost::DataCost(const Sample& sample) : adjacency_(has_examples(sample) ? sample.accepted : Words()) {
  if (!has_examples(sample)) return;
  listed_.resize(sample.accepted.back().size() + 1);
  Set<Terminal> alphabet;
  for (const Word& word : sample.accepted) {
    ++listed_[word.size()];
    alphabet.insert(word.begin(), word.end());
  }
  alphabet_.assign(alphabet.begin(), alphabet.end());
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
  std::vector<WordSet> known;
  for (int length = 0; length <= longest; ++length) {
    const WordSet slice = co_await slices.words_of_length(length);
    const int count = sets.count(slice);
    if (sets.exhausted() || count == WordSets::kUnlimited) break;
    counts.push_back(count);
    known.push_back(slice);
    if (count == 0) continue;
    inhabited.push_back(length);
    // How far the counting gets depends on the grammar, so the fingerprint has a bound of its own.
    if (count > 200 && inhabited.size() > 2) continue;
    census.fingerprint = scramble(census.fingerprint + count) + Hash<Word>()(sets.word(slice, count / 3));
  }
  census.symmetry = symmetry_of(sets, known, alphabet_, runtime);
  // Two lengths back, since odd and even lengths often differ.
  const int period = inhabited.size() < 3 ? 0 : inhabited.back() - inhabited[inhabited.size() - 3];
  const double growth = period == 0 ? 0 : counts[inhabited.back()] / counts[inhabited.back() - period];
  while (counts.size() < listed_.size()) {
    const double last = counts.empty() ? 1 : std::max(counts.back(), 1.0);
    counts.push_back(std::min(period == 0 ? last * alphabet_size() : counts[counts.size() - period] * growth, kCountless));
  }
  co_return census;
}

double DataCost::of_counts(std::span<const double> counts, std::span<double> each) const {
  assert(counts.size() <= each.size() || each.empty());
  double cost = 0;
  double generated = 0;
  int listed = 0;
  for (std::size_t length = 1; length < std::min(listed_.size(), counts.size()); ++length) {
    generated += std::max<double>(counts[length], listed_[length]);
    listed += listed_[length];
    if (listed_[length] == 0) {
      cost += counts[length] > 0 ? param::skipped_length_cost : 0;
      continue;
    }
    const double bits = bits_of(generated / listed);
    const double own = (bit_cost_ * bits) + (param::first_bit_cost * std::min(bits, param::first_bits));
    if (!each.empty()) each[length] = own;
    cost += own * listed_[length];
  }
  return cost + (generated > listed ? param::gap_cost * std::max(1.0, bits_of(listed / 5.0)) : 0);
}

double DataCost::of_kind(const Census& census) const {
  const auto& [reversible, commutative] = census.symmetry;
  bool is_every_string = alphabet_.size() > 1;
  double strings = alphabet_size();
  for (std::size_t length = 2; length < listed_.size(); ++length) is_every_string &= census.counts[length] >= (strings *= alphabet_size());
  return (reversible ? 0 : param::irreversible_cost) + (commutative ? 0 : param::ordered_cost) +
(is_every_string ? param::every_string_cost : 0);
}

double DataCost::of_new_pairs(double pairs) {
  return param::new_pair_cost * bits_of(1 + pairs);
}

}  // namespace covergram
