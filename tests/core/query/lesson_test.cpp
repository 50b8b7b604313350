#include <catch2/catch_test_macros.hpp>
#include <catch2/generators/catch_generators.hpp>

#include "lessons.hpp"

namespace covergram::query {
namespace {

LessonOptions brackets(LearnerName learner) {
  return {.learner = learner, .teacher = reference::grammar("S -> ab | aSb | SS"), .depth = 10};
}

bool same_place(const Taught& left, const Taught& right) {
  return left.grammar == right.grammar && left.exchange.prompt == right.exchange.prompt;
}

TEST_CASE("replay and rewind reach the place where the lesson stood after as many answers") {
  LessonOptions options = brackets(GENERATE(LearnerName::frugal, LearnerName::paper));
  if (options.learner == LearnerName::frugal && GENERATE(false, true)) {
    options.words.accepted = reference::words("ab aabb");
    options.questions = Questions::yes_no;
  }
  Lesson lesson(options);
  std::vector<Taught> places{hear(lesson, {})};
  std::vector<Answer> answers;
  for (Taught next; !(next = hear(lesson, {}, 1)).exchange.answers.empty(); places.push_back(next)) {
    answers.push_back(next.exchange.answers.front());
  }
  REQUIRE(answers.size() > 3);
  for (const int count : {static_cast<int>(answers.size()), 3, 1, 0}) {
    Lesson fresh(options);
    CHECK(same_place(hear(fresh, {answers.begin(), answers.begin() + count}), places[count]));
    const int kept = lesson.rewind(count);
    CHECK(same_place(hear(lesson, {answers.begin() + kept, answers.begin() + count}), places[count]));
  }
}

TEST_CASE("a lesson that was stopped at any step goes on to the same end") {
  const LessonOptions options = brackets(GENERATE(LearnerName::frugal, LearnerName::paper));
  const Taught whole = teach(options);
  const auto& answers = whole.exchange.answers;
  for (const Work head_start : {499'000, 490'000, 400'000, 0}) {
    Lesson lesson(options);
    Runtime runtime;
    runtime.spend(head_start);
    lesson.hear(answers, 0, runtime).step();
    const int kept = lesson.rewind(static_cast<int>(answers.size()));
    CHECK(same_place(hear(lesson, {answers.begin() + kept, answers.end()}), whole));
  }
}

TEST_CASE("answers to another learner's questions, in any order, are all kept and none is asked again") {
  const LearnerName learner = GENERATE(LearnerName::frugal, LearnerName::paper);
  std::vector<Answer> answers =
      teach(brackets(learner == LearnerName::paper ? LearnerName::frugal : LearnerName::paper))
          .exchange.answers;
  answers.pop_back();
  Random(2).shuffle(answers);
  Lesson lesson(brackets(learner));
  const auto [exchange, grammar] = hear(lesson, answers, kAll);
  CHECK(std::ranges::mismatch(answers, exchange.answers).in1 == answers.end());
  CHECK_FALSE(asks_twice(exchange.answers));
  CHECK(differences(grammar, *brackets(learner).teacher, 10).empty());
}

TEST_CASE("a contradiction names both answers and changes nothing") {
  Lesson lesson({.words = {{u"c"}}});
  const Taught before =
      hear(lesson, {{About::member, u"ab"}, {About::member, u"ab", false}, {About::member, u"acb", true}});
  const Taught after = hear(lesson, {{About::counterexample, u"ab"}});
  const auto [word, accepted, earlier, later] = after.exchange.contradiction.value();
  CHECK(word == u"ab");
  CHECK_FALSE(accepted);
  CHECK(earlier == 1);
  CHECK(later == 3);
  CHECK(same_place(before, after));
  CHECK(hear(lesson, {{About::member, u"c", false}}).exchange.contradiction.value().earlier == kGiven);
}

TEST_CASE("a word that the guess has right is no counterexample, and the question stands") {
  Lesson lesson({.learner = GENERATE(LearnerName::frugal, LearnerName::paper)});
  const Taught before = hear(lesson, {{About::counterexample, u"ab"}});
  CHECK_FALSE(before.exchange.needless);
  const Taught after = hear(lesson, {{About::counterexample, u"c", false}});
  CHECK(after.exchange.needless);
  CHECK(same_place(before, after));
}

TEST_CASE("a guess comes with short words that it generates and near misses that it does not") {
  Lesson lesson({.words = {reference::words("ab aabb aaabbb aaaabbbb"), {u"abab"}}});
  const Grammar guess = hear(lesson, {}).grammar;
  Runtime runtime;
  const Examples examples = lesson.show(100, runtime).finish().examples;
  CHECK(examples.generated.size() >= 4);
  for (const Word& word : examples.generated) CHECK(reference::accepts(guess, word));
  CHECK(examples.near_misses.size() >= 6);
  for (const Word& word : examples.near_misses) CHECK((!reference::accepts(guess, word) && word != u"abab"));
}

TEST_CASE("the teacher confirms no guess that goes wrong only on long words") {
  const auto [guess, target] = GENERATE(table<const char*, const char*>(
      {{"S -> a | aS", "S -> AAAA; A -> a | aa | aaa | aaaa | aaaaa | ε"},
       {"S -> ε | aSa | bSb", "S -> ε | aSa | bSb | BBBBBc; B -> AAA; A -> aaaa | bbbb"}}));
  struct Stubborn : Learner {
    Grammar grammar;
    Task<Prompt> advance(const Transcript& /*transcript*/, Runtime& /*runtime*/) override { co_return {}; }
    [[nodiscard]] Grammar guess() const override { return grammar; }
  } learner;
  learner.grammar = reference::grammar(guess);
  learner.grammar.rules.push_back({kStart, {}});
  GrammarTeacher teacher(reference::grammar(target), std::nullopt);
  Runtime runtime;
  const Answer answer = teacher.equivalent(learner, Transcript({}), runtime).finish();
  CHECK(answer.about == About::counterexample);
  CHECK(length(answer.word) > 20);
}

}  // namespace
}  // namespace covergram::query
