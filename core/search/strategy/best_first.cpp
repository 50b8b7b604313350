#include "search/strategy/best_first.hpp"

#include <algorithm>
#include <utility>

#include "search/evaluate/workset.hpp"
#include "search/moves/fragments.hpp"
#include "search/moves/grow.hpp"
#include "search/moves/shrink.hpp"
#include "search/moves/specialise.hpp"

namespace covergram {
namespace {

constexpr int kLongestDetour = 3;
constexpr int kSlack = 4;
// Fragments cost far more to try, and few rules in, the best draft is still a guess.
constexpr Pace kFragmentPace{.plateau = 3, .toll = 8000};
// Polishing before the first excursion, and the share of the work that it and the hearings get later.
constexpr Work kPolishFirst = 1'000'000;
constexpr Work kHearFirst = 100'000;
constexpr Work kSideShare = 3;
constexpr std::size_t kMostWaiting = 256;

}  // namespace

BestFirst::Stage::Stage(const Sample& workset, Range range, const Verifier& verifier, Runtime& runtime)
    : evaluator(workset, range == Range::fragments ? noise_like(workset.accepted, runtime.random) : Words(),
                verifier.tolerance(), runtime),
      home(evaluator, verifier.costs(), range == Range::fragments ? kFragmentPace : Pace{}, runtime),
      excursions(evaluator, verifier.costs(), runtime) {
  runtime.spend(5000 + (100 * std::ssize(workset.accepted)));
  home.offer(Draft());
}

BestFirst::BestFirst(const Sample& assumed, Verifier& verifier, Range range, Runtime& runtime)
    : assumed_(assumed),
      verifier_(verifier),
      range_(range),
      runtime_(runtime),
      workset_(first_workset(assumed)) {
  if (verifier.costs().shortest_body() > 0) std::erase(workset_.accepted, Word());
  stage_ = std::make_unique<Stage>(workset_, range, verifier, runtime);
}

void BestFirst::seed(const Grammar& grammar) {
  follow_record();
  if (const auto draft = Draft::of(grammar)) stage_->home.offer(seeds_.emplace_back(*draft));
}

// Drafts somewhat larger than the best are stepping stones to smaller ones.
void BestFirst::follow_record() {
  const int slack = verifier_.tolerance() > 0 ? 1 : std::max(verifier_.leeway(), kSlack);
  stage_->home.limit(std::min(verifier_.record() + slack, Draft::kMaxSize));
}

Task<bool> BestFirst::advance() {
  const Work began = runtime_.spent();
  runtime_.spend(100);
  follow_record();
  Frontier& frontier = whose_turn();
  const bool is_home = &frontier == &stage_->home;
  if (const auto next = frontier.next()) {
    co_await expand(*next, frontier);
    frontier.end_turn();
  }
  (is_home ? at_home_ : away_) += runtime_.spent() - began;

  if (auto complete = frontier.take_complete(); !complete.empty()) {
    waiting_.insert(waiting_.begin(), complete.begin(), complete.end());
    std::ranges::stable_sort(waiting_, std::greater{}, &Candidate::rank);
    if (waiting_.size() > kMostWaiting) waiting_.erase(waiting_.begin(), waiting_.end() - kMostWaiting);
  }
  co_await hold_hearings();
  co_await runtime_.checkpoint();

  if (range_ == Range::excursions || !stage_->home.exhausted() || !waiting_.empty()) co_return true;
  // With every draft tried, start over with longer right sides.
  if (detour_ == kLongestDetour) co_return false;
  ++detour_;
  restage();
  co_return true;
}

Task<> BestFirst::expand(const Candidate& candidate, Frontier& frontier) {
  if (stage_->evaluator.is_complete(candidate.evaluation))
    co_return co_await shrink(candidate.draft, frontier, runtime_);
  if (range_ != Range::fragments || candidate.evaluation.covered > 0)
    grow(candidate.draft, detour_, stage_->evaluator, frontier, runtime_);
  if (range_ == Range::fragments)
    add_fragments(candidate.draft, runtime_.random.pick(workset_.accepted), frontier, runtime_);
}

Frontier& BestFirst::whose_turn() {
  const bool stays = range_ != Range::excursions ||
                     (!stage_->home.exhausted() && at_home_ <= kPolishFirst + (away_ / kSideShare));
  return stays ? stage_->home : stage_->excursions.current(stage_->home);
}

// A draft that may well lead is heard at once, and the others as the hearings' share of the work allows.
Task<> BestFirst::hold_hearings() {
  while (!waiting_.empty()) {
    const bool is_urgent = !verifier_.weighs_generality() && waiting_.back().rank <= verifier_.record();
    if (!is_urgent && in_hearings_ > kHearFirst + ((at_home_ + away_) / kSideShare) &&
        !stage_->home.exhausted())
      co_return;
    const Work began = runtime_.spent();
    const Candidate candidate = waiting_.back();
    waiting_.pop_back();
    const int improvements = verifier_.incumbents().improvements();
    const Ruling ruling = co_await verifier_.hear(candidate);
    if (verifier_.incumbents().improvements() > improvements)
      stage_->home.offer(seeds_.emplace_back(candidate.draft));
    if (ruling.placed && verifier_.weighs_generality()) {
      for (const Candidate& leaner : specialise(candidate.draft, stage_->evaluator, verifier_.costs()))
        waiting_.push_back(leaner);
    }
    in_hearings_ += runtime_.spent() - began;
    if (ruling.failure && take_in(workset_, assumed_, *ruling.failure)) {
      waiting_.push_back(candidate);
      restage();
    }
    co_await runtime_.checkpoint();
  }
}

void BestFirst::restage() {
  const auto old = std::exchange(stage_, std::make_unique<Stage>(workset_, range_, verifier_, runtime_));

  follow_record();
  for (const Draft& draft : seeds_) stage_->home.offer(draft);
  for (const Candidate& summit : old->excursions.summits()) stage_->home.offer(summit.draft);
  for (const Candidate* candidate : old->home.elite()) stage_->home.offer(candidate->draft);
  for (const Candidate& candidate : std::exchange(waiting_, {})) stage_->home.offer(candidate.draft);
}

}  // namespace covergram
