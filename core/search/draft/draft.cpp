#include "search/draft/draft.hpp"

#include <algorithm>

#include "steps/random.hpp"

namespace covergram {

std::optional<Draft> Draft::of(const Grammar& grammar) {
  if (covergram::size(grammar) > kMaxSize) return std::nullopt;
  Draft draft;
  for (int left = variable_count(grammar); left > 1; --left) draft.new_variable();
  for (const Rule& rule : grammar.rules) {
    draft.add(rule.head, {std::vector<Cell>(rule.body.begin(), rule.body.end())});
  }
  return draft.overflowed() ? std::nullopt : std::optional(draft);
}

Grammar Draft::grammar() const {
  Grammar result;
  for (int rule = 0; rule < rules_; ++rule) {
    result.rules.push_back({head(rule), Body(body(rule).begin(), body(rule).end())});
  }
  return result;
}

std::uint64_t Draft::hash() const {
  std::uint64_t total = 0;
  for (int rule = 0; rule < rules_; ++rule) {
    std::uint64_t own = 1;
    for (int at = starts_[rule]; at < starts_[rule + 1]; ++at)
      own = (own * 0x9e3779b97f4a7c15ULL) + cells_[at];
    total += scramble(own);
  }
  return total;
}

Variable Draft::new_variable() {
  if (variables_ < kMaxVariables) return variables_++;
  overflowed_ = true;
  return kStart;
}

void Draft::add(Variable head, std::initializer_list<Cells> parts) {
  std::size_t end = size() + 1;
  for (const Cells part : parts) end += part.size();
  if (end > kMaxSize || rules_ == kMaxRules) {
    overflowed_ = true;
    return;
  }
  int at = size();
  cells_[at++] = static_cast<Cell>(head);
  for (const Cells part : parts) {
    for (const Cell cell : part) cells_[at++] = cell;
  }
  starts_[++rules_] = static_cast<std::uint8_t>(at);
}

void Draft::erase(int rule) {
  const int gap = starts_[rule + 1] - starts_[rule];
  for (int at = starts_[rule + 1]; at < size(); ++at) cells_[at - gap] = cells_[at];
  for (int later = rule + 1; later < rules_; ++later) starts_[later] = starts_[later + 1] - gap;
  --rules_;
}

Draft Draft::without(int rule) const {
  Draft rest = *this;
  rest.erase(rule);
  return rest;
}

Draft Draft::with(Variable variable, const Stretch& stretch) const {
  Draft changed = *this;
  changed.rules_ = static_cast<std::uint8_t>(stretch.rule);
  const Cells old = body(stretch.rule);
  const Cell symbol = cell_of(variable);
  changed.add(head(stretch.rule), {old.first(stretch.from), {&symbol, 1}, old.subspan(stretch.to)});
  for (int rule = stretch.rule + 1; rule < rules_; ++rule) changed.add(head(rule), {body(rule)});
  return changed;
}

template <class Renaming>
void Draft::rename(Renaming renaming) {
  for (int rule = 0; rule < rules_; ++rule) {
    cells_[starts_[rule]] = static_cast<Cell>(renaming(head(rule)));
    for (int at = starts_[rule] + 1; at < starts_[rule + 1]; ++at) {
      if (is_variable(cells_[at])) cells_[at] = cell_of(renaming(variable_of(cells_[at])));
    }
  }
}

void Draft::swap(Variable first, Variable second) {
  rename([&](Variable name) { return name == first || name == second ? first + second - name : name; });
}

void Draft::merge(Variable gone, Variable kept) {
  const Variable last = --variables_;
  rename([&](Variable name) {
    const Variable merged = name == gone ? kept : name;
    return merged == last ? gone : merged;
  });
}

}  // namespace covergram
