#include "search/strategy/excursion.hpp"

#include <algorithm>

#include "search/draft/tidy.hpp"

namespace covergram {
namespace {

constexpr Work kWorkPerExcursion = 1'000'000;
constexpr int kMostFailures = 12;  // Repairs in a row that save nothing, before the next climb.
constexpr int kMostRuined = 4;
constexpr int kRepairSlack = 4;

constexpr int kFixedCharge = 8;

}  // namespace

Frontier& Excursions::current(const Frontier& home) {
  if (frontier_ && !frontier_->exhausted() && frontier_->spent() < kWorkPerExcursion) return *frontier_;
  const Candidate* arrived = frontier_ ? frontier_->smallest_complete() : nullptr;
  if (origin_) {
    const Candidate* progress = best_progress();
    const bool goes_on = progress != nullptr && arrived == nullptr && add_summit(*progress);
    for (const Candidate* candidate : frontier_->elite()) add_summit(*candidate);
    if (goes_on) return climb(progress->draft);
  }
  take_stock(arrived, home.smallest_complete());
  if (walker_ && failures_ < kMostFailures) return repair(*walker_);
  failures_ = kMostFailures / 2;
  for (const Candidate* candidate : home.elite()) add_summit(*candidate);
  return climb(summits_.empty()
                   ? Draft()
                   : ruined(runtime_.random.pick(summits_).draft, runtime_.random.below(kMostRuined)));
}

bool Excursions::add_summit(const Candidate& candidate) {
  const auto outdoes = [](const Candidate& one, const Candidate& other) {
    return one.rank <= other.rank && one.evaluation.covered >= other.evaluation.covered;
  };
  if (std::ranges::any_of(summits_, [&](const Candidate& summit) { return outdoes(summit, candidate); }))
    return false;
  std::erase_if(summits_, [&](const Candidate& summit) { return outdoes(candidate, summit); });
  summits_.push_back(candidate);
  return true;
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

Frontier& Excursions::climb(const Draft& from) {
  origin_ = {from, evaluator_.evaluate(from).value_or(Evaluation()), costs_.rank(from)};
  return set_out(origin_->draft,
                 walker_ ? std::min(Draft::kMaxSize, walker_->rank * 5 / 4) : Draft::kMaxSize);
}

Frontier& Excursions::repair(const Candidate& complete) {
  origin_.reset();
  const Draft ruin = ruined(complete.draft, 1 + runtime_.random.below(kMostRuined));
  return set_out(ruin, std::min(Draft::kMaxSize, complete.rank + kRepairSlack));
}

Draft Excursions::ruined(Draft draft, int rules) {
  for (; rules > 0 && draft.rules() > 0; --rules) {
    draft.erase(runtime_.random.below(draft.rules()));
    prune(draft);
  }
  return draft;
}

Frontier& Excursions::set_out(const Draft& draft, int limit) {
  runtime_.spend(2000);
  frontier_.emplace(evaluator_, costs_, Pace{.ground = costs_.rank(draft)}, runtime_);
  frontier_->limit(limit);
  frontier_->offer(draft);
  return *frontier_;
}

// The most words gained for the size added. A fixed charge favours a whole new part over a quick patch.
const Candidate* Excursions::best_progress() const {
  const Candidate* best = nullptr;
  double best_rate = 0;
  for (const Candidate* candidate : frontier_->elite()) {
    const double gain = candidate->evaluation.covered - origin_->evaluation.covered;
    const double rate = gain / (std::max(candidate->rank - origin_->rank, 0) + kFixedCharge);
    if (rate > best_rate) {
      best = candidate;
      best_rate = rate;
    }
  }
  return best;
}

}  // namespace covergram
