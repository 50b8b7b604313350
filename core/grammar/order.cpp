#include "grammar/order.hpp"

#include <algorithm>
#include <numeric>
#include <tuple>
#include <utility>

#include "grammar/lengths.hpp"
#include "steps/sort.hpp"

namespace covergram {

Grammar renamed(Grammar grammar, const std::vector<Variable>& names) {
  for (Rule& rule : grammar.rules) {
    rule.head = names[rule.head];
    for (Symbol& symbol : rule.body) {
      if (is_variable(symbol)) symbol = symbol_of(names[variable_of(symbol)]);
    }
  }
  return grammar;
}

Grammar shifted(Grammar grammar) {
  std::vector<Variable> names(variable_count(grammar));
  std::iota(names.begin(), names.end(), kStart + 1);
  return renamed(std::move(grammar), names);
}

std::vector<Variable> bottom_up(const Grammar& grammar) {
  const auto rules = rules_by_head(grammar);
  std::vector<bool> entered(rules.size());
  std::vector<Variable> order;
  // A variable stands for entering it, and its symbol for leaving it.
  std::vector<int> stack{kStart};
  while (!stack.empty()) {
    const int top = stack.back();
    stack.pop_back();
    if (is_variable(top)) {
      order.push_back(variable_of(top));
    } else if (!entered[top]) {
      entered[top] = true;
      stack.push_back(symbol_of(top));
      for (const int at : rules[top]) {
        for (const Symbol symbol : grammar.rules[at].body) {
          if (is_variable(symbol)) stack.push_back(variable_of(symbol));
        }
      }
    }
  }
  return order;
}

Grammar in_reading_order(Grammar grammar) {
  const auto shortest = shortest_words(grammar);
  std::vector<Variable> names(shortest.size(), kNever);
  std::vector<Variable> named{kStart};
  names[kStart] = kStart;
  const auto rules = rules_by_head(grammar);

  Grammar ordered;
  for (std::size_t next = 0; next < named.size(); ++next) {
    const Variable head = named[next];
    // Recursion, variables, length, and then spelling, in which terminals precede variables.
    std::vector<std::tuple<bool, int, int, Body, int>> keys;
    for (const int at : rules[head]) {
      Body spelling = grammar.rules[at].body;
      const bool recursive = std::ranges::count(spelling, symbol_of(head)) > 0;
      const auto variables = static_cast<int>(std::ranges::count_if(spelling, is_variable));
      const int least = shortest_word(spelling, shortest);
      for (Symbol& symbol : spelling) {
        if (is_variable(symbol)) symbol = kNever + names[variable_of(symbol)];
      }
      keys.emplace_back(recursive, variables, least, std::move(spelling), at);
    }
    sort_stably(keys);
    for (const auto& key : keys) {
      for (const Symbol symbol :
           ordered.rules.emplace_back(std::move(grammar.rules[std::get<4>(key)])).body) {
        if (!is_variable(symbol) || names[variable_of(symbol)] != kNever) continue;
        names[variable_of(symbol)] = static_cast<Variable>(named.size());
        named.push_back(variable_of(symbol));
      }
    }
  }
  return renamed(std::move(ordered), names);
}

}  // namespace covergram
