#include "run/synthesis.hpp"

#include <catch2/catch_test_macros.hpp>

#include "reference/naive.hpp"
#include "reference/notation.hpp"

namespace covergram {
namespace {

struct Watched {
  Outcome outcome;
  std::vector<Grammar> reported;
};

Watched watch(const Sample& sample, SynthesisOptions options) {
  Synthesis run(sample, options);
  std::vector<Grammar> reported;
  int moments = 0;
  for (Step step = run.step(); step != Step::ended; step = run.step()) {
    if (step == Step::improved) ++moments;
    if (step != Step::reported) continue;
    REQUIRE(run.checked().moment < moments);
    reported.push_back(run.checked().grammar);
  }
  return {run.outcome(), reported};
}

TEST_CASE(
    "each reported grammar agrees with the sample, the last is the result, and watching changes nothing") {
  const Sample sample = reference::sample_of(reference::grammar("S -> ab | aSb | SS"), 6);
  for (const Method method : {Method::search, Method::ants}) {
    const auto [outcome, reported] = watch(sample, {.method = method, .report = true, .trace = true});
    REQUIRE(outcome.ending == Ending::found);
    for (const Grammar& grammar : reported) CHECK(reference::agrees(grammar, sample));
    CHECK(reported.back() == outcome.findings.grammar);
    CHECK(watch(sample, {.method = method}).reported == std::vector{outcome.findings.grammar});
  }
}

TEST_CASE("the words may come in any order, and repeat") {
  const Sample sample{.accepted = {u"aabb", u"ab", u"aabb"}, .rejected = {u"aaabbb", u"b"}, .depth = 4};
  const Grammar grammar = watch(sample, {.method = Method::ants}).outcome.findings.grammar;
  CHECK(reference::language(grammar, 4) == reference::words("ab aabb"));
  CHECK_FALSE(reference::accepts(grammar, u"aaabbb"));
}

TEST_CASE("a refusal reports no grammar") {
  const auto [outcome, reported] =
      watch({.accepted = {Word(30'000, u'a')}, .depth = 1}, {.method = Method::ants});
  CHECK(outcome.ending == Ending::too_many_symbols);
  CHECK(reported.empty());
}

}  // namespace
}  // namespace covergram
