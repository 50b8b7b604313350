// What the ant method tells a stepper. web/api/trace.ts describes each field.
#pragma once

#include <optional>
#include <variant>
#include <vector>

#include "grammar/grammar.hpp"

namespace covergram::ants {

struct Excerpt {
  Words words;
  int count = 0;
};

struct Split {
  Word left;
  Word right;

  friend auto operator<=>(const Split&, const Split&) = default;
};

struct Edge {
  int from = 0;
  int to = 0;
};

struct Round {
  std::vector<double> pheromone;
  std::vector<int> best;
  int best_size = 0;
};

// NOLINTBEGIN(readability-identifier-naming): `kind` is the name that JavaScript sees
struct VariableEvent {
  static constexpr const char* kind = "variable";
  Variable variable = kStart;
  Excerpt language;
};

struct GraphEvent {
  static constexpr const char* kind = "graph";
  std::optional<Variable> variable;
  Word prefix;
  Excerpt language;
  int vertex_count = 0;
  int edge_count = 0;
  std::vector<Split> vertices;
  std::vector<Edge> edges;
};

struct CliqueEvent {
  static constexpr const char* kind = "clique";
  Split seed;
  int seed_vertex = 0;
  int ants = 0;
  std::vector<Round> rounds;
  std::vector<int> vertices;
  Excerpt left;
  Excerpt right;
  Excerpt newly_covered;
  int still_uncovered = 0;
};

struct RuleEvent {
  static constexpr const char* kind = "rule";
  Rule rule;
};

struct GrammarEvent {
  static constexpr const char* kind = "grammar";
  int rule_count = 0;
  int variable_count = 0;
  std::vector<Rule> rules;
};

struct MergeEvent {
  static constexpr const char* kind = "merge";
  Variable into = kStart;
  Variable from = kStart;
  std::optional<Word> intruder;
  int rule_count = 0;
  std::vector<Rule> rules;
};
// NOLINTEND(readability-identifier-naming)

using Event = std::variant<VariableEvent, GraphEvent, CliqueEvent, RuleEvent, GrammarEvent, MergeEvent>;

struct LeftOut {
  int construction = 0;
  int kept_merges = 0;
  int refused_merges = 0;
};

struct Trace {
  std::vector<Event> events;
  LeftOut left_out;
};

}  // namespace covergram::ants
