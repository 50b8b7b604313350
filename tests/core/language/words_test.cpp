#include "language/words.hpp"

#include <catch2/catch_test_macros.hpp>

#include "language/check.hpp"
#include "language/compare.hpp"
#include "reference/naive.hpp"
#include "reference/notation.hpp"

namespace covergram {
namespace {

Listing listed(const Grammar& grammar, WordRange range) {
  Runtime runtime;
  return list_words(grammar, range, runtime).finish();
}

std::optional<Difference> first_difference(const Words& generated, const Words& wanted) {
  Words either;
  std::ranges::set_symmetric_difference(generated, wanted, std::back_inserter(either), Shortlex{});
  if (either.empty()) return std::nullopt;
  return Difference{either.front(), std::ranges::count(generated, either.front()) == 1};
}

Grammar with_one_rule_changed(Grammar grammar, Random& random) {
  grammar.rules[random.below(grammar.rules.size())].body =
      reference::random_grammar(random, u"abc", variable_count(grammar), 1).rules.front().body;
  return grammar;
}

TEST_CASE("words are the reference's, from any length and with any limit") {
  Random random(1);
  for (int turn = 0; turn < 400; ++turn) {
    const Grammar grammar = reference::random_grammar(random, u"abc", 1 + turn % 4, 3 + turn % 7);
    INFO(reference::text(grammar));
    Words expected = reference::language(grammar, 5);
    REQUIRE(listed(grammar, {.depth = 5}).words == expected);
    const WordRange range{.from = random.below(6), .depth = 5, .limit = random.below(8)};
    std::erase_if(expected, [&](const Word& word) { return length(word) < range.from; });
    expected.resize(std::min<std::size_t>(expected.size(), range.limit));
    REQUIRE(listed(grammar, range).words == expected);
  }
}

TEST_CASE("the first few of astronomically many words") {
  const Grammar palindromes = reference::grammar("S -> aSa | bSb | ε");
  const Word half(99, u'a');
  CHECK(listed(palindromes, {.from = 200, .depth = 1000, .limit = 2}).words ==
        Words{half + u"aa" + half, half + u"bb" + half});
}

TEST_CASE("a list that would not fit in memory says so") {
  const Listing listing = listed(reference::grammar("S -> aS | bS | ε"), {.from = 40, .depth = 50});
  CHECK(listing.exhausted);
  CHECK(listing.words.empty());
}

TEST_CASE("comparison and check find the reference's first difference") {
  Random random(2);
  Runtime runtime;
  int differing = 0;
  for (int turn = 0; turn < 400; ++turn) {
    const Grammar target = reference::random_grammar(random, u"abc", 1 + turn % 3, 4 + turn % 5);
    const Grammar tested = with_one_rule_changed(target, random);
    INFO(reference::text(tested) << " against " << reference::text(target));
    const Sample sample = reference::sample_of(target, 5);
    const auto expected = first_difference(reference::language(tested, 5), sample.accepted);
    const Comparison comparison = compare(tested, target, 5, runtime).finish();
    REQUIRE(comparison.difference == expected);
    REQUIRE(comparison.same_up_to == (expected ? length(expected->word) - 1 : 5));
    REQUIRE(check(tested, sample, runtime).finish() == expected);
    differing += expected ? 1 : 0;
  }
  CHECK(differing > 100);
  CHECK(differing < 390);
}

TEST_CASE("the check parses the labelled words beyond the depth") {
  const Grammar grammar = reference::grammar("S -> ab | aSb");
  const auto checked = [&](const char* accepted, const char* rejected, int depth) {
    Runtime runtime;
    const Sample sample{reference::words(accepted), reference::words(rejected), depth};
    return check(grammar, sample, runtime).finish();
  };
  CHECK_FALSE(checked("ab aaabbb", "ba abab", 3));
  CHECK_FALSE(checked("aabb", "ε", kNoDepth));
  CHECK(checked("ab aaabbb", "", 4) == Difference{u"aabb", true});
  CHECK(checked("ab abab", "aaabbb", 2) == Difference{u"abab", false});
  CHECK(checked("ababab", "aabb", kNoDepth) == Difference{u"aabb", true});
}

TEST_CASE("comparison lists no words, so it reaches lengths with billions of them") {
  Runtime runtime;
  const Grammar brackets = reference::grammar("S -> ab | aSb | SS");
  CHECK(compare(brackets, reference::grammar("S -> aAbA; A -> ε | S"), 50, runtime).finish().same_up_to ==
        50);
  Grammar with_stray = brackets;
  const Word stray = Word(30, u'a') + Word(29, u'b');
  with_stray.rules.push_back({kStart, body_of(stray)});
  CHECK(compare(brackets, with_stray, 70, runtime).finish().difference == Difference{stray, false});
}

TEST_CASE("the check's work is about linear in the sample, with or without a depth") {
  const auto work_for = [](int count, int depth) {
    Random random(3);
    const Sample sample{.accepted = reference::random_words(random, u"abcdefgh", count, 8, 12),
                        .depth = depth};
    Grammar list;
    for (const Word& word : sample.accepted) list.rules.push_back({kStart, body_of(word)});
    Runtime runtime;
    REQUIRE_FALSE(check(list, sample, runtime).finish());
    return runtime.spent();
  };
  for (const int depth : {12, kNoDepth}) CHECK(work_for(10'000, depth) < 13 * work_for(1'000, depth));
}

}  // namespace
}  // namespace covergram
