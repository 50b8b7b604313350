#include "search/strategy/excursion.hpp"

#include <algorithm>

#include "search/draft/tidy.hpp"
#include "search/parameters.hpp"

namespace covergram {

Frontier& Excursions::current(const Frontier& main) {
  if (frontier_ && !frontier_->exhausted() && frontier_->spent() < work_) return *frontier_;
  if (frontier_) {
    const Candidate* progress = best_progress();
    const bool goes_on = progress != nullptr && frontier_->best_complete() == nullptr && remember(*progress);
    for (const Candidate* candidate : frontier_->elite()) remember(*candidate);
    if (goes_on) return climb(progress->draft, main);
  }
  for (const Candidate* candidate : main.elite()) remember(*candidate);
  if (const Candidate* complete = main.best_complete()) remember(*complete);
  // Some grammars yield to many quick climbs, and others only to careful ones.
  work_ = param::excursion_work << runtime_.random.below(param::excursion_doublings + 1);
  return climb(ruined_record(), main);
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

Draft Excursions::ruined_record() {
  if (best_drafts_.empty()) return {};
  Draft draft = runtime_.random.pick(best_drafts_).draft;
  for (int rules = runtime_.random.below(param::most_rules_ruined); rules > 0 && draft.rules() > 0; --rules) {
    draft.erase(runtime_.random.below(draft.rules()));
    prune(draft);
  }
  return draft;
}

Frontier& Excursions::climb(const Draft& from, const Frontier& main) {
  runtime_.spend(2000);
  origin_ = {from, evaluator_.evaluate(from).value_or(Evaluation()), costs_.rank(from)};
  const Candidate* record = main.best_complete();
  frontier_.emplace(evaluator_, costs_, origin_.level(), runtime_);
  frontier_->limit(record != nullptr ? static_cast<int>(record->rank * param::climb_growth) : Draft::kMaxSize,
                   main.ceiling());
  frontier_->offer(origin_.draft);
  return *frontier_;
}

// The most words gained for the size added. A fixed charge favours a whole new part over a quick patch.
const Candidate* Excursions::best_progress() const {
  const Candidate* best = nullptr;
  double best_rate = 0;
  for (const Candidate* candidate : frontier_->elite()) {
    const double gain = candidate->evaluation.progress - origin_.evaluation.progress;
    const double rate = gain / (std::max(candidate->level() - origin_.level(), 0) + param::climb_charge);
    if (rate > best_rate) {
      best = candidate;
      best_rate = rate;
    }
  }
  return best;
}

}  // namespace covergram
