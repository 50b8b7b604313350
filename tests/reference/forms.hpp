// Whether a grammar is in a normal form, by the definitions.
#pragma once

#include <algorithm>

#include "grammar/grammar.hpp"

namespace covergram::reference {

// Both forms allow S → ε if no right side uses S.
inline bool is_lone_empty_rule(const Rule& rule, const Grammar& grammar) {
  return rule.body.empty() && rule.head == kStart &&
         std::ranges::none_of(grammar.rules, [](const Rule& other) {
           return std::ranges::count(other.body, symbol_of(kStart)) > 0;
         });
}

inline bool is_chomsky(const Grammar& grammar) {
  return std::ranges::all_of(grammar.rules, [&](const Rule& rule) {
    const auto variables = std::ranges::count_if(rule.body, is_variable);
    return (rule.body.size() == 2 && variables == 2) || (rule.body.size() == 1 && variables == 0) ||
           is_lone_empty_rule(rule, grammar);
  });
}

inline bool is_greibach(const Grammar& grammar, int lead) {
  return std::ranges::all_of(grammar.rules, [&](const Rule& rule) {
    const auto tail = std::ranges::find_if(rule.body, is_variable);
    const auto terminals = tail - rule.body.begin();
    if (tail == rule.body.end())
      return (terminals >= 1 && terminals <= lead) || is_lone_empty_rule(rule, grammar);
    return terminals == lead && rule.body.end() - tail <= 2 &&
           std::all_of(tail, rule.body.end(), is_variable);
  });
}

}  // namespace covergram::reference
