// Draws derivation trees out of the parser's chart.
//
// A variable with a span has several ways to derive it, of which the first never leads round a cycle.
// The first tree takes the first way everywhere. Each later one is an earlier tree with the next way
// at one node, at or after that tree's own last change, so each comes once, and the plainest first.
// Only the spans on those trees are ever looked at.
#pragma once

#include <vector>

#include "grammar/hash.hpp"
#include "language/parser.hpp"

namespace covergram {

// A rule, by its position in the grammar, deriving the word's [from, to).
struct TreeNode {
  int rule = 0;
  int from = 0;
  int to = 0;

  friend auto operator<=>(const TreeNode&, const TreeNode&) = default;
};

// The inner nodes in preorder: a leftmost derivation. A node has a child for each variable of its rule.
using Tree = std::vector<TreeNode>;

struct Trees {
  std::vector<Tree> trees;
  bool more = false;  // There are others: past the number asked for, or too large to spell out.
};

// The parser has just accepted the word. All arguments must outlive the forest.
class Forest {
 public:
  Forest(const Grammar& grammar, const std::vector<std::vector<int>>& rules_by_head, const Parser& parser,
         WordView word, Runtime& runtime)
      : grammar_(grammar), rules_(rules_by_head), parser_(parser), word_(word), runtime_(runtime) {}

  Task<Trees> trees(int most);

 private:
  struct Way {
    int rule;
    std::vector<int> children;  // Spans.
  };
  struct Span {
    Variable variable;
    int from;
    int to;
    std::vector<Way> ways;  // Empty until expanded.
    bool settled = false;   // Its first way leads round no cycle.
  };
  // For each dot of a right side, the places from which the rest derives the word up to a span's end.
  using Reach = std::vector<std::vector<int>>;

  int span_of(Variable variable, int from, int to);
  Reach reach(const Body& body, int from, int to);
  void add_ways(int span, int rule);
  Task<> settle(int span);

  const Grammar& grammar_;
  const std::vector<std::vector<int>>& rules_;
  const Parser& parser_;
  WordView word_;
  Runtime& runtime_;
  int most_ = 0;
  std::vector<Span> spans_;
  Map<std::vector<int>, int> numbers_;
};

}  // namespace covergram
