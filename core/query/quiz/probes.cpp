#include "query/quiz/probes.hpp"

#include <algorithm>

#include "language/parser.hpp"
#include "language/runs.hpp"
#include "query/parameters.hpp"
#include "query/quiz/misses.hpp"
#include "steps/logarithm.hpp"
#include "steps/sort.hpp"

namespace covergram::query {
namespace {

Words uncovered(Words words, const HypothesisPool& pool) {
  std::erase_if(words, [&](const Word& word) { return pool.transcript().covers(word); });
  return words;
}

// For each rival, a word of each of the first two lengths at which it differs on that side.
Words differences(HypothesisPool& pool, Side side) {
  WordSets& sets = pool.sets();
  const auto& own = pool.guess().slices;
  Words words;
  for (const Hypothesis& rival : pool.rivals()) {
    for (std::size_t at = 0, found = 0; at < own.size() && found < 2; ++at) {
      // Against the union, only the words that one side lacks make a difference.
      const WordSet both = side == Side::either ? own[at] : sets.unite(own[at], rival.slices[at]);
      const WordSet lacking = side == Side::left_out ? own[at] : rival.slices[at];
      if (sets.exhausted() || both == lacking) continue;
      words.push_back(sets.first_difference(both, lacking));
      ++found;
    }
  }
  put_in_order(words);
  return uncovered(std::move(words), pool);
}

// The guess's words of each length that has any.
std::vector<WordSet> filled_slices(const HypothesisPool& pool) {
  auto slices = pool.guess().slices;
  std::erase(slices, WordSet::nothing);
  return slices;
}

Word draw(const HypothesisPool& pool, WordSet slice, Random& random) {
  return pool.sets().word(slice, random.below(pool.sets().count(slice)));
}

// Those of one length come in random order.
Words first_words(const HypothesisPool& pool, int from, Random& random) {
  Words words;
  for (int wanted = 0; const WordSet slice : pool.guess().slices) {
    const int count = wanted++ < from ? 0 : pool.sets().count(slice);
    const int room = param::most_shortest_words - static_cast<int>(words.size());
    for (int place = 0; place < std::min(count, room); ++place) {
      words.push_back(count <= room ? pool.sets().word(slice, place) : draw(pool, slice, random));
    }
  }
  random.shuffle(words);
  sort_stably(words, {}, [](const Word& word) { return word.size(); });
  return words;
}

}  // namespace

Words separating_words(HypothesisPool& pool, Side side, int most) {
  if (!param::use_separating_words) return {};
  const auto& rivals = pool.rivals();
  const Words words = differences(pool, side);
  std::vector<std::vector<std::size_t>> ruled_out;
  for (const Word& word : words) {
    const auto has_word = [&](const Hypothesis& one) {
      return pool.sets().contains(one.slices[word.size()], word);
    };
    ruled_out.emplace_back();
    for (std::size_t rival = 0; rival < rivals.size(); ++rival) {
      if (has_word(rivals[rival]) != has_word(pool.guess())) ruled_out.back().push_back(rival);
    }
  }
  std::vector<double> weights;
  weights.reserve(rivals.size());
  for (const Hypothesis& rival : rivals) weights.push_back(two_to_the(rivals.front().bits - rival.bits));

  Words chosen;
  while (std::ssize(chosen) < most && !words.empty()) {
    std::vector<double> gains(words.size());
    for (std::size_t at = 0; at < words.size(); ++at) {
      for (const std::size_t rival : ruled_out[at]) gains[at] += weights[rival] / (length(words[at]) + 2);
    }
    const auto best = std::ranges::max_element(gains) - gains.begin();
    if (gains[best] == 0) break;
    for (const std::size_t rival : ruled_out[best]) weights[rival] = 0;
    chosen.push_back(words[best]);
  }
  return chosen;
}

Words shortest_words_of(const HypothesisPool& pool, Random& random) {
  if (!param::use_shortest_words) return {};
  return uncovered(first_words(pool, pool.facts().depth + 1, random), pool);
}

Words longer_words_of(const HypothesisPool& pool, int count, Random& random) {
  const auto slices = filled_slices(pool);
  Words words;
  while (param::use_longer_words && std::ssize(words) < count && !slices.empty()) {
    const auto from_end = random.below(std::min<std::size_t>(3, slices.size()));
    words.push_back(draw(pool, slices[slices.size() - 1 - from_end], random));
  }
  return uncovered(std::move(words), pool);
}

// Each has the most runs, for its length, that neither a known word nor an earlier one of these has.
Words odd_words_of(const HypothesisPool& pool, int most, Random& random) {
  const auto slices = filled_slices(pool);
  if (!param::use_odd_words || slices.empty()) return {};
  Words words;
  while (std::ssize(words) < param::words_in_sight) words.push_back(draw(pool, random.pick(slices), random));
  words = uncovered(std::move(words), pool);
  Runs runs(pool.examples());
  Words chosen;
  while (std::ssize(chosen) < most && !words.empty()) {
    const Word& oddest = runs.oddest(words);
    if (runs.strange_in(oddest) == 0) break;
    runs.add(chosen.emplace_back(oddest));
  }
  return chosen;
}

Task<Words> near_misses(const HypothesisPool& pool, int most, Runtime& runtime) {
  Words misses;
  if (!param::use_near_misses) co_return misses;
  Words known = first_words(pool, pool.facts().depth, runtime.random);
  known.insert(known.end(), pool.examples().begin(), pool.examples().end());
  Parser parser(pool.guess().grammar);
  for (const Word& word : co_await likely_words(std::move(known), pool.assumed_depth(), runtime)) {
    if (std::ssize(misses) == most) break;
    if (!pool.transcript().covers(word) && !co_await parser.read(word, runtime)) misses.push_back(word);
  }
  co_return misses;
}

Words in_turns(std::initializer_list<const Words*> sources, int most) {
  Words words;
  const auto is_new = [&](const Word& word) { return !std::ranges::contains(words, word); };
  for (int lap = 0; lap < most; ++lap) {
    for (const Words* source : sources) {
      const auto found = std::ranges::find_if(*source, is_new);
      if (found != source->end() && std::ssize(words) < most) words.push_back(*found);
    }
  }
  return words;
}

}  // namespace covergram::query
