#include "search/moves/chart.hpp"

#include <algorithm>
#include <utility>

namespace covergram {

Chart::Chart(const Draft& draft, WordView word, Runtime& runtime)
    : draft_(draft), word_(word), runtime_(runtime) {
  for (int position = 0; const Terminal terminal : word) {
    if (terminal >= positions_.size()) positions_.resize(terminal + 1);
    positions_[terminal] |= bit(position++);
  }
  for (Variable variable = 0; variable < draft.variables(); ++variable)
    inside_[variable] = outside_[variable] = {};
  fill_inside();
  fill_outside();
}

void Chart::find_inside(Cells stretch, Spans& spans) const {
  for (int start = 0; start <= length(word_); ++start) {
    spans[start] = bit(start);
    for (const Cell symbol : stretch) spans[start] = forward(spans[start], symbol);
  }
}

bool Chart::add_holes(const Stretch& stretch, Spans& holes) const {
  const auto places = static_cast<int>(draft_.body(stretch.rule).size()) + 1;
  Bits found = 0;
  for (int at = first_reach_[stretch.rule]; at < first_reach_[stretch.rule + 1]; at += places) {
    for (const int start : each(reaches_[at + stretch.from].forward)) {
      const Bits ends = reaches_[at + stretch.to].backward & ~(bit(start) - 1);
      holes[start] |= ends;
      found |= ends;
    }
  }
  return found != 0;
}

Bits Chart::positions_of(Cell terminal) const {
  return terminal < std::ssize(positions_) ? positions_[terminal] : 0;
}

Bits Chart::forward(Bits positions, Cell symbol) const {
  if (!is_variable(symbol)) return (positions & positions_of(symbol)) << 1U;
  Bits ends = 0;
  for (const int start : each(positions)) ends |= inside_[variable_of(symbol)][start];
  return ends;
}

Bits Chart::backward(Bits positions, Cell symbol) const {
  if (!is_variable(symbol)) return (positions >> 1U) & positions_of(symbol);
  Bits starts = 0;
  for (int start = 0; (positions >> start) != 0 && start < kLongestSearched; ++start) {
    starts |= (inside_[variable_of(symbol)][start] & positions) != 0 ? bit(start) : 0;
  }
  return starts;
}

void Chart::fill_inside() {
  for (int start = length(word_); start >= 0; --start) {
    for (bool changed = true; std::exchange(changed, false);) {
      for (int rule = 0; rule < draft_.rules(); ++rule) {
        Bits ends = bit(start);
        for (const Cell symbol : draft_.body(rule)) {
          ends = forward(ends, symbol);
          if (ends == 0) break;
        }
        Bits& known = inside_[draft_.head(rule)][start];
        changed |= (ends & ~known) != 0;
        known |= ends;
      }
      runtime_.spend(draft_.size());
    }
  }
}

// The last round changes nothing, so the reaches that it leaves are final.
void Chart::fill_outside() {
  outside_[kStart][0] = bit(length(word_));
  for (bool changed = true; std::exchange(changed, false);) {
    reaches_.clear();
    for (int rule = 0; rule < draft_.rules(); ++rule) {
      for (int start = 0; start <= length(word_); ++start) {
        if (outside_[draft_.head(rule)][start] != 0) changed |= pass_holes_down(rule, start);
      }
      first_reach_[rule + 1] = static_cast<int>(reaches_.size());
    }
    runtime_.spend(3 * std::ssize(reaches_));
  }
}

bool Chart::pass_holes_down(int rule, int start) {
  const Cells body = draft_.body(rule);
  const std::size_t first = reaches_.size();
  reaches_.resize(first + body.size() + 1);
  const std::span reach = std::span(reaches_).subspan(first);
  reach.front().forward = bit(start);
  reach.back().backward = outside_[draft_.head(rule)][start];
  for (std::size_t ahead = 0, behind = body.size(); behind > 0; ++ahead, --behind) {
    reach[ahead + 1].forward = forward(reach[ahead].forward, body[ahead]);
    reach[behind - 1].backward = backward(reach[behind].backward, body[behind - 1]);
  }
  bool changed = false;
  for (std::size_t place = 0; place < body.size(); ++place) {
    if (!is_variable(body[place])) continue;
    for (const int from : each(reach[place].forward)) {
      const Bits ends = reach[place + 1].backward & ~(bit(from) - 1);
      Bits& known = outside_[variable_of(body[place])][from];
      changed |= (ends & ~known) != 0;
      known |= ends;
    }
  }
  return changed;
}

}  // namespace covergram
