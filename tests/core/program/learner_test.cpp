#include "query/program/learner.hpp"

#include <catch2/catch_test_macros.hpp>
#include <catch2/generators/catch_generators.hpp>
#include <catch2/generators/catch_generators_range.hpp>

#include "language/parser.hpp"
#include "reference/naive.hpp"
#include "reference/notation.hpp"

namespace covergram::query {
namespace {

using Wants = Prompt::Wants;

constexpr int kAscii = 127;

Sample examples(Words words) {
  put_in_order(words);
  return {.accepted = words,
          .spelling = {.digits = u"0123456789",
                       .lower = u"abcdefghijklmnopqrstuvwxyz",
                       .spaces = u" ",
                       .brackets = u"()[]"}};
}

// Answers membership queries until the learner wants something else. None may come twice.
Wants answer(ProgramLearner& learner, Transcript& transcript, const Grammar& target) {
  Runtime runtime;
  Parser parser(target);
  while (true) {
    const auto [wants, words] = learner.advance(transcript, runtime).finish();
    if (wants != Wants::member) return wants;
    for (const Word& word : words) {
      REQUIRE_FALSE(transcript.covers(word));
      transcript.add({Answer::About::member, word, parser.accepts(word, runtime)});
    }
  }
}

TEST_CASE("the learner for programs finds nesting, lists and levels of operators") {
  const auto [rules, words] = GENERATE(table<const char*, const char*>({
      {"S -> (S) | SS | ()", "() (())()"},
      {"S -> x | [A]; A -> S | S,A", "[x,[x]]"},
      {"S -> A | A<A; A -> B | A+B; B -> x | (S)", "x<x+x (x<x)+x"},
      {"S -> x=S | A; A -> B | A+B; B -> x | 1 | -B", "x=x=1 -x+1"},
  }));
  const Grammar target = reference::grammar(rules);
  Transcript transcript(examples(reference::words(words)));
  ProgramLearner learner(5000, kAscii, 1);
  REQUIRE(answer(learner, transcript, target) == Wants::settled);
  CHECK(reference::text(reference::language(learner.guess(), 8)) ==
        reference::text(reference::language(target, 8)));
}

TEST_CASE("whatever the language and the limit, the result has every example and no rejected word") {
  Random random(GENERATE(range(0, 60)));
  const Grammar target = reference::random_grammar(random, u"a1 ()", 3, 7);
  Words words = reference::language(target, 6);
  random.shuffle(words);
  words.resize(std::min<std::size_t>(words.size(), 4));
  const int most = random.pick(std::array{0, 20, 150, 600});
  Transcript transcript(examples(words));
  ProgramLearner learner(most, kAscii, 1);
  answer(learner, transcript, target);

  CHECK(std::ssize(transcript.answers()) <= most);
  const Grammar guess = learner.guess();
  for (const Word& word : words) CHECK(reference::accepts(guess, word));
  Runtime runtime;
  Parser parser(guess);
  CHECK(std::ranges::none_of(transcript.facts().rejected,
                             [&](const Word& word) { return parser.accepts(word, runtime); }));
}

TEST_CASE("a counterexample brings what no example showed") {
  const Grammar target = reference::grammar("S -> x | (S) | nil");
  Transcript transcript(examples({u"(x)"}));
  ProgramLearner learner(5000, kAscii, 1, true);
  REQUIRE(answer(learner, transcript, target) == Wants::equivalent);
  REQUIRE_FALSE(reference::accepts(learner.guess(), u"nil"));

  transcript.add({Answer::About::counterexample, u"nil", true});
  REQUIRE(answer(learner, transcript, target) == Wants::equivalent);
  CHECK(reference::language(learner.guess(), 9) == reference::language(target, 9));

  transcript.add({Answer::About::unsure});
  CHECK(answer(learner, transcript, target) == Wants::settled);
}

}  // namespace
}  // namespace covergram::query
