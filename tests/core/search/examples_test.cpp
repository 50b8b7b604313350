// A few words as people type them: the score, the tokens, and the advice.
#include <algorithm>
#include <catch2/catch_test_macros.hpp>

#include "searching.hpp"

namespace covergram {
namespace {

Sample typed(std::string_view accepted, std::string_view rejected = "") {
  return {.accepted = reference::words(accepted),
          .rejected = reference::words(rejected),
          .spelling = {.digits = u"0123456789", .lower = u"abcdefghijklmnopqrstuvwxyz", .brackets = u"()[]"}};
}

Grammar fitted(const Sample& sample) { return searched(sample, within(40'000'000)).grammar; }

// The words that the grammar generates, of these.
std::string generated(const Grammar& grammar, std::string_view candidates) {
  Words words = reference::words(candidates);
  std::erase_if(words, [&](const Word& word) { return !reference::accepts(grammar, word); });
  return reference::text(words);
}

TEST_CASE("a few words give the grammar that was meant, not the smallest") {
  CHECK(reference::text(fitted(typed("() (()) ()() (()()) ((()))"))) == "S -> () | (S) | SS");
  CHECK(same_words(fitted(typed("a b aa aba abba bab baab abbba")), "S -> a | b | aa | bb | aSa | bSb", 9));
}

TEST_CASE("digits become a class, with a width where all examples agree") {
  const Grammar dates = fitted(typed("2024-01-15 2023-12-31 1999-07-04 2027-01-02"));
  CHECK(generated(dates, "1865-06-28 865-06-28 1865-06 1865-06-28-01") == "1865-06-28");
  const Grammar integers = fitted(typed("0 7 42 -3 100 -256 9815"));
  CHECK(generated(integers, "- -71 --3 4-2 20489") == "-71 20489");
}

TEST_CASE("a word that keeps to its place is a keyword, and one that is merely frequent is not") {
  const Grammar grammar = fitted(typed("get:example put:example get:shop put:uni get:mail put:work"));
  CHECK(generated(grammar, "get:home put:x set:example get:") == "put:x get:home");
}

TEST_CASE("a rejected word narrows the class that would generate it") {
  const Sample sample = typed("2024-01-15 2023-12-31 1999-07-04 2027-01-02", "0000-00-00");
  const Grammar grammar = fitted(sample);
  CHECK(reference::agrees(grammar, sample));
  CHECK(reference::accepts(grammar, u"2025-11-13"));
}

TEST_CASE("two letters are an alphabet, and no class") {
  CHECK(reference::text(fitted(typed("ab aabb aaaabbbb"))) == "S -> ab | aSb");
}

TEST_CASE("a mistyped word is doubted and kept") {
  const Sample sample = typed("01 0011 000111 0000111 0000011111");
  const Findings findings = searched(sample, {.budget = 60'000'000});
  CHECK(reference::agrees(findings.grammar, sample));
  REQUIRE(findings.suspects.size() == 1);
  CHECK(findings.suspects[0].word == u"0000111");
  CHECK(reference::text(findings.suspects[0].grammar) == "S -> 01 | 0S1");
}

TEST_CASE("a list with no pattern is called that, and none of its words is doubted") {
  Sample sample = typed("cat dog bird horse mouse whale");
  sample.depth = 5;
  const Findings findings = searched(sample, {.budget = 20'000'000});
  CHECK(findings.only_lists);
  CHECK(findings.suspects.empty());
  CHECK_FALSE(searched(sample_of("S -> ab | aSb", 6), {}).only_lists);
}

TEST_CASE("a grammar is called the smallest only where every smaller one was tried") {
  CHECK(searched(sample_of("S -> ab | aSb", 6), {}).smallest);
  CHECK_FALSE(searched(sample_of("S -> a | (S) | S+S | S*S", 5), {}).smallest);
  CHECK_FALSE(searched(typed("ab aabb aaaabbbb"), {.budget = 5'000'000}).smallest);
  CHECK_FALSE(searched({.accepted = reference::words("ab aabb aaabbb"), .depth = 2}, {}).smallest);
}

TEST_CASE("a guess of every string is challenged with the oddest word that it adds") {
  const Findings findings = searched(typed("ε 0 1 00 01 10 11 001 100 1001 00100 0110011 1010011"), {});
  CHECK(std::ranges::contains(findings.rivals, Word(u"000"), &Rival::word));
}

TEST_CASE("examples with a gap are not complete") {
  CHECK(searched(typed("ab aabb aaabbb"), {.budget = 5'000'000}).complete);
  CHECK_FALSE(searched(typed("ab aabb aaaabbbb"), {.budget = 5'000'000}).complete);
}

}  // namespace
}  // namespace covergram
