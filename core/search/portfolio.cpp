#include "search/portfolio.hpp"

#include <algorithm>

#include "search/tune.hpp"

namespace covergram {
namespace {

constexpr std::size_t kMostAssumedDepths = 8;

// That of the longest word, then those of the shortest.
std::vector<int> depths_to_assume(const Sample& sample) {
  std::vector<int> depths;
  for (const Word& word : sample.accepted) {
    if (length(word) > std::max(sample.depth, 0) && (depths.empty() || length(word) > depths.back()))
      depths.push_back(length(word));
  }
  if (!depths.empty()) std::ranges::rotate(depths, depths.end() - 1);
  depths.resize(std::min(depths.size(), kMostAssumedDepths));
  return depths;
}

}  // namespace

Work patience(int size) {
  const Work symbols = std::min(size, Draft::kMaxSize);
  return tune(16, 4000) * symbols * symbols * symbols;
}

Portfolio::Portfolio(const Sample& sample, const Taste& taste, Podium& podium, Context& context)
    : jury_(sample, taste, 0, podium, context),
      context_(context),
      broad_(sample, jury_, Range::home, context),
      depths_to_assume_(depths_to_assume(sample)) {}

Hunt& Portfolio::deep() {
  if (!deep_) deep_.emplace(jury_.sample(), jury_, Range::excursions, context_);
  return *deep_;
}

Task<> Portfolio::run(Work deadline) {
  while (context_.spent() < deadline && !has_settled()) {
    const Work began = context_.spent();
    const int improvements = jury_.podium().improvements();
    const double share = jury_.record() <= tune(29, 20) ? tune(39, 0.2) : tune(30, 1);
    const auto& accepted = jury_.sample().accepted;
    if (jury_.weighs_generality() && jury_.sample().depth < length(accepted.front()) &&
        length(accepted.front()) <= kLongestWord && length(accepted[accepted.size() / 10]) > tune(56, 6) &&
        spent_piecemeal_ <
            (spent_broadly_ + spent_deeply_ + spent_boldly_) * (length(accepted.front()) > 12 ? 8 : 0.5)) {
      if (!piecemeal_) piecemeal_.emplace(jury_.sample(), jury_, Range::fragments, context_);
      co_await piecemeal_->advance();
      spent_piecemeal_ += context_.spent() - began + 100;
    } else if (!depths_to_assume_.empty() &&
               spent_boldly_ < (spent_broadly_ + spent_deeply_) * tune(46, 0.6)) {
      co_await advance_boldly();
      spent_boldly_ += context_.spent() - began + 1;
    } else if (broad_is_exhausted_ || spent_deeply_ < (spent_broadly_ - tune(28, 3e5)) * share) {
      co_await deep().advance();
      spent_deeply_ += context_.spent() - began + 1;
    } else {
      broad_is_exhausted_ = !co_await broad_.advance();
      spent_broadly_ += context_.spent() - began + 1;
    }
    if (jury_.podium().improvements() > improvements)
      spent_to_improve_ = spent_broadly_ + spent_deeply_ + spent_boldly_;
  }
}

Task<> Portfolio::advance_boldly() {
  if (!bold_ || spent_boldly_ >= bold_hunt_ends_) {
    const auto [round, turn] = std::div(bold_hunts_++, static_cast<int>(depths_to_assume_.size()));
    bold_.reset();
    assumed_ = jury_.sample();
    assumed_.depth = depths_to_assume_[turn];
    context_.spend(20 * std::ssize(assumed_.accepted));
    bold_.emplace(assumed_, jury_, Range::home, context_);
    bold_hunt_ends_ = spent_boldly_ + (static_cast<Work>(tune(47, 2e5)) << (2 * std::min(round, 8)));
  }
  if (!co_await bold_->advance()) bold_.reset();
}

bool Portfolio::has_settled() {
  const Work wait =
      patience(size(jury_.podium().best().grammar) + jury_.leeway()) / (broad_is_exhausted_ ? 8 : 1);
  return spent_broadly_ + spent_deeply_ + spent_boldly_ > (4 * spent_to_improve_) + wait;
}

}  // namespace covergram
