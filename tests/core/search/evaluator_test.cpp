#include "search/evaluate/evaluator.hpp"

#include <algorithm>
#include <catch2/catch_test_macros.hpp>

#include "reference/naive.hpp"
#include "reference/notation.hpp"

namespace covergram {
namespace {

// How many accepted words the grammar generates; -1 if it generates more wrong words than are tolerated.
int expected_cover(const Grammar& grammar, const Sample& sample, int tolerance) {
  const auto generated = [&](const Word& word) { return reference::accepts(grammar, word); };
  const auto is_rejected = [&](const Word& word) { return label(sample, word) == false; };
  if (std::ranges::any_of(sample.rejected, generated)) return -1;
  if (sample.depth >= 0 &&
      std::ranges::count_if(reference::language(grammar, sample.depth), is_rejected) > tolerance)
    return -1;
  return static_cast<int>(std::ranges::count_if(sample.accepted, generated));
}

int cover(const std::optional<Evaluation>& evaluation) { return evaluation ? evaluation->covered : -1; }

// Mostly accepted words, so that many random grammars are sound.
Sample random_sample(Random& random, int depth) {
  Sample sample{.depth = depth};
  for (const Word& word : reference::random_words(random, u"ab", 150, 0, 6)) {
    if (random.below(20) > 0) {
      sample.accepted.push_back(word);
    } else if (length(word) > depth) {
      sample.rejected.push_back(word);
    }
  }
  return sample;
}

TEST_CASE("the evaluator agrees with the reference, from scratch and one rule at a time") {
  Random random(5);
  int extended = 0;
  for (int turn = 0; turn < 250; ++turn) {
    const Sample sample = random_sample(random, random.below(6) - 1);
    const int tolerance = random.below(3);
    Runtime runtime;
    Evaluator evaluator(sample, {.tolerance = {tolerance}}, runtime);
    Grammar grammar = reference::random_grammar(random, u"ab", 2, 3);
    INFO(reference::text(grammar) << " at depth " << sample.depth);
    const Draft base = *Draft::of(grammar);
    const int covered = cover(evaluator.evaluate(base));
    REQUIRE(covered == expected_cover(grammar, sample, tolerance));
    if (covered < 0) continue;

    evaluator.adopt(base);
    for (const Rule& rule : reference::random_grammar(random, u"ab", 2, 3).rules) {
      grammar.rules.push_back(rule);
      CHECK(cover(evaluator.evaluate_extension(*Draft::of(grammar))) ==
            expected_cover(grammar, sample, tolerance));
      grammar.rules.pop_back();
      ++extended;
    }
  }
  CHECK(extended > 200);
}

TEST_CASE("labelled words of the greatest length are parsed") {
  const Word longest = Word(kLongestSearched / 2, u'a') + u'c' + Word(kLongestSearched / 2, u'b');
  const Sample sample{.accepted = {longest}, .rejected = {longest.substr(1) + u'b'}};
  Runtime runtime;
  Evaluator evaluator(sample, {}, runtime);
  CHECK(cover(evaluator.evaluate(*Draft::of(reference::grammar("S -> c | aSb")))) == 1);
  CHECK(cover(evaluator.evaluate(*Draft::of(reference::grammar("S -> c | aS | Sb")))) == -1);
}

}  // namespace
}  // namespace covergram
