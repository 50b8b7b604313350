// Context-free grammars as small values.
#pragma once

#include <compare>
#include <cstdint>
#include <vector>

#include "grammar/word.hpp"

namespace covergram {

// Variables are numbered from 0, and 0 starts.
using Variable = int;
inline constexpr Variable kStart = 0;

// What a right side holds: a terminal is its own number, and variable v is -1 - v.
using Symbol = std::int32_t;
using Body = std::vector<Symbol>;

constexpr bool is_variable(Symbol symbol) { return symbol < 0; }
constexpr Symbol symbol_of(Variable variable) { return -1 - variable; }
constexpr Variable variable_of(Symbol symbol) { return -1 - symbol; }
inline Body body_of(WordView word) { return {word.begin(), word.end()}; }

struct Rule {
  Variable head = kStart;
  Body body;

  friend auto operator<=>(const Rule&, const Rule&) = default;
};

// Any rules are allowed: empty right sides, cycles, variables with no rule. No rules, no words.
struct Grammar {
  std::vector<Rule> rules;

  friend bool operator==(const Grammar&, const Grammar&) = default;
};

// The sum over the rules of 1 + the length of the right side.
int size(const Grammar& grammar);

// One more than the highest variable, so at least 1.
int variable_count(const Grammar& grammar);

// The terminals that occur, in order.
Word terminals(const Grammar& grammar);

// For each variable, the positions of its rules.
std::vector<std::vector<int>> rules_by_head(const Grammar& grammar);

}  // namespace covergram
