#include "grammar/simplify.hpp"

#include <catch2/catch_test_macros.hpp>

#include "grammar/order.hpp"
#include "reference/naive.hpp"
#include "reference/notation.hpp"

namespace covergram {
namespace {

std::string simplified(std::string_view text) {
  return reference::text(in_reading_order(simplify(reference::grammar(text))));
}

TEST_CASE("simplifying drops useless rules and needless variables") {
  CHECK(simplified("S -> AX | c | D; A -> a; B -> b; X -> SB; D -> dD; E -> e") == "S -> c | aSb");
  CHECK(simplified("S -> A; A -> AA | aAb | ab") == "S -> ab | aSb | SS");
  CHECK(simplified("S -> AcB; A -> a | aA; B -> a | aB") == "S -> AcA; A -> a | aA");
  CHECK(simplified("S -> S").empty());
}

TEST_CASE("simplifying keeps the words and never adds to the size") {
  Random random(2);
  for (int turn = 0; turn < 500; ++turn) {
    const Grammar grammar = reference::random_grammar(random, u"ab", 4, 4 + random.below(5));
    const Grammar simple = in_reading_order(simplify(grammar));
    INFO(reference::text(grammar) << " became " << reference::text(simple));
    CHECK(reference::language(simple, 5) == reference::language(grammar, 5));
    CHECK(size(simple) <= size(grammar));
  }
}

}  // namespace
}  // namespace covergram
