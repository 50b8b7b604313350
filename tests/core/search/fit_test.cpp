#include <catch2/catch_test_macros.hpp>

#include "searching.hpp"

namespace covergram {
namespace {

Grammar fitted(std::string_view accepted) {
  return searched({.accepted = reference::words(accepted)}, within(30'000'000)).grammar;
}

TEST_CASE("a few expressions give the arithmetic language") {
  const Grammar grammar = fitted("a a+a a*a (a) ((a)) a+a*a (a+a)*a a*(a+a) a+(a*a)");
  INFO(reference::text(grammar));
  CHECK(same_words(grammar, "S -> a | (S) | S+S | S*S", 7));
}

TEST_CASE("examples alone do not give every string") {
  CHECK(reference::text(fitted("ab aabb aaaabbbb")) == "S -> ab | aSb");
  CHECK(same_words(fitted("aa aaaa aaaaaa aaaaaaaaaa"), "S -> aa | aaS", 12));
  CHECK(same_words(fitted("ab aab bab abab bbab babaab"), "S -> ab | aS | bS", 8));
}

TEST_CASE("a smaller grammar that generates far more loses") {
  constexpr auto kNestedMirror = "S -> aSa | aTa; T -> c | bTb";
  Sample sample{.accepted = reference::language(reference::grammar(kNestedMirror), 13)};
  sample.accepted.erase(sample.accepted.begin() + 4);
  CHECK(same_words(searched(sample, within(30'000'000)).grammar, kNestedMirror, 15));
}

Word random_brackets(Random& random, int pairs) {
  Word word;
  while (pairs-- > 0) word.insert(random.below(word.size() + 1), u"()");
  return word;
}

TEST_CASE("balanced brackets are found from words of 30 symbols and more") {
  Random random(9);
  Sample sample;
  for (int turn = 0; turn < 50; ++turn) {
    sample.accepted.push_back(random_brackets(random, 15 + random.below(6)));
    Word miss = random_brackets(random, 15 + random.below(6));
    miss.erase(random.below(miss.size()), 1);
    sample.rejected.push_back(miss);
  }
  put_in_order(sample.accepted);
  put_in_order(sample.rejected);
  CHECK(same_words(searched(sample, within(40'000'000)).grammar, "S -> () | (S) | SS", 10));
}

}  // namespace
}  // namespace covergram
