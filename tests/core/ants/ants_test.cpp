#include "ants/ants.hpp"

#include <catch2/catch_test_macros.hpp>
#include <numeric>
#include <set>

#include "ants/colony.hpp"
#include "ants/reduce.hpp"
#include "ants/rules.hpp"
#include "grammar/order.hpp"
#include "reference/naive.hpp"
#include "reference/notation.hpp"

namespace covergram::ants {
namespace {

std::expected<Grammar, Limit> run(const Sample& sample, int lead, int seed,
                                  Journal journal = Journal(false)) {
  Runtime runtime(seed);
  return synthesize(sample, lead, journal, runtime).finish();
}

// Some are complete to less than their longest word, and some have rejected words beyond the depth.
Sample random_sample(Random& random, int shortest) {
  Sample sample{.accepted = reference::random_words(random, u"ab", 1 + random.below(12), shortest, 5),
                .depth = 3 + random.below(4)};
  if (random.below(2) == 0) sample.rejected = reference::random_words(random, u"ab", 10, 6, 7);
  return sample;
}

bool is_in_normal_form(const Rule& rule, int lead) {
  const auto variables = std::ranges::find_if(rule.body, is_variable);
  const auto terminals = variables - rule.body.begin();
  if (variables == rule.body.end()) return 1 <= terminals && terminals <= lead;
  return terminals == lead && rule.body.end() - variables <= 2 && is_variable(rule.body.back());
}

std::set<Rule> reduced_by_definition(Grammar grammar, const Sample& sample) {
  std::vector<Variable> names(variable_count(grammar));
  std::iota(names.begin(), names.end(), 0);
  for (Variable into = 0; into < std::ssize(names); ++into) {
    for (Variable from = into + 1; from < std::ssize(names); ++from) {
      if (names[into] != into || names[from] != from) continue;
      names[from] = into;
      if (!reference::agrees(renamed(grammar, names), sample)) names[from] = from;
    }
  }
  grammar = renamed(grammar, names);
  return {grammar.rules.begin(), grammar.rules.end()};
}

TEST_CASE("every result covers its sample, the empty word included") {
  Random random(1);
  for (int turn = 0; turn < 300; ++turn) {
    const Sample sample = random_sample(random, 0);
    INFO(reference::text(sample.accepted));
    REQUIRE(reference::agrees(*run(sample, 1 + turn % 3, turn), sample));
  }
}

TEST_CASE("RULES gives exactly the words in (ℓ,2) form, and REDUCE merges what its definition merges") {
  Random random(2);
  for (int turn = 0; turn < 100; ++turn) {
    const int lead = 1 + turn % 2;
    const Sample sample = random_sample(random, 1);
    INFO(reference::text(sample.accepted));
    Runtime runtime(turn);
    Journal journal(false);
    const Grammar exact = *build_rules(sample.accepted, lead, journal, runtime).finish();
    REQUIRE(reference::language(exact, 12) == sample.accepted);
    for (const Rule& rule : exact.rules) REQUIRE(is_in_normal_form(rule, lead));
    const std::set<Rule> expected = reduced_by_definition(exact, sample);
    Grammar reduced = reduce(exact, sample, journal, runtime).finish();
    std::ranges::sort(reduced.rules);
    REQUIRE(reduced.rules == std::vector(expected.begin(), expected.end()));
  }
}

TEST_CASE("the graph has the edges of the definition, and the colony finds maximal cliques in it") {
  Random random(3);
  Runtime runtime;
  int foraged = 0;
  for (int turn = 0; turn < 60; ++turn) {
    const Words words = reference::random_words(random, u"ab", 5 + turn, 2, 5);
    const SplitGraph graph(Language(words.begin(), words.end()));
    const auto joined = [&](const SplitGraph::Vertex& one, const SplitGraph::Vertex& other) {
      return std::ranges::count(words, Word(one.left).append(other.right)) == 1 &&
             std::ranges::count(words, Word(other.left).append(one.right)) == 1;
    };
    const SplitGraph::Vertex& seed = random.pick(graph.vertices());
    const Neighbourhood around = graph.subgraph(graph.neighbours(seed.group));
    const Foraging foraging = find_clique(around, runtime).finish();
    std::set<int> clique;
    for (const int member : foraging.clique.members) clique.insert(around.groups[member]);
    REQUIRE(clique.contains(seed.group));
    for (const SplitGraph::Vertex& vertex : graph.vertices()) {
      REQUIRE(joined(seed, vertex) == (std::ranges::count(around.groups, vertex.group) == 1));
      REQUIRE(clique.contains(vertex.group) == std::ranges::all_of(graph.vertices(), [&](const auto& other) {
                return !clique.contains(other.group) || joined(vertex, other);
              }));
    }
    foraged += foraging.iterations.empty() ? 0 : 1;
  }
  CHECK(foraged > 20);
}

TEST_CASE("the trace tells the run that gave the grammar, and does not change it") {
  const Sample sample = reference::sample_of(reference::grammar("S -> ab | aSb | SS"), 6);
  Runtime runtime(5);
  Journal journal(true);
  const Grammar result = *synthesize(sample, 1, journal, runtime).finish();
  CHECK(result == *run(sample, 1, 5));
  Grammar grammar;
  int refused = 0;
  for (const Event& event : journal.trace.events) {
    if (const auto* added = std::get_if<RuleEvent>(&event)) grammar.rules.push_back(added->rule);
    if (const auto* whole = std::get_if<GrammarEvent>(&event)) CHECK(whole->rules == grammar.rules);
    const auto* merge = std::get_if<MergeEvent>(&event);
    if (merge == nullptr) continue;
    if (!merge->intruder) {
      grammar.rules = merge->rules;
      continue;
    }
    std::vector<Variable> names(variable_count(grammar));
    std::iota(names.begin(), names.end(), 0);
    names[merge->from] = merge->into;
    CHECK(reference::accepts(renamed(grammar, names), *merge->intruder));
    CHECK(label(sample, *merge->intruder) == false);
    ++refused;
  }
  CHECK(refused > 0);
  CHECK(grammar.rules.size() == result.rules.size());
}

TEST_CASE("a large run's trace is capped, and counts what it left out") {
  Random random(4);
  const Sample sample{.accepted = reference::random_words(random, u"abcd", 400, 6, 8), .depth = 8};
  Runtime runtime;
  Journal journal(true);
  REQUIRE(synthesize(sample, 1, journal, runtime).finish());
  CHECK(journal.trace.events.size() < 2500);
  CHECK(journal.trace.left_out.construction > 0);
  CHECK(journal.trace.left_out.refused_merges > 0);
}

TEST_CASE("a sample past a limit is refused") {
  Random random(5);
  const Sample many{.accepted = reference::random_words(random, u"abcd", 1001, 20, 20), .depth = 20};
  CHECK(run(many, 1, 1).error() == Limit::symbols);
  CHECK(run(reference::sample_of(reference::grammar("S -> a | aS"), 150), 1, 1).error() == Limit::neighbours);
}

}  // namespace
}  // namespace covergram::ants
