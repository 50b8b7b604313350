#include "search/moves/specialise.hpp"

#include <algorithm>
#include <vector>

namespace covergram {
namespace {

// Drops every rule that the examples do not need. Nothing, if they need them all.
std::optional<Candidate> leaner(Draft draft, Evaluator& evaluator, const CostModel& costs) {
  std::optional<Candidate> result;
  for (int rule = draft.rules() - 1; rule >= 0 && !draft.overflowed(); --rule) {
    const auto evaluation = evaluator.evaluate(draft.without(rule));
    if (!evaluation || !evaluator.is_complete(*evaluation)) continue;
    draft.erase(rule);
    result = {draft, *evaluation, costs.rank(draft)};
  }
  return result;
}

// Gives `copy` the rules of `original`, and tries them recurring to either.
void add_copies(const Draft& draft, Variable original, Variable copy, std::vector<Draft>& splits) {
  for (const Variable inner : {original, copy}) {
    Draft split = draft;
    for (int rule = 0; rule < draft.rules(); ++rule) {
      if (draft.head(rule) != original) continue;
      std::vector<Cell> body(draft.body(rule).begin(), draft.body(rule).end());
      std::ranges::replace(body, cell_of(original), cell_of(inner));
      split.add(copy, {body});
    }
    splits.push_back(split);
  }
}

}  // namespace

std::vector<Candidate> specialise(const Draft& draft, Evaluator& evaluator, const CostModel& costs) {
  std::vector<Draft> splits;
  Draft base = draft;
  const Variable copy = base.new_variable();
  const Cell symbol = cell_of(copy);
  for (int rule = 0; rule < draft.rules(); ++rule) {
    const Cells body = draft.body(rule);
    for (std::size_t place = 0; place < body.size(); ++place) {
      if (!is_variable(body[place])) continue;
      Draft split = base.without(rule);
      split.add(draft.head(rule), {body.first(place), {&symbol, 1}, body.subspan(place + 1)});
      add_copies(split, variable_of(body[place]), copy, splits);
    }
  }
  // The start is a use too.
  base.swap(kStart, copy);
  add_copies(base, copy, kStart, splits);

  std::vector<Candidate> leaner_ones;
  for (const Draft& split : splits) {
    if (const auto candidate = leaner(split, evaluator, costs)) leaner_ones.push_back(*candidate);
  }
  return leaner_ones;
}

}  // namespace covergram
