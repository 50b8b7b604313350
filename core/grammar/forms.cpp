#include "grammar/forms.hpp"

#include <algorithm>
#include <numeric>
#include <utility>

#include "grammar/hash.hpp"
#include "grammar/lengths.hpp"
#include "grammar/order.hpp"
#include "grammar/pairs.hpp"
#include "grammar/simplify.hpp"

namespace covergram {
namespace {

int most_rules(const Grammar& grammar, int spare = kSpareRules) { return spare + (2 * size(grammar)); }

// The variables that `from` reaches through the first symbols of the chosen rules, itself first.
template <class Chosen>
std::vector<Variable> corners(const Grammar& grammar, const std::vector<std::vector<int>>& rules,
                              Variable from, Chosen chosen) {
  Set<Variable> reached{from};
  for (std::size_t next = 0; next < reached.size(); ++next) {
    for (const int at : rules[reached.values()[next]]) {
      const Body& body = grammar.rules[at].body;
      if (is_variable(body.front()) && chosen(body)) reached.insert(variable_of(body.front()));
    }
  }
  return std::move(reached).extract();
}

std::optional<Grammar> without_empty_rules(const Grammar& grammar) {
  const auto shortest = shortest_words(grammar);
  const int most = most_rules(grammar);
  Grammar result;
  for (const Rule& rule : grammar.rules) {
    std::vector<Body> bodies(1);
    for (const Symbol symbol : rule.body) {
      const bool optional = is_variable(symbol) && shortest[variable_of(symbol)] == 0;
      for (std::size_t left = bodies.size(); left-- > 0;) {
        if (optional) bodies.push_back(bodies[left]);
        bodies[left].push_back(symbol);
      }
      if (std::ssize(bodies) + std::ssize(result.rules) > most) return std::nullopt;
    }
    for (Body& body : bodies) {
      if (!body.empty()) result.rules.push_back({rule.head, std::move(body)});
    }
  }
  return trim(std::move(result));
}

// Rosenkrantz and Lewis's left-corner transform (1970) of a proper grammar. A new variable for each pair
// (A, B) derives what may follow B when A opens with it, so that A's own rules open with terminals.
Grammar without_left_recursion(const Grammar& grammar) {
  const auto rules = rules_by_head(grammar);
  Grammar result;
  Map<Body, Variable> pairs;
  for (Variable head = 0; head < std::ssize(rules); ++head) {
    const auto after = [&](Variable corner) {
      return pairs.try_emplace({head, corner}, rules.size() + pairs.size()).first->second;
    };
    result.rules.push_back({after(head), {}});
    for (const Variable corner : corners(grammar, rules, head, [](const Body&) { return true; })) {
      for (const int at : rules[corner]) {
        const Body& body = grammar.rules[at].body;
        Rule rule{head, body};
        if (is_variable(body.front()))
          rule = {after(variable_of(body.front())), {body.begin() + 1, body.end()}};
        rule.body.push_back(symbol_of(after(corner)));
        result.rules.push_back(std::move(rule));
      }
    }
  }
  return result;
}

// Each variable of the result stands for a string of symbols. Its rules rewrite the string's leftmost
// variable until it opens with `lead` terminals, and halve the rest, which keeps the strings short.
// Left recursion never gets there, and runs into the bound.
std::optional<Grammar> lead_with_terminals(const Grammar& grammar, int lead) {
  const auto rules = rules_by_head(grammar);
  Set<Body> strings{{symbol_of(kStart)}};
  const auto named = [&](Body::const_iterator first, Body::const_iterator last) {
    const auto place = strings.emplace(first, last).first;
    return symbol_of(static_cast<Variable>(place - strings.begin()));
  };
  Grammar result;
  int steps_left = 2 * most_rules(grammar);
  for (Variable head = 0; head < std::ssize(strings); ++head) {
    for (std::vector<Body> waiting{strings.values()[head]}; !waiting.empty();) {
      if (--steps_left < 0) return std::nullopt;
      const Body string = std::move(waiting.back());
      waiting.pop_back();
      const auto rest = string.begin() + std::min<std::ptrdiff_t>(lead, std::ssize(string));
      if (const auto variable = std::find_if(string.begin(), rest, is_variable); variable != rest) {
        for (const int at : rules[variable_of(*variable)]) {
          Body& next = waiting.emplace_back(string.begin(), variable);
          next.insert(next.end(), grammar.rules[at].body.begin(), grammar.rules[at].body.end());
          next.insert(next.end(), variable + 1, string.end());
        }
        continue;
      }
      Body body(string.begin(), rest);
      const auto middle = rest + ((string.end() - rest) / 2);
      if (rest != middle) body.push_back(named(rest, middle));
      if (middle != string.end()) body.push_back(named(middle, string.end()));
      result.rules.push_back({head, std::move(body)});
    }
  }
  return merge_twins(std::move(result));
}

}  // namespace

Grammar binarised(const Grammar& grammar) {
  Grammar result;
  Variable fresh = variable_count(grammar);
  for (const Rule& rule : grammar.rules) {
    Variable head = rule.head;
    auto rest = rule.body.begin();
    for (; rule.body.end() - rest > 2; head = fresh++)
      result.rules.push_back({head, {*rest++, symbol_of(fresh)}});
    result.rules.push_back({head, {rest, rule.body.end()}});
  }
  return result;
}

std::optional<Grammar> to_proper(const Grammar& grammar, int spare) {
  const auto full = without_empty_rules(grammar);
  if (!full) return std::nullopt;
  const auto rules = rules_by_head(*full);
  const auto is_unit = [](const Body& body) { return body.size() == 1 && is_variable(body.front()); };
  const int most = most_rules(grammar, spare);
  Grammar result;
  for (Variable head = 0; head < std::ssize(rules); ++head) {
    for (const Variable same : corners(*full, rules, head, is_unit)) {
      for (const int at : rules[same]) {
        if (!is_unit(full->rules[at].body)) result.rules.push_back({head, full->rules[at].body});
      }
    }
    if (std::ssize(result.rules) > most) return std::nullopt;
  }
  return trim(std::move(result));
}

std::optional<Grammar> to_chomsky(const Grammar& grammar) {
  auto proper = to_proper(grammar);
  if (!proper) return std::nullopt;
  for (Runtime unmetered; share_pairs(*proper, unmetered).finish();) {
  }
  Grammar result;
  Map<Body, Variable> helpers;
  const Variable first_helper = variable_count(*proper);
  const auto helper = [&](const Body& body) {
    const auto [entry, is_new] = helpers.try_emplace(body, first_helper + helpers.size());
    if (is_new) result.rules.push_back({entry->second, body});
    return symbol_of(entry->second);
  };
  for (auto& [head, body] : proper->rules) {
    for (Symbol& symbol : body) {
      if (body.size() > 1 && !is_variable(symbol)) symbol = helper({symbol});
    }
    for (; body.size() > 2; body.pop_back()) body[body.size() - 2] = helper({body.end() - 2, body.end()});
    result.rules.push_back({head, std::move(body)});
  }
  return merge_twins(std::move(result));
}

std::optional<Grammar> to_greibach(const Grammar& grammar, int lead) {
  const auto proper = to_proper(grammar);
  if (!proper) return std::nullopt;
  if (auto direct = lead_with_terminals(*proper, lead)) return direct;
  if (variable_count(*proper) * std::ssize(proper->rules) > 10 * most_rules(grammar)) return std::nullopt;
  const auto turned = without_empty_rules(without_left_recursion(*proper));
  return turned ? lead_with_terminals(*turned, lead) : std::nullopt;
}

Grammar with_empty_word(Grammar grammar) {
  std::vector<Variable> names(variable_count(grammar));
  std::iota(names.begin(), names.end(), 1);
  Grammar result = renamed(std::move(grammar), names);
  for (std::size_t at = result.rules.size(); at-- > 0;) {
    if (result.rules[at].head == names[kStart]) result.rules.push_back({kStart, result.rules[at].body});
  }
  result.rules.push_back({kStart, {}});
  return trim(std::move(result));
}

}  // namespace covergram
