#include "query/la/candidates.hpp"

#include <algorithm>
#include <cassert>

namespace covergram::query {

std::vector<Context> contexts_in(const Word& word) {
  std::vector<Context> contexts;
  for (int stretch = length(word); stretch > 0; --stretch) {
    for (int from = 0; from + stretch <= length(word); ++from) {
      contexts.push_back({word.substr(0, from), word.substr(from + stretch)});
    }
  }
  return contexts;
}

Candidates::Candidates(RuleShape shape) : shape_(shape), variables_(1), symbols_{symbol_of(kStart)} {}

Candidates::Growth Candidates::grow(const std::vector<Context>& contexts, WordView terminals) {
  auto variables = variables_;
  Body symbols = symbols_;
  for (const Terminal terminal : terminals) {
    if (!std::ranges::contains(symbols, terminal)) symbols.push_back(terminal);
  }
  Heads fresh;
  for (const Context& around : contexts) {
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
  assert(side->heads[rule.head]);
  side->heads.reset(rule.head);
  --standing_;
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
