#include "grammar/forms.hpp"

#include <catch2/catch_test_macros.hpp>

#include "reference/forms.hpp"
#include "reference/naive.hpp"
#include "reference/notation.hpp"

namespace covergram {
namespace {

Words nonempty_words(const Grammar& grammar) {
  Words words = reference::language(grammar, 5);
  std::erase(words, Word());
  return words;
}

TEST_CASE("Chomsky form has the same words but the empty one, which can be added back") {
  Random random(3);
  for (int turn = 0; turn < 150; ++turn) {
    const Grammar grammar = reference::random_grammar(random, u"ab", 3, 6);
    INFO(reference::text(grammar));
    const auto formed = to_chomsky(grammar);
    REQUIRE(formed);
    Words words = nonempty_words(grammar);
    CHECK(reference::language(*formed, 5) == words);
    words.insert(words.begin(), Word());
    CHECK(reference::language(with_empty_word(*formed), 5) == words);
    CHECK(reference::is_chomsky(with_empty_word(*formed)));
  }
}

TEST_CASE("Greibach form has the same words for any lead, and is rarely given up") {
  Random random(4);
  int converted = 0;
  for (int turn = 0; turn < 150; ++turn) {
    const Grammar grammar = reference::random_grammar(random, u"ab", 2, 4);
    const int lead = 1 + random.below(2);
    INFO(reference::text(grammar) << " with lead " << lead);
    const auto formed = to_greibach(grammar, lead);
    if (!formed) continue;
    ++converted;
    CHECK(reference::language(*formed, 5) == nonempty_words(grammar));
    CHECK(reference::is_greibach(*formed, lead));
  }
  CHECK(converted >= 135);
}

TEST_CASE("left recursion is no obstacle to Greibach form") {
  const Grammar sums = reference::grammar("S -> A | S+A; A -> a | A*a");
  const auto formed = to_greibach(sums, 1);
  REQUIRE(formed);
  CHECK(reference::is_greibach(*formed, 1));
  CHECK(reference::language(*formed, 7) == reference::language(sums, 7));
}

}  // namespace
}  // namespace covergram
