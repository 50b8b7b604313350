#include "search/prepare/unions.hpp"

#include <algorithm>
#include <utility>

#include "grammar/simplify.hpp"
#include "language/compare.hpp"
#include "search/draft/bits.hpp"

namespace covergram {
namespace {

// For each state, those whose every word it has: the largest relation in which each of their rules has a
// match.
std::vector<Bits> inclusions(const Grammar& automaton, int states, Runtime& runtime) {
  const auto rules = rules_by_head(automaton);
  std::vector<Bits> included(states, up_to(states - 1));
  const auto includes = [&](Symbol outer, Symbol inner) {
    return outer == inner || (is_variable(outer) && is_variable(inner) &&
                              has(included[variable_of(outer)], variable_of(inner)));
  };
  for (bool changed = true; std::exchange(changed, false);) {
    for (Variable outer = 0; outer < states; ++outer) {
      for (const Rule& rule : automaton.rules) {
        const auto matches = [&](int own) {
          return std::ranges::equal(automaton.rules[own].body, rule.body, includes);
        };
        if (!has(included[outer], rule.head) || std::ranges::any_of(rules[outer], matches)) continue;
        included[outer] &= ~bit(rule.head);
        changed = true;
      }
      runtime.spend(4 * std::ssize(automaton.rules));
    }
  }
  return included;
}

}  // namespace

Task<Grammar> with_unions(Grammar automaton, int depth, Runtime& runtime) {
  const int states = variable_count(automaton);
  if (states > 64) co_return automaton;
  const std::vector<Bits> included = inclusions(automaton, states, runtime);
  Bits parts = 0;  // The states that are no union. Smaller states are settled first.
  for (int count = 1; count <= states; ++count) {
    for (Variable state = 0; state < states; ++state) {
      if (std::popcount(included[state]) != count) continue;
      Bits largest = parts & included[state];
      for (const int part : each(largest)) largest &= ~included[part] | bit(part);
      Grammar tried = automaton;
      std::erase_if(tried.rules, [&](const Rule& rule) { return rule.head == state; });
      for (const int part : each(largest)) tried.rules.push_back({state, {symbol_of(part)}});
      if (std::popcount(largest) > 1 && !(co_await compare(tried, automaton, depth, runtime)).difference) {
        automaton = std::move(tried);
      } else {
        parts |= bit(state);
      }
    }
  }
  co_return trim(std::move(automaton));
}

}  // namespace covergram
