#include "query/frugal/frugal.hpp"

#include <catch2/catch_test_macros.hpp>
#include <catch2/generators/catch_generators.hpp>
#include <catch2/generators/catch_generators_range.hpp>
#include <ranges>

#include "lessons.hpp"

namespace covergram::query {
namespace {

constexpr int kDepth = 9;

// aⁿcbⁿ, arithmetic, and L1, L2, L4, L5 and L7 of Wieczorek's Table 1.
std::vector<Grammar> seven_languages() {
  std::vector<Grammar> languages;
  for (const char* text :
       {"S -> c | aSb", "S -> a | (S) | S+S | S*S", "S -> ab | Sb | aSb", "S -> ab | aSb | SS",
        "S -> ab | ba | aSb | bSa | SS", "S -> aa | bb | aAa | bAb; A -> a | b | S", "S -> b | aSS"}) {
    languages.push_back(reference::grammar(text));
  }
  return languages;
}

TEST_CASE("with shortest counterexamples, seven languages take at most 50 questions in all") {
  std::size_t questions = 0;
  for (const Grammar& target : seven_languages()) {
    const Taught taught = teach({.teacher = target, .depth = 12});
    CHECK(differences(taught.grammar, target, kDepth).empty());
    questions += taught.exchange.answers.size();
  }
  CHECK(questions <= 50);
}

TEST_CASE("it recovers from counterexamples that are not the shortest") {
  const Grammar target = GENERATE(from_range(seven_languages()));
  CAPTURE(reference::text(target));
  Random random(1);
  Lesson lesson({});
  Transcript said({});
  Taught taught = hear(lesson, {});
  for (Words wrong; !(wrong = differences(taught.grammar, target, kDepth - 1)).empty();) {
    const auto& [wants, asked] = taught.exchange.prompt;
    REQUIRE((wants == Wants::member || wants == Wants::equivalent));
    // Most of the differences are of the greatest length.
    const Word word = wants == Wants::member ? asked.at(0) : random.pick(wrong);
    const Answer answer{wants == Wants::member ? About::member : About::counterexample, word,
                        reference::accepts(target, word)};
    said.add(answer);
    taught = hear(lesson, {answer});
    REQUIRE(reference::agrees(taught.grammar, said.facts()));
  }
  CHECK(said.answers().size() <= 80);
}

TEST_CASE("from ten examples, yes/no answers alone teach the seven languages in at most 190 questions") {
  Random random(1);
  std::size_t questions = 0;
  for (const Grammar& target : seven_languages()) {
    CAPTURE(reference::text(target));
    const Words all = reference::language(target, kDepth);
    Words examples(all.begin(), all.begin() + 5);
    while (examples.size() < 10) examples.push_back(random.pick(all));
    const auto [exchange, grammar] =
        teach({.words = {examples}, .questions = Questions::yes_no, .teacher = target});
    CHECK(exchange.prompt.wants == Wants::settled);
    CHECK(differences(grammar, target, kDepth).empty());
    CHECK(std::ranges::all_of(exchange.answers,
                              [](const Answer& answer) { return answer.about == About::member; }));
    CHECK_FALSE(asks_twice(exchange.answers));
    questions += exchange.answers.size();
  }
  CHECK(questions <= 190);
}

TEST_CASE("examples that leave out the shortest words do not mislead it") {
  const Grammar target = reference::grammar("S -> ab | aSb | SS");
  const Words examples = reference::words("aabbab abaabb aababb aaabbbab abababab");
  const Taught taught = teach(
      {.words = {examples}, .questions = GENERATE(Questions::any, Questions::yes_no), .teacher = target});
  CHECK(differences(taught.grammar, target, 10).empty());
}

TEST_CASE("whatever is said, every guess agrees with all of it") {
  Random random(4);
  for (int run = 0; run < 4; ++run) {
    const Sample words{reference::random_words(random, u"ab", run, 2, 6), {}, run == 1 ? 4 : kNoDepth};
    Lesson lesson({.words = words});
    Transcript said(words);
    for (const Word& word : reference::random_words(random, u"ab", 8, 0, 7) | std::views::reverse) {
      const Answer answer{random.below(3) == 0 ? About::member : About::counterexample, word,
                          random.below(3) > 0};
      if (!said.add(answer)) REQUIRE(reference::agrees(hear(lesson, {answer}).grammar, said.facts()));
    }
  }
}

TEST_CASE("symbols that behave alike cost one question each, not one in every place") {
  const Grammar decimals =
      reference::grammar("S -> A | A.A; A -> D | DA; D -> 0 | 1 | 2 | 3 | 4 | 5 | 6 | 7 | 8 | 9");
  const Taught taught = teach({.teacher = decimals});
  CHECK(differences(taught.grammar, decimals, 4).empty());
  CHECK(taught.exchange.answers.size() <= 25);
}

TEST_CASE("symbols that only seemed alike are told apart") {
  const Grammar numerals = reference::grammar("S -> 0 | A; A -> D | A0 | AD; D -> 1 | 2 | 3 | 4 | 5");
  CHECK(differences(teach({.teacher = numerals}).grammar, numerals, 4).empty());
}

TEST_CASE("it starts from accepted and rejected words, and asks about none of them") {
  const Sample words{reference::words("ab aabb aaabbb"), reference::words("abab ba")};
  const Taught taught =
      teach({.words = words, .questions = Questions::yes_no, .teacher = reference::grammar("S -> ab | aSb")});
  CHECK(taught.grammar == reference::grammar("S -> ab | aSb"));
  REQUIRE_FALSE(taught.exchange.answers.empty());
  for (const Answer& answer : taught.exchange.answers) CHECK_FALSE(label(words, answer.word));
}

TEST_CASE("a teacher who never knows is let off, and one who cannot judge the guess gets yes/no questions") {
  Lesson lesson({.words = {reference::words("ab aabb")}});
  Prompt prompt = hear(lesson, {{About::unsure}}).exchange.prompt;
  std::vector<Answer> answers;
  while (prompt.wants == Wants::member) {
    answers.push_back({About::member, prompt.words.at(0)});
    prompt = hear(lesson, {answers.back()}).exchange.prompt;
  }
  CHECK(prompt.wants == Wants::settled);
  CHECK_FALSE(answers.empty());
  CHECK_FALSE(asks_twice(answers));
}

}  // namespace
}  // namespace covergram::query
