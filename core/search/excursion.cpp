#include "search/excursion.hpp"

#include <algorithm>

#include <cstdio>
#include "search/tidy.hpp"
#include "search/tune.hpp"

namespace covergram {

Frontier& Excursions::current(const Frontier& home) {
  if (frontier_ && !frontier_->exhausted() && frontier_->spent() < tune(21, 1e6)) return *frontier_;

  const Candidate* arrived = frontier_ ? frontier_->smallest_complete() : nullptr;
  if (T[63])
    printf("   exc origin=%d/%d arrived=%d walker=%d\n", origin_ ? origin_->rank : -1,
           origin_ ? origin_->verdict.covered : -1, arrived ? arrived->rank : -1,
           walker_ ? walker_->rank : -1);
  if (origin_ && arrived == nullptr) {
    if (const Candidate* progress = best_progress()) {
      origin_ = *progress;
      set_out(origin_->draft, Draft::kMaxSize);
      return *frontier_;
    }
  }
  failures_ = arrived != nullptr && (origin_ || arrived->rank < walker_->rank) ? 0 : failures_ + 1;
  if (arrived != nullptr && (origin_ || arrived->rank <= walker_->rank + tune(22, 1))) walker_ = *arrived;
  origin_.reset();
  if (const Candidate* record = home.smallest_complete(); record != nullptr && record->rank < home_record_) {
    home_record_ = record->rank;
    if (!walker_ || record->rank < walker_->rank) walker_ = *record, failures_ = 0;
  }
  if (walker_ && failures_ < tune(23, 12)) {
    set_out(ruined(walker_->draft), std::min<int>(Draft::kMaxSize, walker_->rank + tune(24, 4)));
  } else {
    const auto elite = home.elite();
    origin_ = *elite[context_.random.below(std::min<std::size_t>(elite.size(), tune(25, 20)))];
    set_out(origin_->draft, Draft::kMaxSize);
  }
  return *frontier_;
}

void Excursions::set_out(const Draft& draft, int limit) {
  frontier_.emplace(judge_, taste_, Pace{.ground = taste_.rank(draft)}, context_);
  frontier_->limit(limit);
  frontier_->offer(draft);
}

// The most words gained for the size added. A fixed charge favours a whole new part over a quick patch.
const Candidate* Excursions::best_progress() {
  const Candidate* best = nullptr;
  double best_rate = 0;
  for (const Candidate* candidate : frontier_->elite()) {
    const double gain = candidate->verdict.covered - origin_->verdict.covered;
    const double rate = gain / (std::max(candidate->rank - origin_->rank, 0) + tune(26, 8));
    if (rate > best_rate) {
      best = candidate;
      best_rate = rate;
    }
  }
  return best;
}

Draft Excursions::ruined(Draft draft) {
  for (int left = 1 + context_.random.below<int>(tune(27, 4)); left > 0 && draft.rules() > 0; --left) {
    draft.erase(context_.random.below(draft.rules()));
    prune(draft);
  }
  return draft;
}

}  // namespace covergram
