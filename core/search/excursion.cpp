#include "search/excursion.hpp"

#include <algorithm>

#include "search/tidy.hpp"

namespace covergram {
namespace {

constexpr Work kWorkPerExcursion = 1'000'000;
constexpr int kMostFailures = 12;  // Repairs in a row that save nothing, before the next climb.
constexpr int kMostRuined = 4;
constexpr int kRepairSlack = 4;
constexpr std::size_t kLowestRanks = 20;  // Climbs set out from the best drafts of these.
constexpr int kFixedCharge = 8;

}  // namespace

Frontier& Excursions::current(const Frontier& home) {
  if (frontier_ && !frontier_->exhausted() && frontier_->spent() < kWorkPerExcursion) return *frontier_;
  const Candidate* arrived = frontier_ ? frontier_->smallest_complete() : nullptr;
  if (origin_ && arrived == nullptr) {
    if (const Candidate* progress = best_progress()) return climb(*progress);
  }
  take_stock(arrived, home.smallest_complete());
  if (walker_ && failures_ < kMostFailures) return repair(*walker_);
  const auto elite = home.elite();
  return climb(elite.empty() ? Candidate{}
                             : *elite[context_.random.below(std::min(elite.size(), kLowestRanks))]);
}

// The walker follows every finished climb, a repair that is at most a little worse, and a new record at home.
void Excursions::take_stock(const Candidate* arrived, const Candidate* record) {
  ++failures_;
  if (arrived != nullptr) {
    if (origin_ || arrived->rank < walker_->rank) failures_ = 0;
    if (origin_ || arrived->rank <= walker_->rank + 1) walker_ = *arrived;
  }
  if (record == nullptr || record->rank >= home_record_) return;
  home_record_ = record->rank;
  if (walker_ && walker_->rank <= record->rank) return;
  walker_ = *record;
  failures_ = 0;
}

Frontier& Excursions::climb(const Candidate& from) {
  origin_ = from;
  return set_out(origin_->draft, Draft::kMaxSize);
}

Frontier& Excursions::repair(const Candidate& complete) {
  origin_.reset();
  Draft ruin = complete.draft;
  for (int left = 1 + context_.random.below(kMostRuined); left > 0 && ruin.rules() > 0; --left) {
    ruin.erase(context_.random.below(ruin.rules()));
    prune(ruin);
  }
  return set_out(ruin, std::min(Draft::kMaxSize, complete.rank + kRepairSlack));
}

Frontier& Excursions::set_out(const Draft& draft, int limit) {
  context_.spend(2000);
  frontier_.emplace(judge_, taste_, Pace{.ground = taste_.rank(draft)}, context_);
  frontier_->limit(limit);
  frontier_->offer(draft);
  return *frontier_;
}

// The most words gained for the size added. A fixed charge favours a whole new part over a quick patch.
const Candidate* Excursions::best_progress() const {
  const Candidate* best = nullptr;
  double best_rate = 0;
  for (const Candidate* candidate : frontier_->elite()) {
    const double gain = candidate->verdict.covered - origin_->verdict.covered;
    const double rate = gain / (std::max(candidate->rank - origin_->rank, 0) + kFixedCharge);
    if (rate > best_rate) {
      best = candidate;
      best_rate = rate;
    }
  }
  return best;
}

}  // namespace covergram
