#include "language/needs.hpp"

#include <algorithm>

#include "language/forest.hpp"

namespace covergram {
namespace {

constexpr int kTreesPerWord = 2;
constexpr Work kWorkPerSymbol = 30;

}  // namespace

Task<Needs> find_needs(const Grammar& grammar, const Words& words, Runtime& runtime) {
  const auto rules = rules_by_head(grammar);
  Needs needs(grammar.rules.size());
  std::vector<bool> ambiguous(words.size());
  Parser parser(grammar);
  for (int at = 0; at < std::ssize(words); ++at) {
    if (!co_await parser.read(words[at], runtime)) continue;
    const auto [trees, more] =
        co_await Forest(grammar, rules, parser, words[at], runtime).trees(kTreesPerWord);
    ambiguous[at] = more || trees.size() > 1;
    if (trees.empty()) {
      for (std::vector<int>& suspects : needs) suspects.push_back(at);
      continue;
    }
    Set<int> on_last;
    for (const TreeNode& node : trees.back()) on_last.insert(node.rule);
    for (const TreeNode& node : trees.front()) {
      if (on_last.erase(node.rule) != 0) needs[node.rule].push_back(at);
    }
  }
  for (int rule = 0; rule < std::ssize(needs); ++rule) {
    if (std::ranges::none_of(needs[rule], [&](int at) -> bool { return ambiguous[at]; })) continue;
    Grammar others = grammar;
    others.rules.erase(others.rules.begin() + rule);
    Parser without(others);
    runtime.spend(kWorkPerSymbol * size(others));
    std::vector<int> confirmed;
    for (const int at : needs[rule]) {
      if (!ambiguous[at] || !co_await without.read(words[at], runtime)) confirmed.push_back(at);
    }
    needs[rule] = std::move(confirmed);
  }
  co_return needs;
}

}  // namespace covergram
