#include <catch2/catch_test_macros.hpp>
#include <catch2/generators/catch_generators.hpp>

#include "reference/forms.hpp"
#include "searching.hpp"

namespace covergram {
namespace {

constexpr auto kMoreAThanB = "S -> a | AS | SA; A -> S | Sb | bS";

std::string cover_of(std::string_view grammar, int depth) {
  return reference::text(searched(sample_of(grammar, depth), within(10'000'000)).grammar);
}

Sample without(Sample sample, std::string_view words) {
  for (const Word& word : reference::words(words)) REQUIRE(std::erase(sample.accepted, word) == 1);
  return sample;
}

TEST_CASE("the languages of Wieczorek's Table 1 come out small and generalise") {
  struct Row {
    const char* grammar;
    int depth;
    std::size_t plain_rules;     // Synapse's, where it has a figure.
    std::size_t greibach_rules;  // The ants' best.
  };
  const Row row =
      GENERATE(Row{"S -> Sb | ab | aSb", 7, 4, 9}, Row{"S -> SS | ab | aSb", 7, 4, 9},
               Row{"S -> Sb | aS | ab", 7, 6, 12}, Row{"S -> AB | BA; A -> a | AS; B -> b | BS", 7, 7, 17},
               Row{"S -> aa | bb | aTa | bTb; T -> S | a | b", 7, 10, 12},
               Row{"S -> AAB | ABA | BAA; A -> b | SA; B -> a | SB", 7, 9, 16}, Row{"S -> b | aSS", 7, 2, 12},
               Row{"S -> AU | TC; A -> a | aA; C -> c | cC; T -> ab | aTb; U -> bc | bUc", 12, 12, 62});
  INFO(row.grammar);
  const Sample sample = sample_of(row.grammar, row.depth);
  const Grammar plain = searched(sample, within(10'000'000)).grammar;
  CHECK(same_words(plain, row.grammar, row.depth + 3));
  CHECK(plain.rules.size() <= row.plain_rules);

  const Grammar greibach =
      searched(sample, {.form = Form::greibach, .budget = 20'000'000, .advise = false}).grammar;
  CHECK(reference::agrees(greibach, sample));
  CHECK(reference::is_greibach(greibach, 1));
  CHECK(greibach.rules.size() <= row.greibach_rules);
}

TEST_CASE("results read as in a textbook") {
  CHECK(cover_of("S -> ab | aSb | SS", 8) == "S -> ab | aSb | SS");
  CHECK(cover_of("S -> S+S | S*S | (S) | a", 7) == "S -> a | (S) | S*S | S+S");
  CHECK(cover_of("S -> AB | BA; A -> a | AS; B -> b | BS", 7) == "S -> ab | ba | aSb | bSa | SS");
  CHECK(cover_of("S -> A); A -> ( | AS", 8).starts_with("S -> () | (A); A -> S | "));
}

TEST_CASE("a finite language is factored") {
  constexpr auto kClock =
      "S -> H:FD; H -> AD | 2B; A -> 0 | 1; B -> A | 2 | 3; F -> B | 4 | 5; D -> F | 6 | 7 | 8 | 9";
  const Grammar grammar = searched(sample_of(kClock, 5), within(60'000'000)).grammar;
  CHECK(same_words(grammar, kClock, 5));
  CHECK(size(grammar) <= 45);
}

TEST_CASE("forgotten words are named, and the cover stays exact") {
  const char* forgotten = GENERATE("aaaab", "aaaab baaba", "aaba aaaab babaa");
  const Sample sample = without(sample_of(kMoreAThanB, 5), forgotten);
  const Findings findings = searched(sample, {.budget = 100'000'000});
  CHECK(reference::agrees(findings.grammar, sample));
  REQUIRE(findings.omission);
  CHECK(findings.omission->likely);
  CHECK(reference::text(findings.omission->words) == forgotten);
  CHECK(same_words(findings.omission->grammar, kMoreAThanB, 8));
}

TEST_CASE("a whole sample raises no alarm, and a slight gain only a question") {
  const auto alarm = searched(sample_of(kMoreAThanB, 5), {}).omission;
  CHECK_FALSE((alarm && alarm->likely));

  const auto question = searched(without(sample_of("S -> () | (S) | SS", 6), "()(())"), {}).omission;
  REQUIRE(question);
  CHECK_FALSE(question->likely);
  CHECK(reference::text(question->words) == "()(())");
}

TEST_CASE("a thin sample has a rival, and labelling the word between them decides") {
  Sample sample{.accepted = reference::words("ab aabb"), .depth = 4};
  const Findings findings = searched(sample, {});
  CHECK(reference::text(findings.grammar) == "S -> ab | aSb");
  REQUIRE_FALSE(findings.rivals.empty());

  sample.rejected = reference::words("aaabbb");
  const Grammar adapted = searched(sample, {}).grammar;
  CHECK(reference::agrees(adapted, sample));
}

TEST_CASE("a forgotten shortest word is named") {
  const auto omission = searched(without(sample_of("S -> () | (S) | SS", 6), "()"), {}).omission;
  REQUIRE(omission);
  CHECK(omission->likely);
  CHECK(reference::text(omission->words) == "()");
}

TEST_CASE("no word is suggested that would make the grammar larger in its form") {
  const Findings findings =
      searched({.accepted = reference::words("a b aa ab ba"), .depth = 2}, {.form = Form::greibach});
  CHECK((!findings.omission || size(findings.omission->grammar) < size(findings.grammar)));
}

TEST_CASE("a union of many parts is found in the automaton") {
  constexpr auto kOmitsALetter =
      "S -> A | B | C | D; A -> ε | bA | cA | dA; B -> ε | aB | cB | dB; C -> ε | aC | bC | dC; D -> ε | aD "
      "| bD | cD";
  const Grammar grammar = searched(sample_of(kOmitsALetter, 6), within(20'000'000)).grammar;
  CHECK(same_words(grammar, kOmitsALetter, 7));
  CHECK(grammar.rules.size() <= 20);
}

TEST_CASE("a pattern is found where every word is too long to search on") {
  Sample sample{.depth = 102};
  for (std::size_t half = 32; half <= 51; ++half)
    sample.accepted.push_back(Word(half, u'a') + Word(half, u'b'));
  CHECK(searched(sample, {}).grammar.rules.size() == 2);
}

TEST_CASE("words too long to search on are still covered") {
  Sample sample{.depth = 200};
  for (std::size_t half = 1; half <= 100; ++half)
    sample.accepted.push_back(Word(half, u'a') + Word(half, u'b'));
  CHECK(reference::text(searched(sample, {}).grammar) == "S -> ab | aSb");
}

}  // namespace
}  // namespace covergram
