#include "grammar/grammar.hpp"

#include <algorithm>

#include "grammar/hash.hpp"

namespace covergram {

int size(const Grammar& grammar) {
  int total = 0;
  for (const Rule& rule : grammar.rules) total += 1 + static_cast<int>(rule.body.size());
  return total;
}

int variable_count(const Grammar& grammar) {
  Variable highest = kStart;
  for (const Rule& rule : grammar.rules) {
    highest = std::max(highest, rule.head);
    for (const Symbol symbol : rule.body) highest = std::max(highest, variable_of(symbol));
  }
  return highest + 1;
}

Word terminals(const Grammar& grammar) {
  Set<Terminal> seen;
  for (const Rule& rule : grammar.rules) {
    for (const Symbol symbol : rule.body) {
      if (!is_variable(symbol)) seen.insert(static_cast<Terminal>(symbol));
    }
  }
  Word sorted(seen.begin(), seen.end());
  std::ranges::sort(sorted);
  return sorted;
}

std::vector<std::vector<int>> rules_by_head(const Grammar& grammar) {
  std::vector<std::vector<int>> positions(variable_count(grammar));
  for (int at = 0; const Rule& rule : grammar.rules) positions[rule.head].push_back(at++);
  return positions;
}

}  // namespace covergram
