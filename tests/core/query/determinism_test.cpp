#include "query/la/determinism.hpp"

#include <catch2/catch_test_macros.hpp>
#include <numeric>

#include "grammar/order.hpp"
#include "reference/naive.hpp"
#include "reference/notation.hpp"

namespace covergram::query {
namespace {

Determinism checked(const Grammar& grammar, int depth) {
  Runtime runtime;
  return check_determinism(grammar, depth, runtime).finish();
}

// The definition, for one variable and one way to cut a word.
bool is_witness(const Grammar& grammar, const Witness& witness) {
  const auto& [variable, before, after, word] = witness;
  Grammar marked = grammar;
  marked.rules.push_back({variable, {'#'}});
  std::vector<Variable> names(variable_count(grammar));
  std::iota(names.begin(), names.end(), 0);
  std::swap(names[kStart], names[variable]);
  return reference::accepts(grammar, before + word + after) &&
         reference::accepts(marked, before + u'#' + after) &&
         !reference::accepts(renamed(grammar, names), word);
}

bool has_witness_in(const Grammar& grammar, const Word& word) {
  for (Variable variable = 0; variable < variable_count(grammar); ++variable) {
    for (std::size_t from = 0; from < word.size(); ++from) {
      for (std::size_t to = from + 1; to <= word.size(); ++to) {
        if (is_witness(grammar,
                       {variable, word.substr(0, from), word.substr(to), word.substr(from, to - from)}))
          return true;
      }
    }
  }
  return false;
}

TEST_CASE("the paper's grammar of aⁿcbⁿ is c-deterministic") {
  const Determinism found = checked(reference::grammar("S -> AC | c; A -> a; B -> b; C -> SB"), 21);
  CHECK_FALSE(found.witness);
  CHECK(found.checked == 21);
}

TEST_CASE("arithmetic is not: a)+(a fits between brackets") {
  const Grammar arithmetic = reference::grammar("S -> a | (S) | S+S | S*S");
  CHECK_FALSE(checked(arithmetic, 6).witness);
  const Witness witness = checked(arithmetic, 9).witness.value();
  CHECK(witness.before + u'|' + witness.word + u'|' + witness.after == u"(|a)*(a|)");
}

TEST_CASE("with too many words the check says how far it went") {
  const Determinism found = checked(reference::grammar("S -> a | b | c | d | e | f | g | h | SS"), 40);
  CHECK_FALSE(found.witness);
  CHECK(found.checked >= 4);
  CHECK(found.checked < 40);
}

TEST_CASE("a witness is found exactly when the definition has one") {
  Random random(5);
  int witnesses = 0;
  for (int turn = 0; turn < 150; ++turn) {
    const Grammar grammar = reference::random_grammar(random, u"ab", 3, 5);
    CAPTURE(reference::text(grammar));
    const Words words = reference::language(grammar, 4);
    const auto first =
        std::ranges::find_if(words, [&](const Word& word) { return has_witness_in(grammar, word); });
    const auto witness = checked(grammar, 4).witness;
    REQUIRE(witness.has_value() == (first != words.end()));
    if (!witness) continue;
    CHECK(is_witness(grammar, *witness));
    CHECK(witness->before + witness->word + witness->after == *first);
    ++witnesses;
  }
  CHECK(witnesses > 10);
}

}  // namespace
}  // namespace covergram::query
