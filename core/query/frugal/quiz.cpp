#include "query/frugal/quiz.hpp"

#include <algorithm>
#include <array>
#include <cmath>

#include "query/misses.hpp"

namespace covergram::query {
namespace {

constexpr int kLeastQuestions = 12;
constexpr int kMostQuestions = 45;
constexpr double kQuestionsPerSymbol = 0.8;
constexpr double kQuestionsForDensity = 24;
constexpr double kDense = 0.3;
constexpr int kShortestWords = 100;

// 2 to the power of minus the bits, linear between whole numbers.
double weight_of(double bits) {
  return std::ldexp(1 - ((bits - std::floor(bits)) / 2), -static_cast<int>(std::floor(bits)));
}

// For each rival, a word of each of the first two lengths at which it differs.
Words differences(const HypothesisPool& pool) {
  const auto& own = pool.guess().slices;
  Words words;
  for (const Hypothesis& rival : pool.rivals()) {
    for (std::size_t at = 0, found = 0; at < own.size() && found < 2; ++at) {
      if (rival.slices[at] == own[at]) continue;
      words.push_back(pool.sets().first_difference(rival.slices[at], own[at]));
      ++found;
    }
  }
  put_in_order(words);
  std::erase_if(words, [&](const Word& word) { return pool.transcript().covers(word); });
  return words;
}

// A greedy cover: each word rules out the most weight, for its length, of the rivals that are left.
Words separating_words(const HypothesisPool& pool, int most) {
  const auto& rivals = pool.rivals();
  const Words words = differences(pool);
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
  for (const Hypothesis& rival : rivals) weights.push_back(weight_of(rival.bits - rivals.front().bits));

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

// Those of one length in random order.
Words shortest_words_of(const HypothesisPool& pool, Random& random) {
  Words words;
  for (const WordSet slice : pool.guess().slices) {
    for (int place = 0; place < pool.sets().count(slice) && std::ssize(words) < kShortestWords; ++place) {
      words.push_back(pool.sets().word(slice, place));
    }
  }
  random.shuffle(words);
  std::ranges::stable_sort(words, {}, [](const Word& word) { return word.size(); });
  return words;
}

// From the three longest lengths in sight. If a guess generates too much, most of those words are wrong.
Words random_words_of(const HypothesisPool& pool, int count, Random& random) {
  auto slices = pool.guess().slices;
  std::erase(slices, WordSet::nothing);
  Words words;
  while (std::ssize(words) < count && !slices.empty()) {
    const WordSet slice = slices[slices.size() - 1 - random.below(std::min<std::size_t>(3, slices.size()))];
    words.push_back(pool.sets().word(slice, random.below(pool.sets().count(slice))));
  }
  return words;
}

}  // namespace

int quiz_length(const HypothesisPool& pool, int refutations) {
  const double more =
      (kQuestionsPerSymbol * size(pool.guess().grammar)) + (kQuestionsForDensity * pool.density());
  return std::min(kMostQuestions, kLeastQuestions + static_cast<int>(more) + refutations);
}

Task<Words> quiz_round(const HypothesisPool& pool, int questions, Runtime& runtime) {
  Words round;
  if (questions <= 0) co_return round;
  const Transcript& transcript = pool.transcript();
  const Words separating = separating_words(pool, questions);
  const Words shortest = shortest_words_of(pool, runtime.random);
  const Words longer = random_words_of(pool, questions, runtime.random);
  const Words misses =
      co_await near_misses(pool.guess().grammar, shortest, transcript,
                           {.most = questions, .assumed_depth = pool.assumed_depth()}, runtime);
  // Who sets every second question. A dense guess has few near misses, and its faults are exceptions.
  const auto turns = pool.density() > kDense ? std::array{&shortest, &shortest, &shortest, &longer}
                                             : std::array{&longer, &shortest, &misses, &separating};
  const auto take_from = [&](const Words& source) {
    const auto fresh = std::ranges::find_if(source, [&](const Word& word) {
      return !transcript.covers(word) && !std::ranges::contains(round, word);
    });
    if (fresh != source.end() && std::ssize(round) < questions) round.push_back(*fresh);
  };
  for (int lap = 0; lap < questions; ++lap) {
    for (const Words* source : turns) {
      take_from(separating);
      take_from(*source);
    }
  }
  co_return round;
}

}  // namespace covergram::query
