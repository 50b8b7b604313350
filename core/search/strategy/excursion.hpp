// Short searches from one draft, for grammars too large to assemble among all drafts at once.
//
// In the main queues, a union of five parts competes with every other way to spend its size. An
// excursion has queues of its own, which hold only descendants of one draft. It *climbs*: commits to the
// best stretch of progress and sets out again from there, while that sets records. The next climb starts
// from a record with some rules knocked out (Shaw's large neighbourhoods, 1998).
#pragma once

#include <optional>

#include "search/evaluate/frontier.hpp"

namespace covergram {

class Excursions {
 public:
  Excursions(Evaluator& evaluator, const CostModel& costs, Runtime& runtime)
      : evaluator_(evaluator), costs_(costs), runtime_(runtime) {}

  // The queues of the current excursion; a new one starts once the last has used up its work.
  Frontier& current(const Frontier& main);

  // The drafts that no smaller one has matched in progress. Climbs set out from them.
  [[nodiscard]] const std::vector<Candidate>& best_drafts() const { return best_drafts_; }

 private:
  bool remember(const Candidate& candidate);
  Draft ruined_record();
  Frontier& climb(const Draft& from, const Frontier& main);
  [[nodiscard]] const Candidate* best_progress() const;

  Evaluator& evaluator_;
  const CostModel& costs_;
  Runtime& runtime_;
  std::optional<Frontier> frontier_;
  std::vector<Candidate> best_drafts_;
  Candidate origin_;
  Work work_ = 0;  // For each excursion of the present climb.
};

}  // namespace covergram
