#include "search/strategy/portfolio.hpp"

#include <algorithm>

namespace covergram {
namespace {

constexpr std::size_t kMostAssumedDepths = 8;
constexpr Work kFirstBoldHunt = 200'000;  // Each round through the depths takes four times the last.
constexpr Work kDeepDelay = 1'000'000;
constexpr int kSmallGrammar = 20;       // Up to this rank, the broad hunt needs little help.
constexpr Work kLongHunt = 60'000'000;  // What the broad hunt has not found by then, it rarely finds.
constexpr int kShortWord = 6;

// That of the longest word, then those of the shortest.
std::vector<int> depths_to_assume(const Sample& sample) {
  std::vector<int> depths;
  for (int last = std::max(sample.depth, 0); const Word& word : sample.accepted) {
    if (length(word) > last) last = depths.emplace_back(length(word));
  }
  if (!depths.empty()) std::ranges::rotate(depths, depths.end() - 1);
  depths.resize(std::min(depths.size(), kMostAssumedDepths));
  return depths;
}

}  // namespace

Work patience(int size) {
  const Work symbols = std::min(size, Draft::kMaxSize);
  return 4000 * symbols * symbols * symbols;
}

Portfolio::Portfolio(const Sample& sample, const CostModel& costs, Incumbents& incumbents, Runtime& runtime)
    : verifier_(sample, costs, 0, incumbents, runtime),
      runtime_(runtime),
      depths_to_assume_(depths_to_assume(sample)) {
  arms_[kDeep].spent = kDeepDelay;
}

Task<> Portfolio::run(Work deadline) {
  while (runtime_.spent() < deadline && !has_settled()) {
    const Work began = runtime_.spent();
    const int improvements = verifier_.incumbents().improvements();
    const Kind kind = whose_turn();
    Arm& arm = arms_[kind];
    if (kind == kBold && (arm.exhausted || arm.spent >= bold_hunt_ends_)) assume_next_depth();
    arm.exhausted = !co_await hunt(kind).advance();
    arm.spent += runtime_.spent() - began;
    spent_ += runtime_.spent() - began;
    if (verifier_.incumbents().improvements() > improvements) spent_to_improve_ = spent_;
  }
}

BestFirst& Portfolio::hunt(Kind kind) {
  constexpr std::array kRanges{Range::home, Range::excursions, Range::home, Range::fragments};
  std::optional<BestFirst>& own = arms_[kind].hunt;
  return own ? *own
             : own.emplace(kind == kBold ? assumed_ : verifier_.sample(), verifier_, kRanges[kind], runtime_);
}

void Portfolio::assume_next_depth() {
  const auto [round, turn] = std::div(bold_hunts_++, static_cast<int>(depths_to_assume_.size()));
  arms_[kBold].hunt.reset();
  if (assumed_.accepted.empty()) assumed_ = verifier_.sample();
  assumed_.depth = depths_to_assume_[turn];
  bold_hunt_ends_ = arms_[kBold].spent + (kFirstBoldHunt << (2 * std::min(round, 8)));
}

double Portfolio::share(Kind kind) {
  if (kind == kBold) return depths_to_assume_.empty() ? 0 : 0.8;
  if (arms_[kind].exhausted) return 0;
  if (kind == kBroad) return 1;
  if (kind == kDeep) {
    if (verifier_.record() <= kSmallGrammar) return 0.2;
    return (arms_[kBroad].spent < kLongHunt ? 1 : 3) * (verifier_.weighs_generality() ? 0.5 : 1);
  }
  const Words& accepted = verifier_.sample().accepted;
  if (length(accepted.front()) <= verifier_.sample().depth ||
      length(accepted[accepted.size() / 10]) <= kShortWord)
    return 0;
  return length(accepted.front()) > 2 * kShortWord && verifier_.record() > 2 * kSmallGrammar ? 16 : 1;
}

Portfolio::Kind Portfolio::whose_turn() {
  Kind chosen = kDeep;
  for (const Kind kind : {kBroad, kBold, kPiecemeal}) {
    const auto spent = [&](Kind own) { return static_cast<double>(arms_[own].spent + 1); };
    if (spent(kind) * share(chosen) < spent(chosen) * share(kind)) chosen = kind;
  }
  return chosen;
}

bool Portfolio::has_settled() {
  const Words& accepted = verifier_.sample().accepted;
  if (accepted.empty() || length(accepted.front()) > kLongestWord) return true;
  const Work wait =
      patience(verifier_.record_size() + verifier_.leeway()) / (arms_[kBroad].exhausted ? 8 : 1);
  return spent_ > (4 * spent_to_improve_) + wait;
}

}  // namespace covergram
