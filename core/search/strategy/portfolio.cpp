#include "search/strategy/portfolio.hpp"

#include <algorithm>

#include "search/parameters.hpp"
#include "search/search.hpp"

namespace covergram {

Portfolio::Portfolio(const Sample& sample, const Score& score, Incumbents& incumbents, Runtime& runtime,
                     Tolerance tolerance)
    : verifier_(sample, score, tolerance, incumbents, runtime),
      runtime_(runtime),
      patience_(verifier_, runtime),
      broad_{.source = Source::frontier},
      deep_{.source = param::use_climbs ? Source::excursions : Source::frontier, .spent = param::deep_delay} {
}

Task<bool> Portfolio::run(Work deadline) {
  const Words& accepted = verifier_.sample().accepted;
  if (accepted.empty() || length(accepted.front()) > kLongestSearched) co_return false;
  const double effort = std::max(1.0, static_cast<double>(deadline - runtime_.spent()) / kWorkPerEffort);
  while (runtime_.spent() < deadline) {
    if (patience_.has_run_out(effort * (broad_.exhausted ? param::patience_if_exhausted : 1))) co_return true;
    const Work began = runtime_.spent();
    const int improvements = verifier_.incumbents().improvements();
    Member& member = next_member();
    member.exhausted = !co_await search(member).advance();
    member.spent += runtime_.spent() - began;
    patience_.note(runtime_.spent() - began, verifier_.incumbents().improvements() > improvements);
  }
  co_return false;
}

Task<> Portfolio::visit_incumbents() {
  const Work deadline = runtime_.spent() + std::min(param::work_on_visits, patience_.spent());
  while (param::use_neighbours && runtime_.spent() < deadline && co_await search(broad_).visit_incumbent()) {
  }
}

BestFirst& Portfolio::search(Member& member) {
  return member.search ? *member.search : member.search.emplace(verifier_, member.source, runtime_);
}

// Where the broad search has 1.
double Portfolio::deep_share() const {
  if (verifier_.best_rank() <= param::small_rank) return param::deep_share_if_small;
  return verifier_.data_cost().matters() ? param::deep_share_for_examples : 1;
}

// The one that is behind its share.
Portfolio::Member& Portfolio::next_member() {
  const bool is_behind = static_cast<double>(deep_.spent) <= deep_share() * static_cast<double>(broad_.spent);
  return broad_.exhausted || is_behind ? deep_ : broad_;
}

}  // namespace covergram
