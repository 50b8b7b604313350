#include "query/la/condense.hpp"

#include <catch2/catch_test_macros.hpp>

#include "grammar/simplify.hpp"
#include "lessons.hpp"

namespace covergram::query {
namespace {

TEST_CASE("a rule goes if the others derive it, or derive each of its cases") {
  Runtime runtime;
  const auto condensed = [&](const char* text) {
    return reference::text(condense(reference::grammar(text), runtime).finish());
  };
  CHECK(condensed("S -> c | acb | aSb") == reference::text(reference::grammar("S -> c | aSb")));
  CHECK(condensed("S -> c | aA | Bb; A -> Sb; B -> aS") ==
        reference::text(reference::grammar("S -> c | aSb")));
}

TEST_CASE("condensing keeps the words of random grammars without empty right sides") {
  Random random(3);
  Runtime runtime;
  int shortened = 0;
  for (int turn = 0; turn < 300; ++turn) {
    Grammar grammar = reference::random_grammar(random, u"ab", 3, 12);
    std::erase_if(grammar.rules, [](const Rule& rule) { return rule.body.empty(); });
    CAPTURE(reference::text(grammar));
    const Grammar condensed = condense(grammar, runtime).finish();
    CHECK(differences(condensed, grammar, 6).empty());
    shortened += size(condensed) < size(simplify(grammar)) ? 1 : 0;
  }
  CHECK(shortened > 20);
}

}  // namespace
}  // namespace covergram::query
