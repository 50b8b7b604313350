#include "language/deep_compare.hpp"

#include <algorithm>
#include <array>

#include "grammar/hash.hpp"
#include "language/parser.hpp"
#include "language/random_words.hpp"
#include "language/slices.hpp"

namespace covergram {
namespace {

constexpr Work kWorkPerSymbol = 150;
constexpr Work kWorkPerDraw = 300;
// Branches and lengths grow by one in each round, and start again after so many.
constexpr int kRoundsPerSweep = 48;

Task<> compare_all(const Grammar& tested, const Grammar& target, Work budget, DeepComparison& found,
                   Runtime& runtime) {
  WordSets sets(runtime);
  sets.allow(budget);
  Slices tested_slices(tested, {.depth = kLongestWord}, sets, runtime);
  Slices target_slices(target, {.depth = kLongestWord}, sets, runtime);
  while (found.depth < kLongestWord && !(found.missing && found.surplus)) {
    const WordSet own = co_await tested_slices.words_of_length(found.depth + 1);
    const WordSet wanted = co_await target_slices.words_of_length(found.depth + 1);
    const WordSet missing = found.missing ? WordSet::nothing : sets.subtract(wanted, own);
    const WordSet surplus = found.surplus ? WordSet::nothing : sets.subtract(own, wanted);
    if (sets.exhausted()) break;
    if (missing != WordSet::nothing) found.missing = sets.word(missing, 0);
    if (surplus != WordSet::nothing) found.surplus = sets.word(surplus, 0);
    ++found.depth;
  }
}

// Looks for a word of `source` that `other` lacks, and then for shorter ones.
Task<> compare_drawn(const Grammar& source, const Grammar& other, Work budget, std::optional<Word>& witness,
                     DeepComparison& found, Runtime& runtime) {
  if (witness || source.rules.empty()) co_return;
  Random random(1);
  RandomWords words(source, random, runtime, budget / 4);
  Parser parser(other);
  Set<Word> tried;
  const Work deadline = runtime.spent() + budget;
  for (int round = 0; runtime.spent() < deadline; ++round) {
    const int step = 1 + (round % kRoundsPerSweep);
    // Later sweeps go further, but thinly, since long words are dear to parse.
    const int far = step * (1 + (round / kRoundsPerSweep % 4));
    const std::array drawn{words.deep(step), words.deep(far), words.of_length(found.depth + step),
                           words.through(round % static_cast<int>(source.rules.size()))};
    for (const std::optional<Word>& word : drawn) {
      runtime.spend(kWorkPerDraw);
      if (!word || length(*word) <= found.depth || (witness && !Shortlex{}(*word, *witness))) continue;
      if (!tried.insert(*word).second) continue;
      const std::optional<bool> accepted = co_await parser.read_until(*word, deadline, runtime);
      if (!accepted) co_return;
      if (!*accepted) witness = word;
      ++found.sampled;
      found.longest = std::max(found.longest, length(*word));
    }
    co_await runtime.checkpoint();
  }
}

}  // namespace

std::optional<Difference> DeepComparison::difference() const {
  if (missing && (!surplus || Shortlex{}(*missing, *surplus))) return Difference{*missing, false};
  if (surplus) return Difference{*surplus, true};
  return std::nullopt;
}

Task<DeepComparison> compare_deeply(const Grammar& tested, const Grammar& target, Work budget,
                                    Runtime& runtime) {
  budget += kWorkPerSymbol * (size(tested) + size(target));
  DeepComparison found;
  co_await compare_all(tested, target, budget / 2, found, runtime);
  if (found.depth == kLongestWord) co_return found;
  co_await compare_drawn(target, tested, budget / 4, found.missing, found, runtime);
  co_await compare_drawn(tested, target, budget / 4, found.surplus, found, runtime);
  co_return found;
}

}  // namespace covergram
