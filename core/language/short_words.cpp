#include "language/short_words.hpp"

#include <algorithm>
#include <cassert>

#include "grammar/lengths.hpp"

namespace covergram {
namespace {

constexpr Work kWorkPerSymbol = 10;

// Counts the nodes of each variable's smallest tree for a shortest word, as the shortest word of a grammar
// with one terminal for each node. A rule whose variables all have smaller trees closes no cycle.
std::vector<std::vector<int>> find_endings(const Grammar& grammar, const std::vector<int>& shortest) {
  Grammar nodes;
  std::vector<int> positions;
  for (int at = 0; at < std::ssize(grammar.rules); ++at) {
    const auto& [head, body] = grammar.rules[at];
    if (shortest[head] > kLongestWord || shortest_word(body, shortest) != shortest[head]) continue;
    positions.push_back(at);
    nodes.rules.push_back({head, Body(1)});
    for (const Symbol symbol : body) {
      if (is_variable(symbol) && shortest[variable_of(symbol)] > 0) nodes.rules.back().body.push_back(symbol);
    }
  }
  const std::vector<int> fewest = shortest_words(nodes);
  std::vector<std::vector<int>> endings(shortest.size());
  for (std::size_t at = 0; at < positions.size(); ++at) {
    const Rule& rule = nodes.rules[at];
    const auto is_smaller = [&](Symbol symbol) {
      return !is_variable(symbol) || fewest[variable_of(symbol)] < fewest[rule.head];
    };
    if (std::ranges::all_of(rule.body, is_smaller)) endings[rule.head].push_back(positions[at]);
  }
  return endings;
}

}  // namespace

ShortWords::ShortWords(const Grammar& grammar, Random& random, Runtime& runtime)
    : grammar_(grammar),
      random_(random),
      runtime_(runtime),
      shortest_(shortest_words(grammar)),
      contexts_(shortest_contexts(grammar, shortest_)),
      endings_(find_endings(grammar, shortest_)),
      parents_(shortest_.size()) {
  const auto rules = rules_by_head(grammar);
  for (std::vector<Variable> waiting{kStart}; !waiting.empty();) {
    const Variable head = waiting.back();
    waiting.pop_back();
    for (const int at : rules[head]) {
      const Body& body = grammar.rules[at].body;
      const int whole = contexts_[head] + shortest_word(body, shortest_);
      for (int place = 0; whole <= kLongestWord && place < std::ssize(body); ++place) {
        const Variable child = variable_of(body[place]);
        if (!is_variable(body[place]) || child == kStart || parents_[child].rule >= 0) continue;
        if (whole - shortest_[child] != contexts_[child]) continue;
        parents_[child] = {.rule = at, .place = place};
        waiting.push_back(child);
      }
    }
  }
  runtime.spend(kWorkPerSymbol * size(grammar));
}

bool ShortWords::is_useful(const Rule& rule) const {
  return contexts_[rule.head] + shortest_word(rule.body, shortest_) <= kLongestWord;
}

void ShortWords::spell(Symbol symbol, Word& word) {
  for (Body waiting{symbol}; !waiting.empty(); runtime_.spend(kWorkPerSymbol)) {
    const Symbol next = waiting.back();
    waiting.pop_back();
    if (!is_variable(next)) {
      word += static_cast<Terminal>(next);
    } else if (shortest_[variable_of(next)] > 0) {
      assert(!endings_[variable_of(next)].empty());
      const Body& body = grammar_.rules[random_.pick(endings_[variable_of(next)])].body;
      waiting.insert(waiting.end(), body.rbegin(), body.rend());
    }
  }
}

Word ShortWords::in_context(Variable variable, Word word) {
  while (variable != kStart) {
    const auto [at, hole] = parents_[variable];
    assert(at >= 0);
    const Rule& rule = grammar_.rules[at];
    Word whole;
    for (int place = 0; place < std::ssize(rule.body); ++place) {
      if (place == hole) {
        whole += word;
      } else {
        spell(rule.body[place], whole);
      }
    }
    word = std::move(whole);
    variable = rule.head;
  }
  return word;
}

}  // namespace covergram
