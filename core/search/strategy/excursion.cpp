#include "search/strategy/excursion.hpp"

#include <algorithm>

#include "search/draft/tidy.hpp"
#include "search/parameters.hpp"

namespace covergram {

Frontier& Excursions::current(const Frontier& main) {
  if (frontier_ && !frontier_->exhausted() && frontier_->spent() < param::excursion_work) return *frontier_;
  ceiling_ = main.ceiling();
  const Candidate* arrived = frontier_ ? frontier_->best_complete() : nullptr;
  if (origin_) {
    const Candidate* progress = best_progress();
    const bool goes_on = progress != nullptr && arrived == nullptr && remember(*progress);
    for (const Candidate* candidate : frontier_->elite()) remember(*candidate);
    if (goes_on) return climb(progress->draft);
  }
  choose_draft_to_repair(arrived, main.best_complete());
  const bool repairs = param::use_repairs && (failures_ < param::most_failed_repairs || !param::use_climbs);
  if (under_repair_ && repairs) return repair(*under_repair_);
  failures_ = param::most_failed_repairs / 2;
  for (const Candidate* candidate : main.elite()) remember(*candidate);
  return climb(best_drafts_.empty() ? Draft()
                                    : ruined(runtime_.random.pick(best_drafts_).draft,
                                             runtime_.random.below(param::most_rules_ruined)));
}

bool Excursions::remember(const Candidate& candidate) {
  const auto outdoes = [](const Candidate& one, const Candidate& other) {
    return one.level() <= other.level() && one.evaluation.progress >= other.evaluation.progress;
  };
  if (std::ranges::any_of(best_drafts_, [&](const Candidate& other) { return outdoes(other, candidate); }))
    return false;
  std::erase_if(best_drafts_, [&](const Candidate& other) { return outdoes(candidate, other); });
  best_drafts_.push_back(candidate);
  return true;
}

// The next draft to repair is the result of a climb, that of a repair if it is at most a symbol worse, or a
// new record of the main frontier.
void Excursions::choose_draft_to_repair(const Candidate* arrived, const Candidate* record) {
  ++failures_;
  if (arrived != nullptr) {
    if (origin_ || arrived->estimate() < under_repair_->estimate()) failures_ = 0;
    if (origin_ || arrived->estimate() <= under_repair_->estimate() + kUnit) under_repair_ = *arrived;
  }
  if (record == nullptr || record->estimate() >= main_record_) return;
  main_record_ = record->estimate();
  if (under_repair_ && under_repair_->estimate() <= record->estimate()) return;
  under_repair_ = *record;
  failures_ = 0;
}

Frontier& Excursions::climb(const Draft& from) {
  origin_ = {from, evaluator_.evaluate(from).value_or(Evaluation()), costs_.rank(from)};
  return start_from(origin_->draft, under_repair_
                                        ? static_cast<int>(under_repair_->rank * param::climb_growth)
                                        : Draft::kMaxSize);
}

Frontier& Excursions::repair(const Candidate& complete) {
  origin_.reset();
  const Draft ruin = ruined(complete.draft, 1 + runtime_.random.below(param::most_rules_ruined));
  return start_from(ruin, complete.rank + param::rank_slack);
}

Draft Excursions::ruined(Draft draft, int rules) {
  for (; rules > 0 && draft.rules() > 0; --rules) {
    draft.erase(runtime_.random.below(draft.rules()));
    prune(draft);
  }
  return draft;
}

Frontier& Excursions::start_from(const Draft& draft, int limit) {
  runtime_.spend(2000);
  const Candidate start{draft, evaluator_.evaluate(draft).value_or(Evaluation()), costs_.rank(draft)};
  frontier_.emplace(evaluator_, costs_, start.level(), runtime_);
  frontier_->limit(limit, ceiling_);
  frontier_->offer(draft);
  return *frontier_;
}

// The most words gained for the size added. A fixed charge favours a whole new part over a quick patch.
const Candidate* Excursions::best_progress() const {
  const Candidate* best = nullptr;
  double best_rate = 0;
  for (const Candidate* candidate : frontier_->elite()) {
    const double gain = candidate->evaluation.progress - origin_->evaluation.progress;
    const double rate = gain / (std::max(candidate->level() - origin_->level(), 0) + param::climb_charge);
    if (rate > best_rate) {
      best = candidate;
      best_rate = rate;
    }
  }
  return best;
}

}  // namespace covergram
