#include "language/rule_trie.hpp"

#include <algorithm>
#include <numeric>
#include <ranges>
#include <utility>

#include "grammar/lengths.hpp"
#include "steps/sort.hpp"

namespace covergram {
namespace {

using Rules = std::vector<const Rule*>;
using Facts = std::vector<RuleTrie::VariableFacts>;
// Each pair says that the first variable's set flows into the second's.
using Flows = std::vector<std::pair<Variable, Variable>>;

void spread(Flows& flows, Facts& facts, Lookahead RuleTrie::VariableFacts::* set) {
  sort_stably(flows);
  std::vector<Variable> changed(facts.size());
  std::iota(changed.begin(), changed.end(), 0);
  while (!changed.empty()) {
    const Variable from = changed.back();
    changed.pop_back();
    for (const auto& [_, to] : std::ranges::equal_range(flows, from, {}, &Flows::value_type::first)) {
      if ((facts[from].*set & ~(facts[to].*set)) == 0) continue;
      facts[to].*set |= facts[from].*set;
      changed.push_back(to);
    }
  }
}

void find_firsts(const Rules& rules, Facts& facts) {
  Flows flows;
  for (const Rule* rule : rules) {
    for (const Symbol symbol : rule->body) {
      if (!is_variable(symbol)) {
        facts[rule->head].first |= lookahead_of(symbol);
        break;
      }
      flows.emplace_back(variable_of(symbol), rule->head);
      if (!facts[variable_of(symbol)].nullable) break;
    }
  }
  spread(flows, facts, &RuleTrie::VariableFacts::first);
}

void find_follows(const Rules& rules, Facts& facts) {
  Flows flows;
  facts[kStart].follow = lookahead_of(kEndOfWord);
  for (const Rule* rule : rules) {
    Lookahead next = 0;
    bool at_end = true;
    for (const Symbol symbol : std::views::reverse(rule->body)) {
      if (!is_variable(symbol)) {
        next = lookahead_of(symbol);
        at_end = false;
        continue;
      }
      RuleTrie::VariableFacts& own = facts[variable_of(symbol)];
      own.follow |= next;
      if (at_end) flows.emplace_back(rule->head, variable_of(symbol));
      next = own.first | (own.nullable ? next : 0);
      at_end = at_end && own.nullable;
    }
  }
  spread(flows, facts, &RuleTrie::VariableFacts::follow);
}

// Breadth first over the sorted rules, of which each node stands for a stretch.
std::vector<RuleTrie::Node> lay_out(const Rules& rules, int variables) {
  struct Stretch {
    int begin = 0;
    int end = 0;
    int dot = 0;
  };
  std::vector<RuleTrie::Node> nodes;
  std::vector<Stretch> stretches;
  for (int head = 0, at = 0; head < variables; ++head) {
    const int begin = at;
    while (at < std::ssize(rules) && rules[at]->head == head) ++at;
    nodes.push_back({.head = head});
    stretches.push_back({.begin = begin, .end = at});
  }
  for (std::size_t next = 0; next < nodes.size(); ++next) {
    RuleTrie::Node node = nodes[next];
    auto [at, end, dot] = stretches[next];
    for (; at < end && std::ssize(rules[at]->body) == dot; ++at) node.ends_rule = true;
    node.children = node.terminal_children = static_cast<int>(nodes.size());
    while (at < end) {
      const int begin = at;
      const Symbol symbol = rules[at]->body[dot];
      while (at < end && rules[at]->body[dot] == symbol) ++at;
      nodes.push_back({.symbol = symbol, .head = node.head});
      stretches.push_back({.begin = begin, .end = at, .dot = dot + 1});
      if (is_variable(symbol)) ++node.terminal_children;
    }
    node.children_end = static_cast<int>(nodes.size());
    nodes[next] = node;
  }
  return nodes;
}

}  // namespace

RuleTrie::RuleTrie(const Grammar& grammar) {
  const std::vector<int> shortest = shortest_words(grammar);
  for (const int least : shortest) variables.push_back({.nullable = least == 0});
  Rules rules;
  for (const Rule& rule : grammar.rules) {
    if (shortest_word(rule.body, shortest) != kNever) rules.push_back(&rule);
  }
  sort_stably(rules, [](const Rule* left, const Rule* right) { return *left < *right; });
  find_firsts(rules, variables);
  find_follows(rules, variables);
  nodes = lay_out(rules, static_cast<int>(variables.size()));
}

int RuleTrie::after(const Node& node, Symbol terminal) const {
  const auto end = nodes.begin() + node.children_end;
  const auto found =
      std::ranges::lower_bound(nodes.begin() + node.terminal_children, end, terminal, {}, &Node::symbol);
  return found != end && found->symbol == terminal ? static_cast<int>(found - nodes.begin()) : -1;
}

}  // namespace covergram
