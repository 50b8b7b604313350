#include "marking/smaller.hpp"

#include <algorithm>
#include <utility>

#include "grammar/order.hpp"
#include "grammar/pairs.hpp"
#include "grammar/simplify.hpp"
#include "language/deep_compare.hpp"
#include "language/short_words.hpp"
#include "language/words.hpp"
#include "search/search.hpp"

namespace covergram::marking {
namespace {

constexpr int kRounds = 4;
constexpr Work kWorkPerRound = 100'000'000;
constexpr int kMostWords = 300;
// The sample spans at most so many lengths past the shortest word.
constexpr int kMostLengths = 24;

// All words of the first lengths, or mere examples if even the shortest length has too many.
Task<Sample> first_words(const Grammar& grammar, Runtime& runtime) {
  Words words = (co_await list_words(grammar, {.depth = kLongestWord, .limit = kMostWords}, runtime)).words;
  if (words.empty()) co_return Sample{};
  const int shortest = length(words.front());
  const int complete = std::ssize(words) < kMostWords ? kLongestWord : length(words.back()) - 1;
  const int depth = std::min(complete, shortest + kMostLengths);
  if (depth >= shortest) std::erase_if(words, [&](const Word& word) { return length(word) > depth; });
  co_return Sample{.accepted = std::move(words), .depth = depth};
}

}  // namespace

Task<std::optional<Smaller>> find_smaller(const Grammar& grammar, Runtime& runtime) {
  Sample sample = co_await first_words(grammar, runtime);
  if (sample.accepted.empty()) co_return std::nullopt;
  std::optional<Smaller> best;
  // Rewrites that keep the language come first, and give the search its start.
  std::vector<Grammar> candidates{in_reading_order(simplify(grammar))};
  Grammar paired = candidates.front();
  while (co_await share_pairs(paired, runtime)) {
  }
  paired = in_reading_order(simplify(std::move(paired)));
  if (size(paired) < size(candidates.front())) candidates = {std::move(paired)};
  SearchOptions options{.form = Form::any, .budget = kWorkPerRound, .hints = candidates};
  options.advise = false;
  for (int round = 0; round < kRounds; ++round) {
    co_await search(sample, options, runtime, [&](const Grammar& found) { candidates.push_back(found); });
    const std::size_t known = sample.accepted.size() + sample.rejected.size();
    // The search reports better and better grammars, so the last is tried first.
    for (; !candidates.empty(); candidates.pop_back()) {
      if (size(candidates.back()) >= size(best ? best->grammar : grammar)) continue;
      const DeepComparison found =
          co_await compare_deeply(candidates.back(), grammar, kComparisonWork, runtime);
      if (found.same()) best = {candidates.back(), found.depth};
      if (found.missing) sample.accepted.push_back(*found.missing);
      if (found.surplus) sample.rejected.push_back(*found.surplus);
    }
    put_in_order(sample.accepted);
    put_in_order(sample.rejected);
    if (sample.accepted.size() + sample.rejected.size() == known) break;
  }
  co_return best;
}

}  // namespace covergram::marking
