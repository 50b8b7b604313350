#include "language/deep_compare.hpp"

#include <catch2/catch_test_macros.hpp>

#include "reference/naive.hpp"
#include "reference/notation.hpp"

namespace covergram {
namespace {

DeepComparison compared(const Grammar& tested, const Grammar& target, Work budget = kComparisonWork) {
  Runtime runtime;
  const DeepComparison found = compare_deeply(tested, target, budget, runtime).finish();
  CHECK(runtime.spent() < budget + budget / 2 + 100'000);
  return found;
}

// Only the trees of at most so many levels.
Grammar cut_off(const Grammar& grammar, int levels) {
  const int variables = variable_count(grammar);
  Grammar layered;
  for (int level = 0; level < levels; ++level) {
    for (Rule rule : grammar.rules) {
      rule.head += level * variables;
      for (Symbol& symbol : rule.body) symbol -= is_variable(symbol) ? (level + 1) * variables : 0;
      layered.rules.push_back(rule);
    }
  }
  return layered;
}

void check_witness(const std::optional<Word>& witness, const Grammar& has, const Grammar& lacks) {
  Words only;
  std::ranges::set_difference(reference::language(has, 5), reference::language(lacks, 5),
                              std::back_inserter(only), Shortlex{});
  if (!only.empty()) {
    REQUIRE(witness == only.front());
  } else if (witness && length(*witness) < 30) {
    REQUIRE(reference::accepts(has, *witness));
    REQUIRE_FALSE(reference::accepts(lacks, *witness));
  }
}

TEST_CASE("the missing and the surplus word are each the reference's first") {
  Random random(1);
  for (int turn = 0; turn < 200; ++turn) {
    const Grammar target = reference::random_grammar(random, u"ab", 1 + turn % 3, 3 + turn % 5);
    Grammar tested = target;
    tested.rules[random.below(tested.rules.size())] = reference::random_grammar(random, u"ab", 2, 3).rules[2];
    INFO(reference::text(tested) << " against " << reference::text(target));
    const DeepComparison found = compared(tested, target, 100'000);
    check_witness(found.missing, target, tested);
    check_witness(found.surplus, tested, target);
  }
}

TEST_CASE("a recursion that stops too soon is found, past the words that can all be compared") {
  for (const char* text : {"S -> aSa | bSb | cSc | dSd | ε", "S -> SS | (S) | [S] | {S} | <S> | x"}) {
    const Grammar whole = reference::grammar(text);
    const Grammar shallow = cut_off(whole, 14);
    const DeepComparison found = compared(shallow, whole);
    REQUIRE(found.missing);
    CHECK(length(*found.missing) > found.depth);
    CHECK_FALSE(reference::accepts(shallow, *found.missing));
    CHECK_FALSE(found.surplus);
    CHECK(compared(whole, shallow).surplus);
  }
}

TEST_CASE("two shapes of one language are the same, far and on longer words") {
  const DeepComparison found =
      compared(reference::grammar("S -> SS | (S) | [S] | ε"), reference::grammar("S -> (S)S | [S]S | ε"));
  CHECK(found.same());
  CHECK(found.depth >= 12);
  CHECK(found.sampled >= 30);
  CHECK(found.longest > found.depth);
}

TEST_CASE("grammars whose shortest words are astronomical are compared at once") {
  Grammar doubling{{{60, {'a'}}, {60, {}}}};
  for (Variable head = 0; head < 60; ++head) doubling.rules.push_back({head, Body(2, symbol_of(head + 1))});
  CHECK(compared(doubling, reference::grammar("S -> aS | ε")).same());
  doubling.rules.erase(doubling.rules.begin() + 1);
  CHECK(compared(doubling, reference::grammar("S -> aS | a")).missing == u"a");
}

}  // namespace
}  // namespace covergram
