#include "search/hunt.hpp"

#include <algorithm>
#include <utility>

#include "search/fragments.hpp"
#include "search/grow.hpp"
#include "search/shrink.hpp"
#include "search/specialise.hpp"
#include "search/tune.hpp"
#include "search/workset.hpp"

namespace covergram {
namespace {

constexpr int kLongestDetour = 3;
constexpr std::size_t kMostWaiting = 256;

}  // namespace

Hunt::Stage::Stage(const Sample& workset, Range range, const Jury& jury, Context& context)
    : judge(workset, range == Range::fragments ? noise_like(workset.accepted, context.random) : Words(),
            jury.tolerance(), context),
      home(judge, jury.taste(), range == Range::fragments ? Pace{.plateau = 3, .toll = 8000} : Pace{},
           context),
      excursions(judge, jury.taste(), context) {
  home.offer(Draft());
}

Hunt::Hunt(const Sample& assumed, Jury& jury, Range range, Context& context)
    : assumed_(assumed), jury_(jury), range_(range), context_(context), workset_(first_workset(assumed)) {
  if (jury.taste().shortest_body() > 0) std::erase(workset_.accepted, Word());
  stage_ = std::make_unique<Stage>(workset_, range, jury, context);
  detour_ = tune(12, 1);
}

void Hunt::seed(const Grammar& grammar) {
  follow_record();
  if (const auto draft = Draft::of(grammar)) stage_->home.offer(seeds_.emplace_back(*draft));
}

// Drafts somewhat larger than the best are stepping stones to smaller ones.
void Hunt::follow_record() {
  const int slack = jury_.tolerance() > 0 ? tune(43, 1) : std::max<int>(jury_.leeway(), tune(18, 4));
  stage_->home.limit(std::min(jury_.record() + slack, Draft::kMaxSize));
}

Task<bool> Hunt::advance() {
  const Work began = context_.spent();
  follow_record();
  Frontier& frontier = whose_turn();
  const bool is_home = &frontier == &stage_->home;
  if (const auto next = frontier.next()) {
    ++C[6];

    if (stage_->judge.is_complete(next->verdict)) {
      co_await shrink(next->draft, frontier, context_);
    } else {
      if (range_ != Range::fragments || next->verdict.covered > 0)
        grow(next->draft, detour_, stage_->judge, frontier, context_);
      if (range_ == Range::fragments)
        add_fragments(next->draft, context_.random.pick(workset_.accepted), stage_->judge, frontier,
                      context_);
    }
    frontier.end_turn();
  }
  (is_home ? at_home_ : away_) += context_.spent() - began + 1;

  if (auto complete = frontier.take_complete(); !complete.empty()) {
    waiting_.insert(waiting_.begin(), complete.begin(), complete.end());
    std::ranges::stable_sort(waiting_, std::greater{}, &Candidate::rank);
    if (waiting_.size() > kMostWaiting) waiting_.erase(waiting_.begin(), waiting_.end() - kMostWaiting);
  }
  co_await hold_hearings();
  co_await context_.checkpoint();

  if (range_ == Range::excursions || !stage_->home.exhausted() || !waiting_.empty()) co_return true;
  if (detour_ == kLongestDetour) co_return false;
  ++detour_;
  restage();
  co_return true;
}

Frontier& Hunt::whose_turn() {
  const bool stays = range_ != Range::excursions ||
                     (!stage_->home.exhausted() && at_home_ <= tune(40, 0.3) * away_ + tune(41, 1e6));
  return stays ? stage_->home : stage_->excursions.current(stage_->home);
}

// A draft that may well lead is heard at once, and the others as the hearings' share of the work allows.
Task<> Hunt::hold_hearings() {
  while (!waiting_.empty()) {
    const bool is_urgent = !jury_.weighs_generality() && waiting_.back().rank <= jury_.record();
    if (!is_urgent && in_hearings_ > tune(31, 0.3) * (at_home_ + away_) + tune(45, 1e5) &&
        !stage_->home.exhausted())
      co_return;
    const Work began = context_.spent();
    const Candidate candidate = waiting_.back();
    waiting_.pop_back();
    const int improvements = jury_.podium().improvements();
    const Ruling ruling = co_await jury_.hear(candidate);
    if (jury_.podium().improvements() > improvements)
      stage_->home.offer(seeds_.emplace_back(candidate.draft));
    if (ruling.placed && jury_.weighs_generality()) {
      for (const Candidate& leaner : specialise(candidate.draft, stage_->judge, jury_.taste()))
        waiting_.push_back(leaner);
    }
    in_hearings_ += context_.spent() - began;
    if (ruling.failure && take_in(workset_, assumed_, *ruling.failure)) {
      waiting_.push_back(candidate);
      restage();
    }
    co_await context_.checkpoint();
  }
}

void Hunt::restage() {
  const auto old = std::exchange(stage_, std::make_unique<Stage>(workset_, range_, jury_, context_));
  context_.spend(100 * std::ssize(workset_.accepted));
  follow_record();
  for (const Draft& draft : seeds_) stage_->home.offer(draft);
  for (const Candidate* candidate : old->home.elite()) stage_->home.offer(candidate->draft);
  for (const Candidate& candidate : std::exchange(waiting_, {})) stage_->home.offer(candidate.draft);
}

}  // namespace covergram
