#include "grammar/lengths.hpp"

#include <algorithm>
#include <functional>
#include <queue>
#include <utility>

namespace covergram {
namespace {

using Offer = std::pair<int, Variable>;
using Agenda = std::priority_queue<Offer, std::vector<Offer>, std::greater<>>;

}  // namespace

int shortest_word(const Body& body, const std::vector<int>& shortest) {
  int total = 0;
  for (const Symbol symbol : body) {
    const int part = is_variable(symbol) ? shortest[variable_of(symbol)] : 1;
    if (part == kNever) return kNever;
    total = std::min(total + part, kNever - 1);
  }
  return total;
}

std::vector<int> shortest_words(const Grammar& grammar) {
  std::vector<int> shortest(variable_count(grammar), kNever);
  std::vector<std::vector<int>> uses(shortest.size());
  std::vector<int> unsettled(grammar.rules.size());
  Agenda agenda;
  for (int at = 0; const Rule& rule : grammar.rules) {
    for (const Symbol symbol : rule.body) {
      if (!is_variable(symbol)) continue;
      uses[variable_of(symbol)].push_back(at);
      ++unsettled[at];
    }
    if (unsettled[at++] == 0) agenda.emplace(rule.body.size(), rule.head);
  }
  while (!agenda.empty()) {
    const auto [offer, variable] = agenda.top();
    agenda.pop();
    if (shortest[variable] != kNever) continue;
    shortest[variable] = offer;
    for (const int at : uses[variable]) {
      const Rule& rule = grammar.rules[at];
      if (--unsettled[at] == 0) agenda.emplace(shortest_word(rule.body, shortest), rule.head);
    }
  }
  return shortest;
}

std::vector<int> shortest_contexts(const Grammar& grammar, const std::vector<int>& shortest) {
  std::vector<int> contexts(shortest.size(), kNever);
  const auto rules = rules_by_head(grammar);
  Agenda agenda;
  if (shortest[kStart] != kNever) agenda.emplace(0, kStart);
  while (!agenda.empty()) {
    const auto [offer, head] = agenda.top();
    agenda.pop();
    if (contexts[head] != kNever) continue;
    contexts[head] = offer;
    for (const int at : rules[head]) {
      const Body& body = grammar.rules[at].body;
      const int least = shortest_word(body, shortest);
      if (least == kNever) continue;
      for (const Symbol symbol : body) {
        if (!is_variable(symbol) || contexts[variable_of(symbol)] != kNever) continue;
        const int around = offer + least - shortest[variable_of(symbol)];
        agenda.emplace(std::min(around, kNever - 1), variable_of(symbol));
      }
    }
  }
  return contexts;
}

}  // namespace covergram
