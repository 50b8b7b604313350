#include "marking/mark.hpp"

#include <catch2/catch_test_macros.hpp>

#include "marking/gaps.hpp"
#include "marking/smaller.hpp"
#include "reference/naive.hpp"
#include "reference/notation.hpp"

namespace covergram::marking {
namespace {

TEST_CASE("every filling of a gap gives the grammar the word") {
  Random random(1);
  Runtime runtime;
  int tried = 0;
  for (int turn = 0; turn < 100; ++turn) {
    const Grammar grammar = reference::random_grammar(random, u"ab", 3, 5);
    const Word word = reference::random_words(random, u"ab", 1, 0, 4).front();
    const GapChart chart = chart_gaps(grammar, word, runtime.spent() + kComparisonWork, runtime).finish();
    for (const Rule& rule : fillings(chart, chart.gaps, 20, runtime)) {
      Grammar filled = grammar;
      filled.rules.push_back(rule);
      INFO(reference::text(filled) << " for " << reference::text(Words{word}));
      REQUIRE(reference::accepts(filled, word));
      ++tried;
    }
  }
  CHECK(tried > 1000);
}

TEST_CASE("a grammar with one rule spoilt is repaired by one edit, to the reference's words") {
  Random random(2);
  int wrong = 0;
  for (int turn = 0; turn < 40; ++turn) {
    const Grammar solution = reference::random_grammar(random, u"ab", 2, 5);
    Grammar answer = solution;
    answer.rules[random.below(5)].body = reference::random_grammar(random, u"ab", 2, 1).rules[0].body;
    if (reference::language(answer, 5) == reference::language(solution, 5)) continue;
    ++wrong;
    INFO(reference::text(answer) << " against " << reference::text(solution));
    Runtime runtime;
    const Marks marks = mark(answer, solution, {}, true, runtime).finish();
    REQUIRE(marks.repair);
    REQUIRE(marks.repair->edits.size() == 1);
    CHECK(reference::language(marks.repair->grammar, 7) == reference::language(solution, 7));
    CHECK(EditedGrammar(answer).after(marks.repair->edits[0]).grammar() == marks.repair->grammar);
    CHECK(marks.fault->rule == marks.repair->edits[0].rule);
  }
  CHECK(wrong >= 15);
}

TEST_CASE("a smaller grammar has the same words, also where the first words mislead") {
  Runtime runtime;
  const Grammar chomsky = reference::grammar("S -> AB | AC | SS; C -> SB; A -> a; B -> b");
  const Smaller found = find_smaller(chomsky, runtime).finish().value();
  CHECK(size(found.grammar) <= 10);
  CHECK(reference::language(found.grammar, 10) == reference::language(chomsky, 10));

  const Grammar bounded = reference::grammar("S -> BBB; B -> AAAA; A -> a | b | ε");
  const auto other = find_smaller(bounded, runtime).finish();
  CHECK((!other || !reference::accepts(other->grammar, Word(13, u'a'))));
}

}  // namespace
}  // namespace covergram::marking
