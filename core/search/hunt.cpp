#include "search/hunt.hpp"

#include <algorithm>
#include <cstdio>

#include "grammar/order.hpp"
#include "language/check.hpp"
#include "search/grow.hpp"
#include "search/shrink.hpp"
#include "search/specialise.hpp"
#include "search/tune.hpp"
#include "search/workset.hpp"

namespace covergram {

Hunt::Stage::Stage(const Sample& workset, const Taste& taste, int tolerance, Context& context)
    : judge(workset, tolerance, context), home(judge, taste, 0, context), excursions(judge, taste, context) {
  home.offer(Draft());
}

Hunt::Hunt(const Sample& sample, const Taste& taste, HuntStyle style, Podium& podium, Context& context)
    : sample_(sample),
      taste_(taste),
      style_(style),
      podium_(podium),
      context_(context),
      likelihood_(sample),
      workset_(first_workset(sample)) {
  if (taste.shortest_body() > 0) std::erase(workset_.accepted, Word());
  stage_ = std::make_unique<Stage>(workset_, taste, style.tolerance, context);
  detour_ = tune(12, 1);
}

void Hunt::seed(const Grammar& grammar) {
  follow_podium();
  if (const auto draft = Draft::of(grammar)) stage_->home.offer(seeds_.emplace_back(*draft));
}

void Hunt::follow_podium() {
  if (podium_.empty() || std::exchange(improvements_, podium_.improvements()) == podium_.improvements())
    return;
  // A list of mere examples costs far less than a grammar that generates more, and says nothing of its size.
  const int rank = taste_.cost(podium_.best().grammar) / kUnit;
  limit_ = std::min<int>(Draft::kMaxSize, rank + (style_.tolerance > 0 ? 1 : tune(18, 4)));
  stage_->home.limit(limit_);
}

Task<bool> Hunt::advance() {
  const Work began = context_.spent();
  follow_podium();
  Frontier& frontier = whose_turn();
  const bool is_home = &frontier == &stage_->home;
  const auto next = frontier.next();
  if (next) {
    ++C[6];
    if (stage_->judge.is_complete(next->verdict)) {
      co_await shrink(next->draft, frontier, context_);
    } else {
      grow(next->draft, detour_, stage_->judge, frontier, context_);
    }
    frontier.end_turn();
  }
  (is_home ? at_home_ : away_) += context_.spent() - began + 1;
  co_await collect(frontier);
  co_await context_.checkpoint();
  if (!is_home || !stage_->home.exhausted()) co_return true;
  if (style_.excursions || detour_ == 3) co_return false;
  ++detour_;
  restage({});
  co_return true;
}

Frontier& Hunt::whose_turn() {
  const bool stays =
      !style_.excursions || (!stage_->home.exhausted() && at_home_ <= tune(40, 0.3) * away_ + tune(41, 1e6));
  return stays ? stage_->home : stage_->excursions.current(stage_->home);
}

Task<> Hunt::collect(Frontier& frontier) {
  const Work began = context_.spent();
  std::vector<Candidate> complete = frontier.take_complete();
  std::ranges::stable_sort(complete, {}, &Candidate::rank);
  for (const Candidate& candidate : complete) {
    if (candidate.rank >= limit_ - tune(33, 4) + (likelihood_.matters() || taste_.is_normal_form() ? 0 : 1) &&
        collecting_ + context_.spent() - began > tune(31, 0.3) * (at_home_ + away_))
      break;
    const int improvements = podium_.improvements();
    const auto failure = co_await submit(candidate);
    if (failure && take_in(workset_, sample_, *failure)) {
      restage(complete);
      co_return;
    }
    if (podium_.improvements() == improvements) continue;
    seeds_.push_back(candidate.draft);
    stage_->home.offer(candidate.draft);
    follow_podium();
  }
  collecting_ += context_.spent() - began;
}

// Returns a word on which the draft fails, if it is worth a place but fails.
Task<std::optional<Word>> Hunt::submit(const Candidate& candidate) {
  const int forgetting = candidate.verdict.surplus * tune(32, 24);
  if (!podium_.has_place_for(kUnit * (candidate.rank - (taste_.is_normal_form() ? 2 : 0)) + forgetting +
                             likelihood_.least_cost()))
    co_return std::nullopt;
  if (likelihood_.matters() && !assessed_.insert(candidate.verdict.print + candidate.rank).second)
    co_return std::nullopt;
  context_.spend(100 * candidate.draft.size());
  auto grammar = taste_.present(candidate.draft.grammar());
  if (!grammar) co_return std::nullopt;
  Contender contender{.grammar = std::move(*grammar)};
  contender.cost = taste_.cost(contender.grammar);
  if (!podium_.has_place_for(contender.cost + forgetting) || podium_.holds(contender.grammar))
    co_return std::nullopt;
  contender.cost += co_await likelihood_.cost(contender.grammar, context_);
  ++C[7];
  if (!podium_.has_place_for(contender.cost + forgetting)) co_return std::nullopt;
  const bool would_lead = podium_.empty() || contender.cost + forgetting < podium_.best().cost;
  if (auto failure = co_await first_failure(contender)) {
    assessed_.erase(candidate.verdict.print + candidate.rank);
    co_return would_lead ? failure : std::nullopt;
  }
  contender.cost += static_cast<int>(contender.forgotten.size()) * tune(32, 24);
  if (would_lead && likelihood_.matters()) specialise(candidate.draft, stage_->judge, stage_->home);
  podium_.enter(std::move(contender));
  co_return std::nullopt;
}

// Notes the forgotten words on the way.
Task<std::optional<Word>> Hunt::first_failure(Contender& contender) {
  std::optional<Sample> amended;
  while (const auto difference = co_await check(contender.grammar, amended ? *amended : sample_, context_)) {
    const Word& word = difference->word;
    if (!difference->generated || length(word) > sample_.depth ||
        std::ssize(contender.forgotten) == style_.tolerance)
      co_return word;
    contender.forgotten.push_back(word);
    if (!amended) amended = sample_;
    amended->accepted.push_back(word);
    put_in_order(amended->accepted);
  }
  co_return std::nullopt;
}

void Hunt::restage(const std::vector<Candidate>& complete) {
  const auto old =
      std::exchange(stage_, std::make_unique<Stage>(workset_, taste_, style_.tolerance, context_));
  if (T[63])
    printf("  restage %d %zu at %lld\n", workset_.depth, workset_.accepted.size(),
           (long long)context_.spent());
  context_.spend(100 * std::ssize(workset_.accepted));
  stage_->home.limit(limit_);
  for (const Draft& draft : seeds_) stage_->home.offer(draft);
  for (const Candidate* candidate : old->home.elite()) stage_->home.offer(candidate->draft);
  for (const Candidate& candidate : complete) stage_->home.offer(candidate.draft);
}

}  // namespace covergram
