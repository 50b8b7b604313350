// The drafts that wait to be expanded: one queue for each rank, that with most merit first.
//
// All are sound, that is, they generate no rejected word. Ranks take turns by the work spent on them,
// so a small draft that explains little competes only with its like, and large drafts that merely list
// the words cannot crowd it out. Complete drafts wait apart, the lowest estimate first.
#pragma once

#include <algorithm>
#include <memory>
#include <optional>
#include <utility>
#include <vector>

#include "grammar/hash.hpp"
#include "grammar/lengths.hpp"
#include "search/draft/cost_model.hpp"
#include "search/evaluate/evaluator.hpp"
#include "search/parameters.hpp"

namespace covergram {

struct Candidate {
  Draft draft;
  Evaluation evaluation;
  int rank = 0;

  // That of its queue.
  [[nodiscard]] int level() const {
    return evaluation.estimate > 0
               ? std::clamp(evaluation.implausibility / param::implausibility_per_rank, 0, Draft::kMaxSize)
               : rank;
  }
  // About what it would cost as a grammar.
  [[nodiscard]] int estimate() const {
    return (evaluation.estimate > 0 ? evaluation.estimate : kUnit * rank) + evaluation.slip_cost;
  }
};

class Frontier {
 public:
  // A rank's share of the work falls with the square of its height above the ground.
  Frontier(Evaluator& evaluator, const CostModel& costs, int ground, Runtime& runtime);

  // Evaluates the draft, and queues it if it is sound and brings something new.
  void offer(Draft draft);
  // The same for the evaluator's base with one more rule at its end.
  void offer_extension(const Draft& draft);

  // Drafts of a higher rank, or a higher estimate, are of no more interest.
  void limit(int rank, int estimate) {
    limit_ = std::min(rank, Draft::kMaxSize);
    ceiling_ = estimate;
  }
  [[nodiscard]] int ceiling() const { return ceiling_; }
  // How many more symbols a draft may get, at least.
  [[nodiscard]] int room(const Draft& draft) const { return costs_.room(draft, limit_); }
  [[nodiscard]] const CostModel& costs() const { return costs_; }

  // The next draft to expand. The work until end_turn counts as its rank's.
  std::optional<Candidate> next();
  void end_turn();
  [[nodiscard]] bool exhausted() { return complete_.empty() && next_queue() == nullptr; }
  [[nodiscard]] Work spent() const { return spent_; }

  // The complete drafts since the last call.
  std::vector<Candidate> take_complete() { return std::exchange(complete_, {}); }
  // Of all that have been queued: the best incomplete draft of each rank, and the best complete one.
  [[nodiscard]] std::vector<const Candidate*> elite() const;
  [[nodiscard]] const Candidate* best_complete() const { return complete_queue_.record.candidate.get(); }

 private:
  struct Entry {
    std::int64_t priority = INT64_MIN;
    std::shared_ptr<const Candidate> candidate;
  };

  struct Queue {
    std::vector<Entry> heap;
    Entry record;
    std::int64_t floor = INT64_MIN;  // What has been dropped for lack of room was no better.
    Work spent = 0;
  };

  // How many drafts with the same languages have been queued since the lowest rank that they had.
  struct Alike {
    int rank;
    int count;
  };

  bool is_new(const Draft& draft);
  void admit(const Draft& draft, const Evaluation& evaluation);
  bool shed_rule(const Draft& draft, const Evaluation& evaluation);
  bool has_many_alike(const Evaluation& evaluation, int rank);
  static void push(Queue& queue, Entry entry);
  Queue* next_queue();

  Evaluator& evaluator_;
  const CostModel& costs_;
  int ground_;
  Runtime& runtime_;
  int limit_ = Draft::kMaxSize;
  int ceiling_ = kNever;
  std::vector<Queue> queues_;
  Queue complete_queue_;
  Queue* current_ = nullptr;
  Work turn_began_ = 0;
  Work spent_ = 0;

  Set<std::uint64_t> seen_;
  Map<std::uint64_t, Alike> alike_;
  std::vector<Candidate> complete_;
};

}  // namespace covergram
