#include "search/strategy/verifier.hpp"

#include <algorithm>
#include <cassert>
#include <utility>

#include "language/check.hpp"
#include "search/draft/plausibility.hpp"
#include "search/parameters.hpp"

namespace covergram {
namespace {

// The rank in a normal form is an estimate, which may be this much too high.
constexpr int kFormRankError = 2;
constexpr Work kWorkPerCopiedWord = 15;

int cost_of_forgetting(int words) {
  return words == 0 ? 0 : param::first_forgotten_cost + ((words - 1) * param::next_forgotten_cost);
}

}  // namespace

Verifier::Verifier(const Sample& sample, const Score& score, Tolerance tolerance, Incumbents& incumbents,
                   Runtime& runtime)
    : sample_(sample), score_(score), tolerance_(tolerance), incumbents_(incumbents), runtime_(runtime) {
  assert(!incumbents.empty());
}

int Verifier::best_rank() const {
  return std::min(incumbents_.best().legibility_cost / kUnit, Draft::kMaxSize);
}

int Verifier::leeway() const { return data_cost().matters() ? param::most_leeway : 0; }

Task<std::optional<Word>> Verifier::verify(const Candidate& candidate) {
  const int forgetting = cost_of_forgetting(std::min(candidate.evaluation.surplus, tolerance_.forgotten));
  // What a draft is sure to cost spares most of the work below.
  const auto may_enter = [&](int legibility) {
    return incumbents_.has_place_for((data_cost().matters() ? implausibility(candidate.draft) : legibility) +
                                     forgetting);
  };
  if (!may_enter(kUnit * (candidate.rank - (costs().is_normal_form() ? kFormRankError : 0))) ||
      !verified_.insert(candidate.draft.hash()).second)
    co_return std::nullopt;
  auto grammar = costs().present(candidate.draft.grammar(), runtime_);
  if (!grammar || !may_enter(costs().cost(*grammar)) || incumbents_.holds(*grammar)) co_return std::nullopt;
  Incumbent incumbent{co_await score_.of(*grammar, runtime_), std::move(*grammar)};
  // A more legible grammar of the best language is wanted whatever it costs.
  const bool is_twin = incumbent.fingerprint != 0 && incumbent.fingerprint == incumbents_.best().fingerprint;
  if (!is_twin && !incumbents_.has_place_for(incumbent.cost + forgetting)) co_return std::nullopt;

  if (auto failure = co_await first_failure(incumbent)) {
    if (incumbent.cost + forgetting >= incumbents_.best().cost) co_return std::nullopt;
    // Another search, on another working set, may have to learn from it too.
    verified_.erase(candidate.draft.hash());
    co_return failure;
  }
  incumbent.cost += cost_of_slips(incumbent);
  incumbents_.enter(std::move(incumbent));
  co_return std::nullopt;
}

// Notes the slips on the way.
Task<std::optional<Word>> Verifier::first_failure(Incumbent& incumbent) {
  std::optional<Sample> amended;
  for (Tolerance left = tolerance_;;) {
    const auto difference = co_await check(incumbent.grammar, amended ? *amended : sample_, runtime_);
    if (!difference) co_return std::nullopt;
    const Word& word = difference->word;
    if (!is_listed(sample_, word) ? left.forgotten-- == 0 : !std::exchange(left.doubtful, false))
      co_return word;
    incumbent.slips.push_back(word);
    amended = with_flipped(sample_, incumbent.slips);
    runtime_.spend(kWorkPerCopiedWord * (std::ssize(sample_.accepted) + std::ssize(sample_.rejected)));
  }
}

int Verifier::cost_of_slips(const Incumbent& incumbent) const {
  const Words& words = incumbent.slips;
  // Where slips are sought, a grammar with none must not crowd out one that is nearly as good.
  if (words.empty()) return tolerance_.forgotten > 0 || tolerance_.doubtful ? param::slip_allowance : 0;
  int forgotten = 0;
  int cost = 0;
  for (const Word& word : words) {
    const std::size_t shortest = sample_.accepted.front().size();
    if (!is_listed(sample_, word)) {
      ++forgotten;
      cost += word.size() < shortest ? param::shortest_forgotten_cost : 0;
    } else {
      cost += std::max(param::doubtful_cost,
                       static_cast<int>(param::doubtful_share * incumbent.legibility_cost)) +
              (word.size() <= shortest ? param::shortest_doubtful_cost : 0);
    }
  }
  return cost + cost_of_forgetting(forgotten);
}

}  // namespace covergram
