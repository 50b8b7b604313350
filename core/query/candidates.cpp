#include "query/candidates.hpp"

#include <algorithm>

namespace covergram::query {

std::vector<WordContext> contexts_in(const Word& word) {
  std::vector<WordContext> contexts;
  for (int stretch = length(word); stretch > 0; --stretch) {
    for (int from = 0; from + stretch <= length(word); ++from) {
      contexts.push_back({word.substr(0, from), word.substr(from + stretch)});
    }
  }
  return contexts;
}

// For each stretch of a word, the slots of the symbols that derive it.
class Candidates::Chart {
 public:
  Chart(const Candidates& candidates, int symbols)
      : candidates_(candidates), row_(symbols + 1), slots_(row_ * row_) {}

  std::vector<int>& at(int from, int to) { return slots_[from * row_ + to]; }

  // The heads of the right sides that go on from `side` and derive the stretch.
  Heads heads(const Side& side, int from, int to, Context& context) {
    Heads found;
    if (side.longer.empty()) return found;
    for (const int slot : at(from, to)) found |= side.longer[slot].heads;
    context.spend(std::ssize(at(from, to)) + 1);
    if (side.longer.front().longer.empty()) return found;
    for (int cut = from + 1; cut < to; ++cut) {
      for (const int slot : at(from, cut)) found |= heads(side.longer[slot], cut, to, context);
    }
    return found;
  }

  // Appends the tree of a symbol that derives the stretch.
  void unfold(Derived node, Derivation& tree) {
    const auto own = tree.size();
    tree.push_back(node);
    if (!is_variable(node.symbol)) return;
    Derivation children;
    find(variable_of(node.symbol), candidates_.empty_, node.from, node.to, children);
    for (const Derived& child : children) {
      tree[own].children.push_back(static_cast<int>(tree.size()));
      unfold(child, tree);
    }
  }

 private:
  bool find(Variable head, const Side& side, int from, int to, Derivation& children) {
    if (from == to) return side.heads[head];
    for (int cut = from + 1; cut <= to && !side.longer.empty(); ++cut) {
      for (const int slot : at(from, cut)) {
        children.push_back({candidates_.symbols_[slot], from, cut});
        if (find(head, side.longer[slot], cut, to, children)) return true;
        children.pop_back();
      }
    }
    return false;
  }

  const Candidates& candidates_;
  int row_;
  std::vector<std::vector<int>> slots_;
};

Candidates::Candidates(RuleShape shape) : shape_(shape), variables_(1), symbols_{symbol_of(kStart)} {}

Candidates::Growth Candidates::grow(const std::vector<WordContext>& contexts, WordView terminals) {
  auto variables = variables_;
  Body symbols = symbols_;
  for (const Terminal terminal : terminals) {
    if (!std::ranges::contains(symbols, terminal)) symbols.push_back(terminal);
  }
  Heads fresh;
  for (const WordContext& around : contexts) {
    if (std::ranges::contains(variables, around)) continue;
    if (std::ssize(variables) == kMostVariables) return Growth::past_limit;
    fresh.set(variables.size());
    symbols.push_back(symbol_of(static_cast<Variable>(variables.size())));
    variables.push_back(around);
  }
  if (symbols == symbols_) return Growth::nothing_new;
  double rules = static_cast<double>(variables.size());
  for (int place = 0; place < shape_.width; ++place) rules *= static_cast<double>(symbols.size());
  if (rules > kMostRules) return Growth::past_limit;

  variables_ = std::move(variables);
  symbols_ = std::move(symbols);
  Body body;
  extend(empty_, body, fresh);
  return Growth::grown;
}

// Gives the right side the fresh heads. A right side that is itself new gets every head.
void Candidates::extend(Side& side, Body& body, Heads fresh) {
  if (allows(body)) {
    side.heads |= fresh;
    standing_ += static_cast<int>(fresh.count());
  }
  if (std::ssize(body) == shape_.width) return;
  const Heads all = ~Heads() >> (kMostVariables - variables_.size());
  const auto old = side.longer.size();
  side.longer.resize(symbols_.size());
  for (std::size_t slot = 0; slot < symbols_.size(); ++slot) {
    body.push_back(symbols_[slot]);
    extend(side.longer[slot], body, slot < old ? fresh : all);
    body.pop_back();
  }
}

bool Candidates::allows(const Body& body) const {
  if (body.size() < 2) return body.size() == 1 && !is_variable(body.front());
  return !shape_.strict || std::ranges::all_of(body, is_variable);
}

int Candidates::slot(Symbol symbol) const {
  return static_cast<int>(std::ranges::find(symbols_, symbol) - symbols_.begin());
}

void Candidates::strike(const Rule& rule) {
  Side* side = &empty_;
  for (const Symbol symbol : rule.body) side = &side->longer[slot(symbol)];
  side->heads.reset(rule.head);
  --standing_;
}

Task<std::optional<Derivation>> Candidates::derive(Word word, Context& context) const {
  Chart chart(*this, length(word));
  for (int at = 0; at < length(word); ++at) {
    if (slot(word[at]) == std::ssize(symbols_)) co_return std::nullopt;
    chart.at(at, at + 1).push_back(slot(word[at]));
  }
  Heads heads;
  for (int stretch = 1; stretch <= length(word); ++stretch) {
    for (int from = 0; from + stretch <= length(word); ++from) {
      heads = chart.heads(empty_, from, from + stretch, context);
      for (int slot = 0; const Symbol symbol : symbols_) {
        if (is_variable(symbol) && heads[variable_of(symbol)]) chart.at(from, from + stretch).push_back(slot);
        ++slot;
      }
      context.spend(std::ssize(symbols_));
      co_await context.checkpoint();
    }
  }
  if (!heads[kStart]) co_return std::nullopt;
  Derivation tree;
  chart.unfold({symbol_of(kStart), 0, length(word)}, tree);
  co_return tree;
}

Grammar Candidates::grammar() const {
  Grammar grammar;
  grammar.rules.reserve(standing_);
  Body body;
  collect(empty_, body, grammar);
  return grammar;
}

void Candidates::collect(const Side& side, Body& body, Grammar& grammar) const {
  for (Variable head = 0; head < std::ssize(variables_); ++head) {
    if (side.heads[head]) grammar.rules.push_back({head, body});
  }
  for (std::size_t slot = 0; slot < side.longer.size(); ++slot) {
    body.push_back(symbols_[slot]);
    collect(side.longer[slot], body, grammar);
    body.pop_back();
  }
}

}  // namespace covergram::query
