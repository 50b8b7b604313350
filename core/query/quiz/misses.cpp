#include "query/quiz/misses.hpp"

#include <algorithm>
#include <utility>

#include "language/runs.hpp"
#include "query/parameters.hpp"
#include "steps/sort.hpp"

namespace covergram::query {
namespace {

// Short words are picked most often.
const Word& pick_short(const Words& words, Random& random) {
  return words[random.below(1 + random.below(words.size()))];
}

Word edited(const Words& known, Random& random) {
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

Task<Words> likely_words(Words known, int assumed_depth, Runtime& runtime) {
  put_in_order(known);
  const Runs runs(known);

  Map<Word, double> oddness;
  for (int turn = 0; turn < param::miss_tries && !known.empty(); ++turn) {
    const Word word = edited(known, runtime.random);
    runtime.spend(100 + (20 * length(word)));
    co_await runtime.checkpoint();
    if (length(word) > param::longest_miss || oddness.contains(word)) continue;
    oddness[word] = length(word) + (param::oddness_of_strange_run * runs.strange_in(word)) +
                    (length(word) <= assumed_depth ? param::oddness_if_assumed : 0) +
                    (param::oddness_noise * runtime.random.below(3) / 2);
  }
  auto ranked = std::move(oddness).extract();
  sort_stably(ranked, {}, &std::pair<Word, double>::second);
  Words words;
  for (auto& [word, odd] : ranked) words.push_back(std::move(word));
  co_return words;
}

}  // namespace covergram::query
