#include "search/portfolio.hpp"

#include <algorithm>

#include "search/tune.hpp"

namespace covergram {

Work patience(const Grammar& best) {
  const Work symbols = std::min(size(best), Draft::kMaxSize);
  return tune(16, 4000) * symbols * symbols * symbols;
}

Portfolio::Portfolio(const Sample& sample, const Taste& taste, Podium& podium, Context& context)
    : sample_(sample),
      taste_(taste),
      podium_(podium),
      context_(context),
      broad_(sample, taste, {}, podium, context) {}

Hunt& Portfolio::deep() {
  if (!deep_) deep_.emplace(sample_, taste_, HuntStyle{.excursions = true}, podium_, context_);
  return *deep_;
}

Task<> Portfolio::run(Work deadline) {
  while (context_.spent() < deadline && !has_settled()) {
    const Work began = context_.spent();
    const int improvements = podium_.improvements();
    const int record = broad_.limit();
    const double share = record <= tune(29, 24) ? tune(39, 0.2) : tune(30, 1);
    if (broad_is_exhausted_ || spent_deeply_ < (spent_broadly_ - tune(28, 3e5)) * share) {
      co_await deep().advance();
      spent_deeply_ += context_.spent() - began + 1;
    } else {
      broad_is_exhausted_ = !co_await broad_.advance();
      spent_broadly_ += context_.spent() - began + 1;
    }
    if (podium_.improvements() > improvements) last_improvement_ = spent_broadly_ + spent_deeply_;
  }
}

bool Portfolio::has_settled() const {
  if (podium_.empty()) return false;
  return spent_broadly_ + spent_deeply_ >
         (4 * last_improvement_) + patience(podium_.best().grammar) / (broad_is_exhausted_ ? 8 : 1);
}

}  // namespace covergram
