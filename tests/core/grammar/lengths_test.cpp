#include "grammar/lengths.hpp"

#include <catch2/catch_test_macros.hpp>

#include "reference/naive.hpp"
#include "reference/notation.hpp"

namespace covergram {
namespace {

TEST_CASE("shortest words and contexts, with barren and unreachable variables") {
  const Grammar grammar = reference::grammar("S -> aAbb | B; A -> ε | SA; B -> bB; C -> c");
  const auto shortest = shortest_words(grammar);
  CHECK(shortest == std::vector{3, 0, kNever, 1});
  CHECK(shortest_contexts(grammar, shortest) == std::vector{0, 3, kNever, kNever});
}

TEST_CASE("the start's shortest word is as long as the reference's first") {
  Random random(1);
  for (int turn = 0; turn < 200; ++turn) {
    const Grammar grammar = reference::random_grammar(random, u"ab", 3, 5);
    const Words words = reference::language(grammar, 5);
    CHECK(std::min(shortest_words(grammar)[kStart], 6) == (words.empty() ? 6 : length(words.front())));
  }
}

}  // namespace
}  // namespace covergram
