#include "query/la/la.hpp"

#include <catch2/catch_test_macros.hpp>
#include <catch2/generators/catch_generators.hpp>
#include <string>

#include "lessons.hpp"
#include "query/la/report.hpp"

namespace covergram::query {
namespace {

using reference::grammar;

LessonOptions paper(const Grammar& target, int depth, RuleShape shape = {}) {
  return {.learner = LearnerName::paper, .shape = shape, .teacher = target, .depth = depth};
}

std::vector<Diagnosis> diagnoses(const Lesson& lesson) {
  std::vector<Diagnosis> found;
  const auto report = report_on(lesson.learner(), {.count = kAll});
  for (const LaEvent& event : report->events) {
    if (const auto* diagnosis = std::get_if<Diagnosis>(&event.step)) found.push_back(*diagnosis);
  }
  return found;
}

TEST_CASE("section 4.1: diag on aacab asks the paper's questions and returns X → SA") {
  // The paper's X is C here.
  LessonOptions options = paper(grammar("S -> aSb | c"), 9, {.strict = true});
  options.conjecture = {grammar("S -> AC | c; A -> a; B -> b; C -> SB | SA"),
                        {{u"", u""}, {u"a", u"cbb"}, {u"aaacb", u"b"}, {u"aa", u"b"}}};
  Lesson lesson(options);
  const Taught taught = hear(lesson, {{About::counterexample, u"aacab"}}, kAll);

  const Diagnosis diagnosis = diagnoses(lesson).at(0);
  std::vector<std::pair<Word, bool>> asked;
  asked.reserve(diagnosis.probes.size());
  for (const Probe& probe : diagnosis.probes) asked.emplace_back(probe.word, probe.accepted.value());
  CHECK(asked == std::vector<std::pair<Word, bool>>{{u"aacbb", true},
                                                    {u"aaacabb", false},
                                                    {u"aca", false},
                                                    {u"aacbb", true},
                                                    {u"aacab", false},
                                                    {u"c", true},
                                                    {u"aacbb", true}});
  CHECK(diagnosis.wrong == grammar("C -> SA").rules.front());
  CHECK(taught.exchange.prompt.wants == Wants::confirmed);
  CHECK_FALSE(asks_twice(taught.exchange.answers));
}

TEST_CASE("a word of length n brings n(n+1)/2 variables, with every rule over them") {
  Lesson lesson({.learner = LearnerName::paper, .shape = {.strict = true}});
  hear(lesson, {{About::counterexample, u"aacbb"}});
  const auto report = report_on(lesson.learner(), {.raw = true});
  CHECK(report->variables.size() == 15);
  CHECK(report->standing == (15 * 3) + (15 * 15 * 15));
  CHECK(std::ssize(report->raw->rules) == report->standing);
}

TEST_CASE("Lemma 11: diag asks at most 2n - 1 questions, and each diagnosis strikes out one rule") {
  const auto* target = GENERATE("S -> aSb | c", "S -> a | (S) | S+S", "S -> b | aSS");
  Lesson lesson(paper(grammar(target), 7, {.strict = GENERATE(false, true)}));
  hear(lesson, {}, kAll);
  const auto all = diagnoses(lesson);
  REQUIRE(all.size() > 50);
  CHECK(std::ssize(all) == report_on(lesson.learner(), {})->struck);
  CHECK(std::ranges::all_of(
      all, [](const Diagnosis& one) { return std::ssize(one.probes) <= (2 * length(one.word)) - 1; }));
}

TEST_CASE("LA learns the languages of its paper, and simplifying keeps their words") {
  const auto [text, depth] = GENERATE(table<const char*, int>({{"S -> aSb | c", 13},
                                                               {"S -> a | (S) | S+S | S*S", 7},
                                                               {"S -> s | ictSeS", 16},
                                                               {"S -> aSa | aAa; A -> c | bAb", 11},
                                                               {"S -> ε | aSbS", 8}}));
  CAPTURE(text);
  const Taught taught = teach(paper(grammar(text), depth));
  CHECK(taught.exchange.prompt.wants == Wants::confirmed);
  CHECK(differences(taught.grammar, grammar(text), depth).empty());
  CHECK_FALSE(asks_twice(taught.exchange.answers));
}

TEST_CASE("aⁿcbⁿ comes out as the textbook has it, in strict form and with longer right sides too") {
  const Grammar target = grammar("S -> c | aSb");
  CHECK(teach(paper(target, 11)).grammar == target);
  CHECK(teach(paper(target, 11, {.strict = true})).grammar == target);

  Lesson wide(paper(target, 11, {.width = 3}));
  CHECK(differences(hear(wide, {}, kAll).grammar, target, 11).empty());
  CHECK(std::ranges::contains(report_on(wide.learner(), {.raw = true})->raw->rules, target.rules.back()));
}

// Each state moves on each of the wrappings, and may end with each of the middles.
Grammar random_linear(Random& random, const Words& lefts, const Words& rights, const Words& middles) {
  const int states = 1 + random.below(4 - length(lefts.front() + rights.front()));
  Grammar linear;
  for (Variable state = 0; state < states; ++state) {
    for (const Word& left : lefts) {
      for (const Word& right : rights) {
        if (random.below(2 * rights.size()) > 1) continue;
        Body body = body_of(left + right);
        body.insert(body.begin() + 1, symbol_of(random.below(states)));
        linear.rules.push_back({state, body});
      }
    }
    for (const Word& middle : middles) {
      if (random.below(middles.size()) == 0) linear.rules.push_back({state, body_of(middle)});
    }
  }
  return linear;
}

TEST_CASE("LA learns random regular and even linear languages") {
  const bool regular = GENERATE(true, false);
  Random random(7);
  int infinite = 0;
  for (int turn = 0; turn < 25; ++turn) {
    const Grammar target = regular ? random_linear(random, {u"a", u"b"}, {u""}, {u"", u"a"})
                                   : random_linear(random, {u"a", u"b"}, {u"a", u"b"}, {u"a", u"b", u"ab"});
    CAPTURE(reference::text(target));
    const Taught taught = teach(paper(target, 9));
    REQUIRE(taught.exchange.prompt.wants == Wants::confirmed);
    CHECK(differences(taught.grammar, target, 8).empty());
    infinite += reference::language(target, 8).size() > reference::language(target, 6).size() ? 1 : 0;
  }
  CHECK(infinite >= 10);
}

TEST_CASE("in strict form LA stalls on a⁺b⁺ and names the word; with terminals it does not") {
  const Grammar target = grammar("S -> ab | aS | Sb");
  const Prompt stalled = teach(paper(target, 8, {.strict = true})).exchange.prompt;
  CHECK(stalled.wants == Wants::stalled);
  CHECK(stalled.words.at(0) == u"ab");
  CHECK(teach(paper(target, 8)).exchange.prompt.wants == Wants::confirmed);
}

TEST_CASE("a counterexample past LA's limit is refused, and a shorter one is then taken") {
  Lesson lesson({.learner = LearnerName::paper});
  const Word long_word(GENERATE(14, 20, 500), u'a');
  CHECK(hear(lesson, {{About::counterexample, long_word, true}}).exchange.prompt.wants == Wants::limit);
  CHECK(report_on(lesson.learner(), {})->variables.size() == 1);
  CHECK(hear(lesson, {{About::counterexample, u"a", true}}).exchange.prompt.wants == Wants::equivalent);
}

TEST_CASE("LA goes on after \"don't know\", and does not ask that word again") {
  const Grammar target = grammar("S -> c | aSb");
  Lesson lesson(paper(target, 9));
  while (hear(lesson, {}, 1).exchange.prompt.wants == Wants::equivalent) {
  }
  const Answer unknown{About::member, hear(lesson, {}).exchange.prompt.words.at(0)};
  const Taught taught = hear(lesson, {unknown}, kAll);
  CHECK_FALSE(asks_twice(taught.exchange.answers));
  CHECK(differences(taught.grammar, target, 9).empty());
}

TEST_CASE("when the teacher cannot judge the guess, LA finds a counterexample with yes/no questions") {
  const Grammar target = grammar("S -> a | aS");
  Lesson lesson({.learner = LearnerName::paper});
  Taught taught = hear(lesson, {{About::counterexample, u"a"}});
  const Grammar narrow = grammar("S -> a");
  REQUIRE(differences(taught.grammar, target, 5).empty());
  for (taught = hear(lesson, {{About::unsure}}); taught.exchange.prompt.wants == Wants::member;) {
    const Word word = taught.exchange.prompt.words.at(0);
    taught = hear(lesson, {{About::member, word, reference::accepts(narrow, word)}});
  }
  CHECK(taught.exchange.prompt.wants == Wants::equivalent);
  CHECK_FALSE(differences(taught.grammar, target, 5).empty());
}

TEST_CASE("LA takes its counterexamples from a complete sample before it asks") {
  const Grammar target = grammar("S -> ab | aSb | SS");
  LessonOptions options = paper(target, 8);
  options.words = reference::sample_of(target, 8);
  const Taught taught = teach(options);
  CHECK(std::ranges::count(taught.exchange.answers, About::counterexample, &Answer::about) == 0);
  CHECK(differences(taught.grammar, target, 10).empty());
}

}  // namespace
}  // namespace covergram::query
