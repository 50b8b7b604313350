#include "search/strategy/portfolio.hpp"

#include <algorithm>

#include "search/parameters.hpp"
#include "search/search.hpp"

namespace covergram {
namespace {

// That of the longest word, then those of the shortest.
std::vector<int> depths_to_assume(const Sample& sample) {
  std::vector<int> depths;
  for (int last = std::max(sample.depth, 0); const Word& word : sample.accepted) {
    if (length(word) > last) last = depths.emplace_back(length(word));
  }
  if (!depths.empty()) std::ranges::rotate(depths, depths.end() - 1);
  depths.resize(
      std::min<std::size_t>(depths.size(), param::use_assumed_depths ? param::most_assumed_depths : 0));
  return depths;
}

}  // namespace

Work patience(int rank, const Sample& sample) {
  const double symbols = std::min(rank, Draft::kMaxSize);
  const double doubt =
      param::words_per_symbol_if_sure * symbols / static_cast<double>(sample.accepted.size());
  const double each = has_examples(sample)
                          ? param::patience_for_examples
                          : param::patience * std::clamp(doubt, param::least_patience_share, 1.0);
  return static_cast<Work>(each * symbols * symbols * symbols);
}

Portfolio::Portfolio(const Sample& sample, const Score& score, Incumbents& incumbents, Runtime& runtime)
    : verifier_(sample, score, {}, incumbents, runtime),
      runtime_(runtime),
      depths_to_assume_(depths_to_assume(sample)) {
  members_[kDeep].spent = param::deep_delay;
}

Task<> Portfolio::run(Work deadline) {
  const double effort = std::max(1.0, static_cast<double>(deadline - runtime_.spent()) / kWorkPerEffort);
  while (runtime_.spent() < deadline && !has_settled(effort)) {
    const Work began = runtime_.spent();
    const int improvements = verifier_.incumbents().improvements();
    const Kind kind = next_member();
    Member& member = members_[kind];
    if (kind == kAssuming && (member.exhausted || member.spent >= assumption_ends_)) assume_next_depth();
    member.exhausted = !co_await search(kind).advance();
    member.spent += runtime_.spent() - began;
    spent_ += runtime_.spent() - began;
    if (verifier_.incumbents().improvements() > improvements) spent_to_improve_ = spent_;
  }
}

Task<> Portfolio::visit_incumbents() {
  const Work deadline = runtime_.spent() + param::work_on_visits;
  for (int visits = 0;
       param::use_neighbours && visits < param::most_incumbents && runtime_.spent() < deadline; ++visits) {
    if (!co_await search(kBroad).visit_incumbent()) break;
  }
}

BestFirst& Portfolio::search(Kind kind) {
  constexpr std::array kSources{Source::frontier, Source::excursions, Source::frontier};
  std::optional<BestFirst>& own = members_[kind].search;
  if (own) return *own;
  if (kind != kAssuming)
    return own.emplace(verifier_.sample(), Tolerance(), verifier_, kSources[kind], runtime_);
  const auto listed = std::ranges::count_if(assumed_.accepted,
                                            [&](const Word& word) { return length(word) <= assumed_.depth; });
  const int gaps = has_examples(assumed_)
                       ? param::first_assumed_gaps + static_cast<int>(listed / param::words_per_assumed_gap)
                       : 0;
  return own.emplace(assumed_, Tolerance{std::min(gaps, Slice::kMaxTolerance)}, verifier_, kSources[kind],
                     runtime_);
}

void Portfolio::assume_next_depth() {
  const auto [round, turn] = std::div(assumptions_++, static_cast<int>(depths_to_assume_.size()));
  members_[kAssuming].search.reset();
  if (assumed_.accepted.empty()) assumed_ = verifier_.sample();
  assumed_.depth = depths_to_assume_[turn];
  assumption_ends_ = members_[kAssuming].spent + (param::first_assuming_work << (2 * std::min(round, 8)));
}

double Portfolio::share(Kind kind) const {
  if (kind == kAssuming) return depths_to_assume_.empty() ? 0 : param::assuming_share;
  if (members_[kind].exhausted) return 0;
  if (kind == kBroad) return 1;
  if (verifier_.best_rank() <= param::small_rank) return param::deep_share_if_small;
  return (members_[kBroad].spent < param::long_broad_search ? 1 : param::deep_share_later) *
         (verifier_.data_cost().matters() ? param::deep_share_for_examples : 1);
}

// The one that is furthest behind its share.
Portfolio::Kind Portfolio::next_member() const {
  Kind chosen = kDeep;
  for (const Kind kind : {kBroad, kAssuming}) {
    const auto spent = [&](Kind own) { return static_cast<double>(members_[own].spent + 1); };
    if (spent(kind) * share(chosen) < spent(chosen) * share(kind)) chosen = kind;
  }
  return chosen;
}

bool Portfolio::has_settled(double effort) const {
  const Words& accepted = verifier_.sample().accepted;
  if (accepted.empty() || length(accepted.front()) > kLongestSearched) return true;
  const double wait =
      static_cast<double>(patience(verifier_.best_rank() + verifier_.leeway(), verifier_.sample())) *
      (members_[kBroad].exhausted ? param::patience_if_exhausted : 1);
  const double longest = std::min(wait + (param::patience_factor * static_cast<double>(spent_to_improve_)),
                                  param::most_patience);
  return static_cast<double>(spent_ - spent_to_improve_) > effort * longest;
}

}  // namespace covergram
