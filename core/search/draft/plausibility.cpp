#include "search/draft/plausibility.hpp"

#include <algorithm>
#include <array>
#include <ranges>

#include "search/draft/bits.hpp"
#include "search/parameters.hpp"
#include "steps/logarithm.hpp"
#include "steps/random.hpp"

namespace covergram {
namespace {

using Hashes = std::array<std::uint64_t, Draft::kMaxRules>;

constexpr std::uint64_t kMultiplier = 0x9e3779b97f4a7c15ULL;

bool is_emptied(const Draft& draft, int rule) {
  const Cells body = draft.body(rule);
  if (body.size() < 2 || std::ranges::any_of(body, is_variable)) return false;
  return std::ranges::any_of(std::views::iota(0, draft.rules()), [&](int other) {
    const Cells full = draft.body(other);
    if (draft.head(other) != draft.head(rule) || full.size() != body.size() + 1) return false;
    const auto [hole, after] = std::ranges::mismatch(full, body);
    return after != body.begin() && after != body.end() && is_variable(*hole) &&
           std::equal(after, body.end(), hole + 1);
  });
}

// Counts what each rule shows by itself, or beside the earlier ones.
void count_rules(const Draft& draft, Traits& traits) {
  Hashes shapes;
  Bits alphabet = 0;
  for (int rule = 0; rule < draft.rules(); ++rule) {
    const Cells body = draft.body(rule);
    const Cell head = cell_of(draft.head(rule));
    // A terminal is known only by where it first stands in the rule, and the head as the head.
    std::uint64_t& shape = shapes[rule] = 1;
    if (is_emptied(draft, rule)) {
      ++traits.emptied_rules;
      continue;
    }
    for (auto at = body.begin(); at != body.end(); ++at) {
      const auto first = std::find(body.begin(), at, *at);
      alphabet |= is_variable(*at) ? 0 : bit(*at % 64);
      traits.variable_uses += is_variable(*at) ? 1 : 0;
      if (!is_variable(*at)) ++(first == at ? traits.terminals : traits.repeated_terminals);
      shape = (shape * kMultiplier) + (is_variable(*at) ? (*at == head ? -99 : *at) : first - body.begin());
    }
    traits.infixes += body.size() == 3 && body[0] == head && body[2] == head && !is_variable(body[1]) ? 1 : 0;
    if (body.size() > 1 && std::find(shapes.begin(), &shapes[rule], shape) != &shapes[rule])
      traits.echoed_symbols += static_cast<int>(body.size());
  }
  traits.alphabet = std::popcount(alphabet);
}

void count_variables(const Draft& draft, Traits& traits) {
  std::array<Bits, Draft::kMaxVariables> reaches{};
  std::array<int, Draft::kMaxVariables> uses{};
  Bits classes = ~bit(kStart);
  for (int rule = 0; rule < draft.rules(); ++rule) {
    const Variable head = draft.head(rule);
    const Cells body = draft.body(rule);
    if (body.size() != 1 || is_variable(body.front())) classes &= ~bit(head);
    for (const Cell symbol : body) {
      if (!is_variable(symbol)) continue;
      reaches[head] |= bit(variable_of(symbol));
      uses[variable_of(symbol)] += variable_of(symbol) == head ? 0 : 1;
    }
  }
  traits.class_members = -std::popcount(classes & up_to(draft.variables() - 1));
  const auto is_phrase = [&](Cell symbol) {
    return is_variable(symbol) && !has(classes, variable_of(symbol));
  };
  for (int rule = 0; rule < draft.rules(); ++rule) {
    const Cells body = draft.body(rule);
    traits.class_members += has(classes, draft.head(rule)) ? 1 : 0;
    for (std::size_t at = 1; at < body.size(); ++at)
      traits.adjacent_variables += is_phrase(body[at - 1]) && is_phrase(body[at]) ? 1 : 0;
  }
  for (Variable via = 0; via < draft.variables(); ++via) {
    for (Variable from = 0; from < draft.variables(); ++from) {
      if (!has(reaches[from], via)) continue;
      reaches[from] |= reaches[via];
      if (from != via && has(reaches[via], from)) traits.mutual_recursion = 1;
    }
  }
  for (const Variable variable : each(up_to(draft.variables() - 1) & ~bit(kStart) & ~classes)) {
    traits.shared_variables += uses[variable] > 1 ? 1 : 0;
  }
}

// The rules with two terminals exchanged. A variable is known by its rules, two levels deep, and not by its
// name.
Hashes exchanged(const Draft& draft, Cell one, Cell other) {
  std::array<std::uint64_t, Draft::kMaxVariables> names{};
  Hashes rules;
  for (int round = 0; round < 3; ++round) {
    std::array<std::uint64_t, Draft::kMaxVariables> finer{1};
    for (int rule = 0; rule < draft.rules(); ++rule) {
      std::uint64_t hash = names[draft.head(rule)];
      for (const Cell symbol : draft.body(rule)) {
        const int terminal = symbol == one || symbol == other ? one + other - symbol : symbol;
        hash = (hash * kMultiplier) + (is_variable(symbol) ? names[variable_of(symbol)] : terminal + 1) + 1;
      }
      rules[rule] = scramble(hash);
      if (draft.head(rule) != kStart) finer[draft.head(rule)] += rules[rule];
    }
    names = finer;
  }
  return rules;
}

// Only among a few terminals is a symmetry the point of a language.
int count_mirrored(const Draft& draft) {
  constexpr int kMostTerminals = 4;
  std::array<Cell, kMostTerminals> terminals{};
  std::array<int, kMostTerminals> uses{};
  int count = 0;
  for (int rule = 0; rule < draft.rules(); ++rule) {
    for (const Cell symbol : draft.body(rule)) {
      if (is_variable(symbol)) continue;
      const auto place = std::find(terminals.begin(), terminals.begin() + count, symbol) - terminals.begin();
      if (place == kMostTerminals) return 0;
      if (place == count) terminals[count++] = symbol;
      ++uses[place];
    }
  }
  int most = 0;
  for (int one = 0; one < count; ++one) {
    for (int other = 0; other < one; ++other) {
      if (uses[one] != uses[other]) continue;
      const Hashes own = exchanged(draft, 0, 0);
      const Hashes images = exchanged(draft, terminals[one], terminals[other]);
      if (!std::is_permutation(own.begin(), own.begin() + draft.rules(), images.begin())) continue;
      int moved = 0;
      for (int rule = 0; rule < draft.rules(); ++rule)
        moved += own[rule] == images[rule] ? 0 : 1 + static_cast<int>(draft.body(rule).size());
      most = std::max(most, moved);
    }
  }
  return most;
}

}  // namespace

Traits traits_of(const Draft& draft) {
  Traits traits{.variables = draft.variables() - 1, .mirrored_symbols = count_mirrored(draft)};
  count_rules(draft, traits);
  count_variables(draft, traits);
  return traits;
}

int implausibility(const Draft& draft) {
  using namespace param;
  const Traits own = traits_of(draft);
  const double doublings = bits_of(std::max(own.alphabet, 2)) - 1;
  const double growth = (terminal_growth * doublings * own.terminals) +
                        (variable_use_growth * std::min(doublings, 2.0) * own.variable_uses) -
                        (class_member_discount * std::min(doublings, 2.0) * own.class_members);
  return (new_variable_cost * own.variables) + (emptied_rule_cost * own.emptied_rules) +
         (terminal_cost * own.terminals) + (repeated_terminal_cost * own.repeated_terminals) +
         (variable_use_cost * own.variable_uses) + static_cast<int>(growth) +
         (shared_variable_cost * own.shared_variables) + (adjacent_variables_cost * own.adjacent_variables) +
         (mutual_recursion_cost * own.mutual_recursion) - (echo_discount * own.echoed_symbols) -
         (mirror_discount * own.mirrored_symbols) - (infix_discount * own.infixes);
}

}  // namespace covergram
