#include "language/random_words.hpp"

#include <catch2/catch_test_macros.hpp>
#include <map>

#include "reference/naive.hpp"
#include "reference/notation.hpp"

namespace covergram {
namespace {

TEST_CASE("every kind of random word is in the language, and every word can be drawn") {
  Random random(1);
  Runtime runtime;
  for (int turn = 0; turn < 200; ++turn) {
    const Grammar grammar = reference::random_grammar(random, u"ab", 1 + turn % 4, 3 + turn % 6);
    INFO(reference::text(grammar));
    RandomWords words(grammar, random, runtime);
    const Words all = reference::language(grammar, 3);
    REQUIRE((all.empty() || words.deep(2)));
    for (const auto& word : {words.deep(2), words.through(turn % 3), words.of_length(turn % 7)}) {
      if (word && length(*word) < 20) REQUIRE(reference::accepts(grammar, *word));
    }
    Words drawn = draw_words(grammar, 100, 0, 3, turn, runtime).finish().value();
    put_in_order(drawn);
    REQUIRE(drawn == all);
  }
}

TEST_CASE("an unambiguous grammar's words of a length are equally likely") {
  Random random(2);
  Runtime runtime;
  const Grammar balanced = reference::grammar("S -> aSbS | ε");
  RandomWords words(balanced, random, runtime);
  std::map<Word, int> times;
  for (int turn = 0; turn < 14'000; ++turn) ++times[words.of_length(8).value()];
  CHECK(times.size() == 14);
  for (const auto& [word, count] : times) CHECK(std::abs(count - 1000) < 120);
}

TEST_CASE("words can be drawn where their number outgrows a double") {
  Runtime runtime;
  const Grammar any = reference::grammar("S -> AS | ε; A -> a | b | c | d | e");
  const Word word = draw_words(any, 1, 1000, 1000, 1, runtime).finish().value().at(0);
  CHECK(length(word) == 1000);
  CHECK(std::abs(std::ranges::count(word, u'e') - 200) < 50);
}

}  // namespace
}  // namespace covergram
