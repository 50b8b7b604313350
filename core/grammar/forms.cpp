#include "grammar/forms.hpp"

#include <algorithm>
#include <cassert>
#include <utility>

#include "grammar/hash.hpp"
#include "grammar/lengths.hpp"
#include "grammar/order.hpp"
#include "grammar/pairs.hpp"
#include "grammar/simplify.hpp"

namespace covergram {
namespace {

// No step of a conversion writes more symbols than this, whatever the size of its input.
constexpr int kMostSymbols = 2'000'000;
// A person waits for one conversion, where the search makes hundreds.
constexpr int kSpareRulesForPeople = 20'000;

int most_rules(const Grammar& grammar, int spare) { return spare + (2 * size(grammar)); }

// As `trim`, but variables keep their numbers. So do all steps below.
Grammar pruned(Grammar grammar) {
  std::vector<Variable> kept;
  for (Variable at = 0; const int context : shortest_contexts(grammar, shortest_words(grammar))) {
    if (context != kNever) kept.push_back(at);
    ++at;
  }
  return renamed(trim(std::move(grammar)), kept);
}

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

std::optional<Grammar> without_empty_rules(const Grammar& grammar, int spare) {
  const auto shortest = shortest_words(grammar);
  const int most = most_rules(grammar, spare);
  int room = kMostSymbols + size(grammar);
  Grammar result;
  for (const Rule& rule : grammar.rules) {
    std::vector<Body> bodies(1);
    for (const Symbol symbol : rule.body) {
      const bool optional = is_variable(symbol) && shortest[variable_of(symbol)] == 0;
      for (std::size_t left = bodies.size(); left-- > 0;) {
        if (optional) bodies.push_back(bodies[left]);
        room -= 1 + (optional ? static_cast<int>(bodies[left].size()) : 0);
        bodies[left].push_back(symbol);
        if (room < 0) return std::nullopt;
      }
      if (std::ssize(bodies) + std::ssize(result.rules) > most) return std::nullopt;
    }
    for (Body& body : bodies) {
      if (!body.empty()) result.rules.push_back({rule.head, std::move(body)});
    }
  }
  return pruned(std::move(result));
}

std::optional<Grammar> proper_form(const Grammar& grammar, int spare) {
  const auto full = without_empty_rules(grammar, spare);
  if (!full) return std::nullopt;
  const auto rules = rules_by_head(*full);
  const auto is_unit = [](const Body& body) { return body.size() == 1 && is_variable(body.front()); };
  const int most = most_rules(grammar, spare);
  std::ptrdiff_t room = kMostSymbols + size(*full);
  Grammar result;
  for (Variable head = 0; head < std::ssize(rules); ++head) {
    for (const Variable same : corners(*full, rules, head, is_unit)) {
      for (const int at : rules[same]) {
        const Body& body = full->rules[at].body;
        if (!is_unit(body)) result.rules.push_back({head, body});
        room -= std::ssize(body);
      }
    }
    if (std::ssize(result.rules) > most || room < 0) return std::nullopt;
  }
  return pruned(std::move(result));
}

// Rosenkrantz and Lewis's left-corner transform (1970) of a proper grammar. A new variable for each pair
// (A, B) derives what may follow B when A opens with it, so that A's own rules open with terminals.
Grammar without_left_recursion(const Grammar& grammar, Variable fresh) {
  const auto rules = rules_by_head(grammar);
  Grammar result;
  Map<Body, Variable> pairs;
  for (Variable head = 0; head < std::ssize(rules); ++head) {
    const auto after = [&](Variable corner) {
      return pairs.try_emplace({head, corner}, fresh + pairs.size()).first->second;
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
std::optional<Grammar> lead_with_terminals(const Grammar& grammar, int lead, int spare, Variable fresh) {
  const auto rules = rules_by_head(grammar);
  Set<Body> strings{{symbol_of(kStart)}};
  const auto name = [&](std::ptrdiff_t at) {
    const Body& string = strings.values()[at];
    const bool is_old = string.size() == 1 && is_variable(string[0]) && variable_of(string[0]) < fresh;
    return is_old ? variable_of(string[0]) : fresh + static_cast<Variable>(at);
  };
  const auto named = [&](Body::const_iterator first, Body::const_iterator last) {
    const auto place = strings.emplace(first, last).first;
    return symbol_of(name(place - strings.begin()));
  };
  Grammar result;
  int steps_left = 2 * most_rules(grammar, spare);
  std::ptrdiff_t room = kMostSymbols;
  for (int next_string = 0; next_string < std::ssize(strings); ++next_string) {
    for (std::vector<Body> waiting{strings.values()[next_string]}; !waiting.empty();) {
      if (--steps_left < 0) return std::nullopt;
      const Body string = std::move(waiting.back());
      waiting.pop_back();
      const auto rest = string.begin() + std::min<std::ptrdiff_t>(lead, std::ssize(string));
      if (const auto variable = std::find_if(string.begin(), rest, is_variable); variable != rest) {
        for (const int at : rules[variable_of(*variable)]) {
          Body& next = waiting.emplace_back(string.begin(), variable);
          next.insert(next.end(), grammar.rules[at].body.begin(), grammar.rules[at].body.end());
          next.insert(next.end(), variable + 1, string.end());
          room -= std::ssize(next);
          if (room < 0) return std::nullopt;
        }
        continue;
      }
      Body body(string.begin(), rest);
      const auto middle = rest + ((string.end() - rest) / 2);
      if (rest != middle) body.push_back(named(rest, middle));
      if (middle != string.end()) body.push_back(named(middle, string.end()));
      result.rules.push_back({name(next_string), std::move(body)});
    }
  }
  return result;
}

// These two take a proper grammar, and number their new variables from `fresh`.
Grammar chomsky_form(Grammar proper, Variable fresh) {
  // share_pairs numbers its variables after the highest that it sees.
  proper.rules.push_back({fresh, {}});
  for (Runtime unmetered; share_pairs(proper, unmetered).finish();) {
  }
  Grammar result;
  Map<Body, Variable> helpers;
  const Variable first_helper = variable_count(proper);
  const auto helper = [&](const Body& body) {
    const auto [entry, is_new] = helpers.try_emplace(body, first_helper + helpers.size());
    if (is_new) result.rules.push_back({entry->second, body});
    return symbol_of(entry->second);
  };
  for (auto& [head, body] : proper.rules) {
    if (head == fresh) continue;
    for (Symbol& symbol : body) {
      if (body.size() > 1 && !is_variable(symbol)) symbol = helper({symbol});
    }
    for (; body.size() > 2; body.pop_back()) body[body.size() - 2] = helper({body.end() - 2, body.end()});
    result.rules.push_back({head, std::move(body)});
  }
  return result;
}

std::optional<Grammar> greibach_form(const Grammar& proper, int lead, int spare, Variable fresh) {
  if (auto direct = lead_with_terminals(proper, lead, spare, fresh)) return direct;
  const std::int64_t variables = variable_count(proper);
  if (variables * std::ssize(proper.rules) > std::int64_t{10} * most_rules(proper, spare))
    return std::nullopt;
  if (variables * size(proper) > kMostSymbols) return std::nullopt;
  const auto turned = without_empty_rules(without_left_recursion(proper, fresh), spare);
  return turned ? lead_with_terminals(*turned, lead, spare, fresh) : std::nullopt;
}

bool uses_start(const Grammar& grammar) {
  return std::ranges::any_of(
      grammar.rules, [](const Rule& rule) { return std::ranges::count(rule.body, symbol_of(kStart)) > 0; });
}

// The new start has the old one's rules and the empty one.
Grammar with_new_start(Grammar grammar) {
  Grammar result = shifted(std::move(grammar));
  for (std::size_t at = 0, old = result.rules.size(); at < old; ++at) {
    if (result.rules[at].head == kStart + 1) result.rules.push_back({kStart, result.rules[at].body});
  }
  result.rules.push_back({kStart, {}});
  return result;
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
  return proper_form(grammar, spare).transform(trim);
}

std::optional<Grammar> to_chomsky(const Grammar& grammar) {
  auto proper = to_proper(grammar);
  if (!proper) return std::nullopt;
  return merge_twins(chomsky_form(std::move(*proper), variable_count(grammar)));
}

std::optional<Grammar> to_greibach(const Grammar& grammar, int lead) {
  const auto proper = to_proper(grammar);
  if (!proper) return std::nullopt;
  return greibach_form(*proper, lead, kSpareRules, variable_count(*proper)).transform(merge_twins);
}

Grammar with_empty_word(Grammar grammar) { return trim(with_new_start(std::move(grammar))); }

std::optional<int> rule_outside(const Grammar& grammar, TextbookForm form) {
  const auto is_left_linear = [](const Rule& rule) {
    return rule.body.empty() || std::none_of(rule.body.begin() + 1, rule.body.end(), is_variable);
  };
  if (form == TextbookForm::regular && std::ranges::all_of(grammar.rules, is_left_linear))
    return std::nullopt;
  const bool start_may_vanish = !uses_start(grammar);
  const auto outside = std::ranges::find_if_not(grammar.rules, [&](const Rule& rule) {
    const Body& body = rule.body;
    const auto variables = std::ranges::count_if(body, is_variable);
    if (form == TextbookForm::regular) return variables == 0 || (variables == 1 && is_variable(body.back()));
    if (body.empty()) return rule.head == kStart && start_may_vanish;
    if (form == TextbookForm::chomsky)
      return variables == 0 ? body.size() == 1 : variables == 2 && body.size() == 2;
    return !is_variable(body.front()) && variables == std::ssize(body) - 1;
  });
  if (outside == grammar.rules.end()) return std::nullopt;
  return static_cast<int>(outside - grammar.rules.begin());
}

std::optional<Conversion> convert(const Grammar& grammar, TextbookForm form) {
  assert(form != TextbookForm::regular);
  if (!rule_outside(grammar, form)) return Conversion{grammar};
  // Empty right sides go first, as textbooks do it, unless that multiplies the rules too much.
  auto formed = proper_form(grammar, kSpareRules);
  if (!formed) formed = proper_form(binarised(grammar), kSpareRulesForPeople);
  if (!formed || size(*formed) > kMostSymbols) return std::nullopt;
  const Variable fresh = std::max(variable_count(grammar), variable_count(*formed));
  formed = form == TextbookForm::chomsky ? chomsky_form(std::move(*formed), fresh)
                                         : greibach_form(*formed, 1, kSpareRulesForPeople, fresh);
  if (!formed) return std::nullopt;
  const bool has_empty_word = shortest_words(grammar)[kStart] == 0;
  const bool new_start = has_empty_word && uses_start(*formed);
  if (new_start) {
    formed = with_new_start(std::move(*formed));
  } else if (has_empty_word) {
    formed->rules.push_back({kStart, {}});
  }
  return Conversion{pruned(std::move(*formed)), new_start};
}

}  // namespace covergram
