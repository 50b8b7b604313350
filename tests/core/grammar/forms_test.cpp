#include "grammar/forms.hpp"

#include <catch2/catch_test_macros.hpp>
#include <numeric>

#include "grammar/order.hpp"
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

// The grammar of what one variable derives.
Grammar starting_at(Grammar grammar, Variable variable) {
  std::vector<Variable> names(std::max(variable_count(grammar), variable + 1));
  std::iota(names.begin(), names.end(), 0);
  std::swap(names[kStart], names[variable]);
  return renamed(std::move(grammar), names);
}

TEST_CASE("a conversion for people keeps the empty word, and what each remaining variable stands for") {
  Random random(5);
  for (int turn = 0; turn < 300; ++turn) {
    const Grammar grammar = reference::random_grammar(random, u"ab", 3, 6);
    const bool chomsky = turn % 2 == 0;
    const TextbookForm form = chomsky ? TextbookForm::chomsky : TextbookForm::greibach;
    INFO(reference::text(grammar) << (chomsky ? " to Chomsky form" : " to Greibach form"));
    CHECK(!rule_outside(grammar, TextbookForm::chomsky) == reference::is_chomsky(grammar));
    const auto [formed, new_start] = convert(grammar, form).value();
    CHECK_FALSE(rule_outside(formed, form));
    CHECK(reference::language(formed, 4) == reference::language(grammar, 4));
    for (Variable old = 0; old < variable_count(grammar); ++old) {
      const Words words = nonempty_words(starting_at(formed, old + (new_start ? 1 : 0)));
      if (!words.empty()) CHECK(words == nonempty_words(starting_at(grammar, old)));
    }
  }
}

TEST_CASE("a long right side of optional symbols is converted, and one past all bounds is given up") {
  Grammar optional = reference::grammar("A -> a | ε");
  optional.rules.push_back({kStart, Body(40, symbol_of(1))});
  CHECK(convert(optional, TextbookForm::chomsky));
  optional.rules.back().body.resize(20'000, symbol_of(1));
  CHECK_FALSE(convert(optional, TextbookForm::chomsky));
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
