// A grammar laid out for the parser: each variable's right sides as a trie, so that a node is a dotted
// rule for all the rules that begin alike, and a variable with 100,000 rules is predicted in one move.
// Rules that derive no word are left out.
#pragma once

#include <cstdint>
#include <vector>

#include "grammar/grammar.hpp"

namespace covergram {

// A set of next symbols, as 64 bits. Terminals may share a bit, so it can only rule things out.
using Lookahead = std::uint64_t;
inline constexpr Symbol kEndOfWord = 1 << 16;

constexpr Lookahead lookahead_of(Symbol next) {
  return Lookahead{1} << (next == kEndOfWord ? 63 : next % 63);
}

struct RuleTrie {
  struct Node {
    Symbol symbol = 0;  // The one that leads here.
    Variable head = kStart;
    // The children are consecutive and sorted by symbol, so variables come first.
    int children = 0;
    int terminal_children = 0;
    int children_end = 0;
    bool ends_rule = false;
  };
  struct VariableFacts {
    bool nullable = false;
    Lookahead first = 0;
    Lookahead follow = 0;
  };

  explicit RuleTrie(const Grammar& grammar);

  // The child that a terminal leads to, or -1.
  [[nodiscard]] int after(const Node& node, Symbol terminal) const;

  std::vector<Node> nodes;  // Node v is the root of variable v.
  std::vector<VariableFacts> variables;
};

}  // namespace covergram
