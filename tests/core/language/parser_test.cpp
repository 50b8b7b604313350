#include "language/parser.hpp"

#include <catch2/catch_test_macros.hpp>
#include <set>

#include "language/needs.hpp"
#include "language/trees.hpp"
#include "reference/naive.hpp"
#include "reference/notation.hpp"

namespace covergram {
namespace {

Parse parsed(const Grammar& grammar, WordView word, int most_trees) {
  Runtime runtime;
  return parse(grammar, word, most_trees, runtime).finish();
}

// Replays the tree from one node on, and checks its heads and spans.
void spell(const Grammar& grammar, const Tree& tree, std::size_t& next, Variable head, Word& spelled) {
  const TreeNode node = tree.at(next++);
  REQUIRE(grammar.rules[node.rule].head == head);
  REQUIRE(node.from == length(spelled));
  for (const Symbol symbol : grammar.rules[node.rule].body) {
    if (is_variable(symbol)) {
      spell(grammar, tree, next, variable_of(symbol), spelled);
    } else {
      spelled += static_cast<Terminal>(symbol);
    }
  }
  REQUIRE(node.to == length(spelled));
}

TEST_CASE("membership is the reference's, whatever was parsed before") {
  Random random(1);
  Runtime runtime;
  int accepted = 0;
  for (int turn = 0; turn < 400; ++turn) {
    const Grammar grammar = reference::random_grammar(random, u"ab", 1 + turn % 4, 3 + turn % 7);
    const Words language = reference::language(grammar, 6);
    Words words = reference::random_words(random, u"ab", 60, 0, 6);
    if (turn % 2 == 0) random.shuffle(words);
    Parser parser(grammar);
    for (const Word& word : words) {
      INFO(reference::text(grammar) << " on " << reference::text(Words{word}));
      const bool expected = std::ranges::binary_search(language, word, Shortlex{});
      REQUIRE(parser.accepts(word, runtime) == expected);
      accepted += expected ? 1 : 0;
    }
  }
  CHECK(accepted > 1000);
}

TEST_CASE("words that span many blocks of origins") {
  Runtime runtime;
  Parser equal(reference::grammar("S -> ε | SS | aSb | bSa"));
  Random random(2);
  Word word = Word(150, u'a') + Word(150, u'b');
  for (int turn = 0; turn < 5; ++turn) {
    CHECK(equal.accepts(word, runtime));
    CHECK_FALSE(equal.accepts(word.substr(1) + (word[0] == u'a' ? u'b' : u'a'), runtime));
    random.shuffle(word);
  }
}

TEST_CASE("right recursion takes linear work") {
  Runtime runtime;
  CHECK(Parser(reference::grammar("S -> aS | ε")).accepts(Word(1000, u'a'), runtime));
  CHECK(runtime.spent() < 200 * 1000);
}

TEST_CASE("every tree derives its word, and none comes twice") {
  Random random(3);
  for (int turn = 0; turn < 200; ++turn) {
    const Grammar grammar = reference::random_grammar(random, u"ab", 1 + turn % 4, 3 + turn % 6);
    for (const Word& word : reference::language(grammar, 4)) {
      INFO(reference::text(grammar) << " on " << reference::text(Words{word}));
      const auto [trees, more] = parsed(grammar, word, 5).found;
      REQUIRE(!trees.empty());
      REQUIRE((!more || trees.size() == 5));
      REQUIRE(std::set(trees.begin(), trees.end()).size() == trees.size());
      for (const Tree& tree : trees) {
        std::size_t next = 0;
        Word spelled;
        spell(grammar, tree, next, kStart, spelled);
        REQUIRE(next == tree.size());
        REQUIRE(spelled == word);
      }
    }
  }
}

TEST_CASE("sums have a Catalan number of trees") {
  const Grammar sums = reference::grammar("S -> a | S+S");
  const Trees all = parsed(sums, u"a+a+a+a+a+a", 42).found;
  CHECK(all.trees.size() == 42);
  CHECK_FALSE(all.more);
  CHECK(parsed(sums, u"a+a+a+a+a+a", 41).found.more);
}

TEST_CASE("a cycle gives endless trees, the one without it first") {
  const Trees found = parsed(reference::grammar("S -> A; A -> S | a"), u"a", 3).found;
  CHECK(found.trees.front() == Tree{{0, 0, 1}, {2, 0, 1}});
  CHECK(found.more);
}

TEST_CASE("a tree too large to spell out is left out") {
  Grammar doubling;
  for (Variable at = 0; at < 40; ++at) doubling.rules.push_back({at, {symbol_of(at + 1), symbol_of(at + 1)}});
  doubling.rules.push_back({40, {}});
  const Parse result = parsed(doubling, u"", 1);
  CHECK_FALSE(result.failure);
  CHECK(result.found.trees.empty());
  CHECK(result.found.more);
}

TEST_CASE("a failure names the place and what could have come there") {
  const Grammar grammar = reference::grammar("S -> a | (S) | S+S | S-B; B -> bB");
  const Failure inside = *parsed(grammar, u"(a+)", 1).failure;
  CHECK(inside.at == 3);
  CHECK(inside.expected == u"(a");
  CHECK_FALSE(inside.complete);
  const Failure barren = *parsed(grammar, u"a-b", 1).failure;
  CHECK(barren.at == 1);
  CHECK(barren.expected == u"+");
  CHECK(barren.complete);
  CHECK(parsed(grammar, u"(a", 1).failure->at == 2);
  CHECK(parsed(Grammar{}, u"a", 1).failure->expected.empty());
}

TEST_CASE("a word needs the rules without which the reference loses it") {
  Random random(4);
  Runtime runtime;
  for (int turn = 0; turn < 100; ++turn) {
    const Grammar grammar = reference::random_grammar(random, u"ab", 1 + turn % 3, 3 + turn % 5);
    const Words words = reference::random_words(random, u"ab", 20, 0, 4);
    Needs expected(grammar.rules.size());
    for (int rule = 0; rule < std::ssize(expected); ++rule) {
      Grammar others = grammar;
      others.rules.erase(others.rules.begin() + rule);
      for (int at = 0; at < std::ssize(words); ++at) {
        if (reference::accepts(grammar, words[at]) && !reference::accepts(others, words[at])) {
          expected[rule].push_back(at);
        }
      }
    }
    REQUIRE(find_needs(grammar, words, runtime).finish() == expected);
  }
}

}  // namespace
}  // namespace covergram
