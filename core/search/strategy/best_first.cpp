#include "search/strategy/best_first.hpp"

#include <algorithm>
#include <utility>

#include "search/draft/plausibility.hpp"
#include "search/draft/tidy.hpp"
#include "search/evaluate/workset.hpp"
#include "search/moves/edit.hpp"
#include "search/moves/grow.hpp"
#include "search/moves/shrink.hpp"
#include "search/parameters.hpp"
#include "steps/sort.hpp"

namespace covergram {

BestFirst::Stage::Stage(const Sample& workset, const Criteria& criteria, const CostModel& costs,
                        Runtime& runtime)
    : evaluator(workset, criteria, runtime),
      main(evaluator, costs, 0, runtime),
      excursions(evaluator, costs, runtime) {
  runtime.spend(5000 + (100 * std::ssize(workset.accepted)));
  main.offer(Draft());
}

BestFirst::BestFirst(Verifier& verifier, Source source, Runtime& runtime)
    : verifier_(verifier),
      source_(source),
      runtime_(runtime),
      estimates_(param::use_estimates && verifier.data_cost().matters() &&
                 std::ssize(verifier.sample().accepted) <= param::first_accepted_words),
      workset_(first_workset(verifier.sample())) {
  if (verifier.costs().shortest_body() > 0) std::erase(workset_.accepted, Word());
  estimates_ &= !workset_.accepted.empty();
  stage_ = new_stage();
}

std::unique_ptr<BestFirst::Stage> BestFirst::new_stage() {
  const Criteria criteria{.tolerance = verifier_.tolerance(),
                          .data_cost = estimates_ ? &verifier_.data_cost() : nullptr};
  return std::make_unique<Stage>(workset_, criteria, verifier_.costs(), runtime_);
}

void BestFirst::seed(const Grammar& grammar) {
  update_limits();
  if (const auto draft = Draft::of(grammar)) stage_->main.offer(seeds_.emplace_back(*draft));
}

void BestFirst::update_limits() {
  const Incumbents& incumbents = verifier_.incumbents();
  const bool seeks_slips = verifier_.tolerance().forgotten > 0 || verifier_.tolerance().doubtful;
  const int slack = std::max(estimates_ ? param::leeway_with_estimates : verifier_.leeway(),
                             seeks_slips ? 1 : param::rank_slack);
  const int ceiling = incumbents.best().cost + incumbents.margin() + param::estimate_slack;
  stage_->main.limit(verifier_.best_rank() + slack, estimates_ ? ceiling : kNever);
}

Task<bool> BestFirst::advance() {
  const Work began = runtime_.spent();
  runtime_.spend(100);
  update_limits();
  Frontier& frontier = next_frontier();
  const bool is_main = &frontier == &stage_->main;
  if (const auto next = frontier.next()) {
    co_await expand(*next, frontier);
    frontier.end_turn();
  }
  (is_main ? on_main_ : on_excursions_) += runtime_.spent() - began;

  wait_for_verifying(frontier.take_complete());
  co_await verify_waiting();
  co_await runtime_.checkpoint();

  if (source_ == Source::excursions || !stage_->main.exhausted() || !waiting_.empty()) co_return true;
  // With every draft tried, start over with longer right sides.
  if (detour_ == param::longest_detour) co_return false;
  ++detour_;
  restage();
  co_return true;
}

Task<> BestFirst::expand(const Candidate& candidate, Frontier& frontier) {
  const WordView alphabet = verifier_.data_cost().alphabet();
  if (estimates_ && param::use_images && length(alphabet) <= param::most_symbols_for_images)
    add_images(candidate.draft, alphabet, [&](const Draft& whole) { frontier.offer(whole); });
  if (stage_->evaluator.is_complete(candidate.evaluation))
    co_return co_await shrink(candidate.draft, frontier, runtime_);
  grow(candidate.draft, detour_, stage_->evaluator, frontier, runtime_);
}

Frontier& BestFirst::next_frontier() {
  const bool is_due = on_main_ <= param::work_before_excursions + (on_excursions_ / param::side_share);
  const bool stays = source_ != Source::excursions || (is_due && !stage_->main.exhausted());
  return stays ? stage_->main : stage_->excursions.current(stage_->main);
}

// Growing never adds a rule that no example needs, and the grammar that was meant often has one.
Task<bool> BestFirst::visit_incumbent() {
  const auto& all = verifier_.incumbents().all();
  const auto next = std::ranges::find_if(
      all, [&](const Incumbent& own) { return visited_.insert(own.fingerprint).second; });
  if (next == all.end() || !estimates_) co_return false;
  const auto draft = Draft::of(next->grammar);
  if (!draft) co_return true;
  const WordView alphabet = verifier_.data_cost().alphabet();
  auto drafts = next - all.begin() < param::incumbents_visited ? neighbours(*draft, alphabet, runtime_)
                                                               : std::vector<Draft>();
  add_images(*draft, alphabet.substr(0, param::most_symbols_brought_in),
             [&](const Draft& whole) { drafts.push_back(whole); });
  update_limits();
  std::vector<Candidate> complete;
  const Work enough = runtime_.spent() + (param::work_on_visits / param::incumbents_visited);
  for (Draft& neighbour : drafts) {
    if (runtime_.spent() > enough) break;
    runtime_.spend(20 * neighbour.size());
    prune(neighbour);
    if (!verifier_.costs().allows(neighbour) ||
        !verifier_.incumbents().has_place_for(implausibility(neighbour)))
      continue;
    const auto evaluation = stage_->evaluator.evaluate(neighbour);
    if (evaluation && stage_->evaluator.is_complete(*evaluation) &&
        evaluation->estimate <= stage_->main.ceiling())
      complete.push_back({neighbour, *evaluation, verifier_.costs().rank(neighbour)});
    co_await runtime_.checkpoint();
  }
  sort_stably(complete, {}, &Candidate::estimate);
  const Work deadline = runtime_.spent() + param::work_on_neighbours;
  for (auto candidate = complete.begin(); candidate != complete.end() && runtime_.spent() < deadline;
       ++candidate)
    co_await verifier_.verify(*candidate);
  co_return true;
}

void BestFirst::wait_for_verifying(const std::vector<Candidate>& complete) {
  if (complete.empty()) return;
  waiting_.insert(waiting_.begin(), complete.begin(), complete.end());
  sort_stably(waiting_, std::greater{}, &Candidate::estimate);
  if (std::ssize(waiting_) > param::most_unverified)
    waiting_.erase(waiting_.begin(), waiting_.end() - param::most_unverified);
}

// A draft that may well be the best is verified at once, and the others as the verifier's share of the work
// allows.
Task<> BestFirst::verify_waiting() {
  const Incumbents& incumbents = verifier_.incumbents();
  const bool weighs_examples = verifier_.data_cost().matters();
  for (const Work deadline = runtime_.spent() + Runtime::kWorkPerStep;
       !waiting_.empty() && runtime_.spent() < deadline;) {
    const bool is_urgent =
        (estimates_ || !weighs_examples) && waiting_.back().estimate() <= incumbents.best().cost;
    const bool is_due =
        on_verifying_ <= param::free_verifying + ((on_main_ + on_excursions_) / param::side_share);
    if (!is_urgent && !is_due && !stage_->main.exhausted()) co_return;
    const Work began = runtime_.spent();
    const Candidate candidate = waiting_.back();
    waiting_.pop_back();
    const int improvements = incumbents.improvements();
    const auto failure = co_await verifier_.verify(candidate);
    if (incumbents.improvements() > improvements) stage_->main.offer(seeds_.emplace_back(candidate.draft));
    on_verifying_ += runtime_.spent() - began;
    if (failure && take_in(workset_, verifier_.sample(), *failure)) {
      waiting_.push_back(candidate);
      restage();
    }
    co_await runtime_.checkpoint();
  }
}

void BestFirst::restage() {
  const auto old = std::exchange(stage_, new_stage());
  update_limits();
  for (const Draft& draft : seeds_) stage_->main.offer(draft);
  for (const Candidate& candidate : old->excursions.best_drafts()) stage_->main.offer(candidate.draft);
  for (const Candidate* candidate : old->main.elite()) stage_->main.offer(candidate->draft);
  for (const Candidate& candidate : std::exchange(waiting_, {})) stage_->main.offer(candidate.draft);
}

}  // namespace covergram
