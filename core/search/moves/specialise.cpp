#include "search/moves/specialise.hpp"

#include <vector>

#include "search/moves/edit.hpp"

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

}  // namespace

std::vector<Candidate> specialise(const Draft& draft, Evaluator& evaluator, const CostModel& costs) {
  std::vector<Candidate> leaner_ones;
  split_variables(draft, [&](const Draft& split) {
    if (const auto candidate = leaner(split, evaluator, costs)) leaner_ones.push_back(*candidate);
  });
  return leaner_ones;
}

}  // namespace covergram
