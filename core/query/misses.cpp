#include "query/misses.hpp"

#include <algorithm>
#include <utility>

#include "language/parser.hpp"
#include "query/marks.hpp"

namespace covergram::query {
namespace {

constexpr int kTries = 3000;
constexpr std::size_t kMostKnown = 200;
// Nobody can judge a longer word, and its edits would be slow to parse.
constexpr int kLongest = 100;

// A word's oddness, in half symbols.
constexpr int kPerSymbol = 2;
constexpr int kPerStrangeRun = 4;
constexpr int kIfAssumed = 8;
constexpr int kNoise = 3;

// The word's runs of two and of three symbols, counting its ends.
Words runs_of(const Word& word) {
  const Word closed = kHole + word + kHole;
  Words runs;
  for (std::size_t run = 2; run <= 3; ++run) {
    for (std::size_t at = 0; at + run <= closed.size(); ++at) runs.push_back(closed.substr(at, run));
  }
  return runs;
}

// Short words are picked most often.
const Word& pick_short(const Words& words, Random& random) {
  return words[random.below(1 + random.below(words.size()))];
}

Word altered(const Words& known, Random& random) {
  Word word = pick_short(known, random);
  const Word& other = pick_short(known, random);
  const auto at = random.below(word.size() + 1);
  const auto from = random.below(other.size() + 1);
  switch (random.below(8)) {
    case 0:
      return word.replace(at, random.below(2), other.substr(from, 1));
    case 1:
      return word.erase(at, 1 + random.below(2));
    case 2:
      if (at < word.size()) std::swap(word[at], word[random.below(word.size())]);
      return word;
    case 3:
      return word.substr(0, at) + other.substr(from);
    case 4:
      return word.replace(at, random.below(2), other);
    case 5:
      return word.erase(at, 1 + random.below(word.size() + 1));
    case 6:
      return word.substr(at, random.below(word.size() + 1));
    default:
      word.erase(at, random.below(3));
      return word.insert(at, other.substr(from, 1 + random.below(4)));
  }
}

}  // namespace

Task<Words> near_misses(const Grammar& guess, Words generated, const Transcript& transcript,
                        MissesWanted wanted, Runtime& runtime) {
  Words known = transcript.facts().accepted;
  known.insert(known.end(), generated.begin(), generated.end());
  put_in_order(known);
  known.resize(std::min(known.size(), kMostKnown));
  Set<Word> familiar;
  for (const Word& word : known) {
    for (Word& run : runs_of(word)) familiar.insert(std::move(run));
  }

  Map<Word, int> oddness;
  for (int turn = 0; turn < kTries && !known.empty(); ++turn) {
    const Word word = altered(known, runtime.random);
    runtime.spend(100 + (20 * length(word)));
    co_await runtime.checkpoint();
    if (length(word) > kLongest || oddness.contains(word) || transcript.covers(word)) continue;
    const auto strange =
        std::ranges::count_if(runs_of(word), [&](const Word& run) { return !familiar.contains(run); });
    oddness[word] = (kPerSymbol * length(word)) + (kPerStrangeRun * static_cast<int>(strange)) +
                    (length(word) <= wanted.assumed_depth ? kIfAssumed : 0) + runtime.random.below(kNoise);
  }
  auto ranked = std::move(oddness).extract();
  std::ranges::stable_sort(ranked, {}, &std::pair<Word, int>::second);

  Words misses;
  Parser parser(guess);
  for (const auto& [word, odd] : ranked) {
    if (std::ssize(misses) == wanted.most) break;
    if (!co_await parser.read(word, runtime)) misses.push_back(word);
  }
  co_return misses;
}

}  // namespace covergram::query
