#include "search/evaluate/data_cost.hpp"

#include <algorithm>
#include <cassert>
#include <numeric>

#include "grammar/hash.hpp"
#include "language/slices.hpp"
#include "search/parameters.hpp"
#include "steps/logarithm.hpp"

namespace covergram {
namespace {

// Words are counted a little beyond the longest example, where rivals often differ.
constexpr int kReach = 3;
constexpr double kCountless = 1e300;

// Choosing k of N words takes log₂(N/k) bits for each that is listed, and these bits for each of those again
// to tell that the others are not. They rise steeply with the first gaps, and never pass log₂ e.
double bits_for_unlisted(double ratio) {
  const double others = std::min(ratio - 1, 1e3);
  return others > 0 ? others * bits_of(1 + (1 / others)) : 0;
}

}  // namespace

DataCost::DataCost(const Sample& sample, const Words& repeats) {
  if (!has_examples(sample)) return;
  listed_.resize(sample.accepted.back().size() + 1);
  repeated_.resize(listed_.size());
  adjacency_.add(sample.accepted);
  adjacency_.add(repeats);
  adjacency_.exempt(sample.spelling.brackets);
  for (const Word& word : repeats) ++repeated_[word.size()];
  Set<Terminal> alphabet;
  for (const Word& word : sample.accepted) {
    ++listed_[word.size()];
    alphabet.insert(word.begin(), word.end());
  }
  alphabet_.assign(alphabet.begin(), alphabet.end());
  symmetries_ = Symmetries(alphabet_);
  // A long list is drawn more by chance than by choice, and over many symbols there is more to choose from.
  const auto examples = static_cast<double>(sample.accepted.size() + repeats.size());
  const double chosen = std::min(1.0, param::telling_examples / examples);
  bit_cost_ = std::max(param::bit_cost,
                       2 * chosen * param::telling_bit_cost / (1 + bits_of(std::max(alphabet_size(), 2))));
  gap_cost_ = param::gap_cost + (param::gap_growth * bits_of(std::max(1.0, examples / 6)));
}

// Exact while that is cheap; from there on, growing at the rate seen last.
Task<Census> DataCost::census(const Grammar& grammar, Runtime& runtime) const {
  const int longest = static_cast<int>(listed_.size()) - 1 + kReach;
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
  Words words;
  for (const WordSet slice : known) {
    const int count = sets.count(slice);
    for (int at = 0; at < std::min(count, param::words_for_symmetry); ++at)
      words.push_back(
          sets.word(slice, count <= param::words_for_symmetry ? at : static_cast<int>(scramble(at) % count)));
  }
  const auto has = [&](const Word& word) { return sets.contains(known[word.size()], word); };
  census.asymmetry_cost = symmetries_.cost(std::vector<WordView>(words.begin(), words.end()), has, runtime);
  // Two lengths back, since odd and even lengths often differ.
  const int period = inhabited.size() < 3 ? 0 : inhabited.back() - inhabited[inhabited.size() - 3];
  const double growth = period == 0 ? 0 : counts[inhabited.back()] / counts[inhabited.back() - period];
  while (std::ssize(counts) <= longest) {
    const double last = counts.empty() ? 1 : std::max(counts.back(), 1.0);
    counts.push_back(
        std::min(period == 0 ? last * alphabet_size() : counts[counts.size() - period] * growth, kCountless));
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
    const double own =
        (bit_cost_ * bits) + (param::unlisted_bit_cost * bits_for_unlisted(generated / listed));
    if (!each.empty()) each[length] = own;
    cost += own * (listed_[length] + repeated_[length]);
  }
  return cost + (generated > listed ? gap_cost_ : 0);
}

double DataCost::of_kind(const Census& census) const {
  bool is_every_string = alphabet_.size() > 1;
  double strings = alphabet_size();
  for (std::size_t length = 2; length < listed_.size(); ++length)
    is_every_string &= census.counts[length] >= (strings *= alphabet_size());
  const auto sum = [](auto from, auto to) { return std::accumulate(from, to, 0.0); };
  const auto& counts = census.counts;
  const double growth = sum(counts.begin(), counts.end()) /
                        std::max(1.0, sum(counts.begin(), counts.begin() + std::ssize(listed_)));
  const double for_repeats =
      param::repeat_bit_cost * sum(repeated_.begin(), repeated_.end()) * bits_of(std::max(growth, 1.0));
  return for_repeats + census.asymmetry_cost + (is_every_string ? param::every_string_cost : 0);
}

double DataCost::of_novelty(const Draft& draft, double new_pairs) const {
  return (param::new_pair_cost * bits_of(1 + new_pairs)) +
         (param::new_repeat_cost * adjacency_.new_repeats(draft));
}

}  // namespace covergram
