#include "search/specialise.hpp"

#include <algorithm>
#include <vector>

namespace covergram {
namespace {

// Offers the draft with every rule dropped that the examples do not need, if there is one.
void offer_leaner(Draft draft, Judge& judge, Frontier& frontier) {
  if (draft.overflowed()) return;
  const int rules = draft.rules();
  for (int rule = rules - 1; rule >= 0; --rule) {
    const auto verdict = judge.judge(draft.without(rule));
    if (verdict && judge.is_complete(*verdict)) draft.erase(rule);
  }
  if (draft.rules() < rules) frontier.offer(draft);
}

// Gives `copy` the rules of `original`, and tries them recurring to either.
void offer_copies(const Draft& draft, Variable original, Variable copy, Judge& judge, Frontier& frontier) {
  for (const Variable inner : {original, copy}) {
    Draft split = draft;
    for (int rule = 0; rule < draft.rules(); ++rule) {
      if (draft.head(rule) != original) continue;
      std::vector<Cell> body(draft.body(rule).begin(), draft.body(rule).end());
      std::ranges::replace(body, cell_of(original), cell_of(inner));
      split.add(copy, {body});
    }
    offer_leaner(split, judge, frontier);
  }
}

}  // namespace

void specialise(const Draft& draft, Judge& judge, Frontier& frontier) {
  Draft base = draft;
  const Variable copy = base.new_variable();
  const Cell symbol = cell_of(copy);
  for (int rule = 0; rule < draft.rules(); ++rule) {
    const Cells body = draft.body(rule);
    for (std::size_t place = 0; place < body.size(); ++place) {
      if (!is_variable(body[place])) continue;
      Draft split = base.without(rule);
      split.add(draft.head(rule), {body.first(place), {&symbol, 1}, body.subspan(place + 1)});
      offer_copies(split, variable_of(body[place]), copy, judge, frontier);
    }
  }
  // The start is a use too.
  base.swap(kStart, copy);
  offer_copies(base, copy, kStart, judge, frontier);
}

}  // namespace covergram
