#include "search/hunt/jury.hpp"

#include <algorithm>
#include <utility>

#include "language/check.hpp"

namespace covergram {
namespace {

// Each forgotten word after the first must save more than a word added by chance does.
constexpr int kFirstForgotten = kUnit;
constexpr int kNextForgotten = 42;
constexpr int kForgottenAtFront = 40;
constexpr int kMostLeeway = 12;

int cost_of_forgetting(int words) {
  return words == 0 ? 0 : kFirstForgotten + ((words - 1) * kNextForgotten);
}

}  // namespace

Jury::Jury(const Sample& sample, const Taste& taste, int tolerance, Podium& podium, Context& context)
    : sample_(sample),
      taste_(taste),
      tolerance_(tolerance),
      podium_(podium),
      context_(context),
      likelihood_(sample),
      unavoidable_(likelihood_.least_cost()) {}

void Jury::take_note() {
  if (std::exchange(improvements_, podium_.improvements()) == podium_.improvements()) return;
  const int own = taste_.cost(podium_.best().grammar);
  record_size_ = size(podium_.best().grammar);
  record_ = std::min(own / kUnit, Draft::kMaxSize);
  leeway_ = std::clamp((podium_.best().cost - own - unavoidable_) / kUnit, 0, kMostLeeway);
}

int Jury::record() {
  take_note();
  return record_;
}

int Jury::record_size() {
  take_note();
  return record_size_;
}

int Jury::leeway() {
  take_note();
  return leeway_;
}

Task<Ruling> Jury::hear(const Candidate& candidate) {
  const int forgetting = cost_of_forgetting(candidate.verdict.surplus);
  // The rank in a normal form is an estimate.
  const int at_best = kUnit * (candidate.rank - (taste_.is_normal_form() ? 2 : 0));
  if (!podium_.has_place_for(at_best + forgetting + unavoidable_) || heard_.contains(candidate.draft.hash()))
    co_return {};
  heard_.insert(candidate.draft.hash());

  auto grammar = taste_.present(candidate.draft.grammar(), context_);
  if (!grammar) co_return {};

  Contender contender{.grammar = std::move(*grammar)};
  contender.cost = taste_.cost(contender.grammar);
  if (!podium_.has_place_for(contender.cost + forgetting) || podium_.holds(contender.grammar)) co_return {};
  contender.cost += co_await likelihood_.cost(contender.grammar, context_);
  if (!podium_.has_place_for(contender.cost + forgetting)) co_return {};

  if (auto failure = co_await first_failure(contender)) {
    if (contender.cost + forgetting >= podium_.best().cost) co_return {};
    // Another hunt, on another working set, may have to learn from it too.
    heard_.erase(candidate.draft.hash());
    co_return {.failure = std::move(failure)};
  }
  contender.cost += cost_of_forgotten(contender.forgotten);
  podium_.enter(std::move(contender));
  co_return {.placed = true};
}

// Notes the forgotten words on the way.
Task<std::optional<Word>> Jury::first_failure(Contender& contender) {
  std::optional<Sample> amended;
  while (const auto difference = co_await check(contender.grammar, amended ? *amended : sample_, context_)) {
    const Word& word = difference->word;
    const bool may_be_forgotten = difference->generated && length(word) <= sample_.depth;
    if (!may_be_forgotten || std::ssize(contender.forgotten) == tolerance_) co_return word;
    contender.forgotten.push_back(word);
    if (!amended) amended = sample_;
    amended->accepted.push_back(word);
    put_in_order(amended->accepted);
  }
  co_return std::nullopt;
}

// People forget a word in the middle of a list. One that would come first, they more likely left out on
// purpose.
int Jury::cost_of_forgotten(const Words& words) const {
  const auto firsts = std::ranges::count_if(
      words, [&](const Word& word) { return word.size() < sample_.accepted.front().size(); });
  return cost_of_forgetting(static_cast<int>(words.size())) + (static_cast<int>(firsts) * kForgottenAtFront);
}

}  // namespace covergram
