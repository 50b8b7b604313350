#include "language/ambiguity.hpp"

#include <catch2/catch_test_macros.hpp>

#include "reference/naive.hpp"
#include "reference/notation.hpp"

namespace covergram {
namespace {

Ambiguity ambiguity_of(const Grammar& grammar, Work budget = 1'000'000) {
  Runtime runtime;
  return find_ambiguity(grammar, budget, runtime).finish();
}

TEST_CASE("the ambiguous word has two trees by a naive count, and no shorter word has") {
  constexpr int kDepth = 5;
  Random random(1);
  int ambiguous = 0;
  for (int turn = 0; turn < 500; ++turn) {
    const Grammar grammar = reference::random_grammar(random, u"ab", 1 + turn % 3, 2 + turn % 5);
    INFO(reference::text(grammar));
    const auto [depth, word, trees] = ambiguity_of(grammar, 50'000);
    REQUIRE((word || depth >= kDepth));
    for (const Word& shorter : reference::language(grammar, std::min(depth, kDepth))) {
      if (length(shorter) <= depth) REQUIRE(reference::count_trees(grammar, shorter) == 1);
    }
    if (!word) continue;
    ++ambiguous;
    REQUIRE(length(*word) == depth + 1);
    REQUIRE(reference::count_trees(grammar, *word) == 2);
    REQUIRE(trees.size() == 2);
    REQUIRE(trees[0] != trees[1]);
  }
  CHECK(ambiguous > 100);
  CHECK(ambiguous < 400);
}

TEST_CASE("the textbook's ambiguities are found, and their cures have none") {
  CHECK(ambiguity_of(reference::grammar("S -> s | ictS | ictSeS")).word == u"ictictses");
  CHECK(ambiguity_of(reference::grammar("S -> a | S+S | S*S")).word->size() == 5);
  for (const char* text : {"S -> A | S+A; A -> B | A*B; B -> a | (S)", "S -> AA; A -> aAb | c"}) {
    const Ambiguity found = ambiguity_of(reference::grammar(text));
    CHECK_FALSE(found.word);
    CHECK(found.depth >= 20);
  }
}

}  // namespace
}  // namespace covergram
