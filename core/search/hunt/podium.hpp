// The best grammar so far, and the few behind it.
#pragma once

#include <functional>
#include <utility>
#include <vector>

#include "grammar/lengths.hpp"

namespace covergram {

struct Contender {
  Grammar grammar;
  int cost = kNever;
  Words forgotten;  // What it generates up to the depth although the sample lacks it.
};

class Podium {
 public:
  // Those that cost up to `margin` more than the best are kept too.
  Podium(int margin, std::function<void(const Contender&)> improved)
      : margin_(margin), improved_(std::move(improved)) {}

  [[nodiscard]] bool empty() const { return contenders_.empty(); }
  [[nodiscard]] const Contender& best() const { return contenders_.front(); }
  [[nodiscard]] const std::vector<Contender>& contenders() const { return contenders_; }
  // How often the best has changed.
  [[nodiscard]] int improvements() const { return improvements_; }

  [[nodiscard]] bool has_place_for(int cost) const;
  [[nodiscard]] bool holds(const Grammar& grammar) const;
  // The grammar must agree with the sample, forgotten words apart.
  void enter(Contender contender);
  // Exchanges the best with another. No more may be entered after that.
  void promote(std::size_t place);

 private:
  int margin_;
  std::function<void(const Contender&)> improved_;
  std::vector<Contender> contenders_;  // By cost.
  int improvements_ = 0;
};

}  // namespace covergram
