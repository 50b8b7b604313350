#include "search/prepare/compress.hpp"

#include <catch2/catch_test_macros.hpp>

#include "reference/forms.hpp"
#include "searching.hpp"

namespace covergram {
namespace {

Grammar compressed(const Words& words, AutomatonShape shape, Reading reading = Reading::forward) {
  Runtime runtime;
  return compress(words, shape, reading, kWorkPerEffort, runtime).finish();
}

TEST_CASE("compression keeps exactly the words, or all up to the depth") {
  Random random(6);
  for (int turn = 0; turn < 200; ++turn) {
    const Words words = reference::random_words(random, u"abc", 1 + random.below(40), 0, 5);
    const auto reading = turn % 2 == 0 ? Reading::forward : Reading::backward;
    const bool empty_rules = random.below(2) == 0;
    INFO(reference::text(words));
    CHECK(reference::language(compressed(words, {.empty_rules = empty_rules}, reading), 8) == words);
    CHECK(reference::language(compressed(words, {1, 5, empty_rules}, reading), 5) == words);
  }
}

TEST_CASE("an automaton with a stride is in Greibach form") {
  Random random(7);
  for (int lead = 1; lead <= 4; ++lead) {
    const Words words = reference::random_words(random, u"ab", 30, 0, 7);
    Runtime runtime;
    const Grammar grammar = automaton_grammar(words, {.stride = lead}, runtime).finish();
    CHECK(reference::is_greibach(grammar, lead));
    CHECK(reference::language(grammar, 8) == words);
  }
}

TEST_CASE("the cover automaton of a regular language's words has its loops") {
  constexpr auto kMultiplesOfFive =
      "S -> ε | 0S | 1A; A -> 0B | 1C; B -> 0D | 1S; C -> 0A | 1B; D -> 0C | 1D";
  const Grammar cover = compressed(sample_of(kMultiplesOfFive, 7).accepted, {1, 7, true});
  CHECK(same_words(cover, kMultiplesOfFive, 10));
}

TEST_CASE("a long repetition takes few symbols") {
  const Word word = Word(500, u'a') + Word(500, u'b');
  const Grammar grammar = searched({.accepted = {word}, .depth = 1000}, {}).grammar;
  CHECK(reference::language(grammar, 1000) == Words{word});
  CHECK(size(grammar) < 70);
}

}  // namespace
}  // namespace covergram
