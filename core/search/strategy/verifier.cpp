#include "search/strategy/verifier.hpp"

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

Verifier::Verifier(const Sample& sample, const CostModel& costs, int tolerance, Incumbents& incumbents,
                   Runtime& runtime)
    : sample_(sample),
      costs_(costs),
      tolerance_(tolerance),
      incumbents_(incumbents),
      runtime_(runtime),
      data_cost_(sample),
      unavoidable_(data_cost_.least_cost()) {}

void Verifier::take_note() {
  if (std::exchange(improvements_, incumbents_.improvements()) == incumbents_.improvements()) return;
  const int own = costs_.cost(incumbents_.best().grammar);
  record_size_ = size(incumbents_.best().grammar);
  record_ = std::min(own / kUnit, Draft::kMaxSize);
  leeway_ = std::clamp((incumbents_.best().cost - own - unavoidable_) / kUnit, 0, kMostLeeway);
}

int Verifier::record() {
  take_note();
  return record_;
}

int Verifier::record_size() {
  take_note();
  return record_size_;
}

int Verifier::leeway() {
  take_note();
  return leeway_;
}

Task<Ruling> Verifier::hear(const Candidate& candidate) {
  const int forgetting = cost_of_forgetting(candidate.evaluation.surplus);
  // The rank in a normal form is an estimate.
  const int at_best = kUnit * (candidate.rank - (costs_.is_normal_form() ? 2 : 0));
  if (!incumbents_.has_place_for(at_best + forgetting + unavoidable_) ||
      heard_.contains(candidate.draft.hash()))
    co_return {};
  heard_.insert(candidate.draft.hash());

  auto grammar = costs_.present(candidate.draft.grammar(), runtime_);
  if (!grammar) co_return {};

  Incumbent incumbent{.grammar = std::move(*grammar)};
  incumbent.cost = costs_.cost(incumbent.grammar);
  if (!incumbents_.has_place_for(incumbent.cost + forgetting) || incumbents_.holds(incumbent.grammar))
    co_return {};
  incumbent.cost += co_await data_cost_.cost(incumbent.grammar, runtime_);
  if (!incumbents_.has_place_for(incumbent.cost + forgetting)) co_return {};

  if (auto failure = co_await first_failure(incumbent)) {
    if (incumbent.cost + forgetting >= incumbents_.best().cost) co_return {};
    // Another hunt, on another working set, may have to learn from it too.
    heard_.erase(candidate.draft.hash());
    co_return {.failure = std::move(failure)};
  }
  incumbent.cost += cost_of_forgotten(incumbent.forgotten);
  incumbents_.enter(std::move(incumbent));
  co_return {.placed = true};
}

// Notes the forgotten words on the way.
Task<std::optional<Word>> Verifier::first_failure(Incumbent& incumbent) {
  std::optional<Sample> amended;
  while (const auto difference = co_await check(incumbent.grammar, amended ? *amended : sample_, runtime_)) {
    const Word& word = difference->word;
    const bool may_be_forgotten = difference->generated && length(word) <= sample_.depth;
    if (!may_be_forgotten || std::ssize(incumbent.forgotten) == tolerance_) co_return word;
    incumbent.forgotten.push_back(word);
    if (!amended) amended = sample_;
    amended->accepted.push_back(word);
    put_in_order(amended->accepted);
  }
  co_return std::nullopt;
}

// People forget a word in the middle of a list. One that would come first, they more likely left out on
// purpose.
int Verifier::cost_of_forgotten(const Words& words) const {
  const auto firsts = std::ranges::count_if(
      words, [&](const Word& word) { return word.size() < sample_.accepted.front().size(); });
  return cost_of_forgetting(static_cast<int>(words.size())) + (static_cast<int>(firsts) * kForgottenAtFront);
}

}  // namespace covergram
