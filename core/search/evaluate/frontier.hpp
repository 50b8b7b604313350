// The drafts that wait to be expanded: one queue for each rank, the most meritorious first.
//
// All are sound, that is, they generate no rejected word. Ranks take turns by the work spent on them,
// so a small draft that explains little competes only with its like, and large drafts that merely list
// the words cannot crowd it out. Complete drafts wait apart, the smallest first.
#pragma once

#include <memory>
#include <optional>
#include <utility>
#include <vector>

#include "grammar/hash.hpp"
#include "search/draft/cost_model.hpp"
#include "search/evaluate/evaluator.hpp"

namespace covergram {

struct Candidate {
  Draft draft;
  Evaluation evaluation;
  int rank = 0;
};

// How ranks share the work. A rank's share falls with the square of its height above the ground.
struct Pace {
  int ground = 0;
  int plateau = 8;  // Up to this height, the shares are equal.
  int toll = 12;    // Holds back the first turn of a high rank.
};

class Frontier {
 public:
  Frontier(Evaluator& evaluator, const CostModel& costs, Pace pace, Runtime& runtime);

  // Judges the draft, and queues it if it is sound and brings something new.
  void offer(Draft draft);
  // The same for the judge's base with one more rule at its end.
  void offer_extension(const Draft& draft);

  // Drafts of a higher rank are of no more interest.
  void limit(int rank) { limit_ = rank; }
  // How many more symbols a draft may get, at least.
  [[nodiscard]] int room(const Draft& draft) const { return costs_.room(draft, limit_); }
  [[nodiscard]] const CostModel& costs() const { return costs_; }

  // The next draft to expand. The work until end_turn counts as its rank's.
  std::optional<Candidate> next();
  void end_turn();
  [[nodiscard]] bool exhausted() { return complete_.empty() && whose_turn() == nullptr; }
  [[nodiscard]] Work spent() const { return spent_; }

  // The complete drafts since the last call.
  std::vector<Candidate> take_complete() { return std::exchange(complete_, {}); }
  // Of all that have been queued: the best incomplete draft of each rank, and the best complete one.
  [[nodiscard]] std::vector<const Candidate*> elite() const;
  [[nodiscard]] const Candidate* smallest_complete() const { return finished_.record.candidate.get(); }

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
  struct Kin {
    int rank;
    int count;
  };

  bool is_new(const Draft& draft);
  void admit(const Draft& draft, const Evaluation& evaluation);
  bool shed_rule(const Draft& draft, const Evaluation& evaluation);
  bool has_many_kin(const Evaluation& evaluation, int rank);
  static void push(Queue& queue, Entry entry);
  Queue* whose_turn();

  Evaluator& evaluator_;
  const CostModel& costs_;
  Pace pace_;
  Runtime& runtime_;
  int limit_ = Draft::kMaxSize;
  std::vector<Queue> queues_;
  Queue finished_;
  Queue* current_ = nullptr;
  Work turn_began_ = 0;
  Work spent_ = 0;

  Set<std::uint64_t> seen_;
  Map<std::uint64_t, Kin> kin_;
  std::vector<Candidate> complete_;
};

}  // namespace covergram
