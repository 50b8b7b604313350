// The best grammar so far, and the few behind it.
#pragma once

#include <functional>
#include <utility>
#include <vector>

#include "grammar/lengths.hpp"
#include "search/evaluate/score.hpp"

namespace covergram {

struct Incumbent : Scored {
  Grammar grammar;
  Words slips;  // The words on which it goes against the sample.
};

class Incumbents {
 public:
  // Those that cost up to `margin` more than the best are kept too.
  Incumbents(int margin, std::function<void(const Incumbent&)> improved)
      : margin_(margin), improved_(std::move(improved)) {}

  [[nodiscard]] bool empty() const { return all_.empty(); }
  [[nodiscard]] const Incumbent& best() const { return all_.front(); }
  [[nodiscard]] const std::vector<Incumbent>& all() const { return all_; }
  [[nodiscard]] int margin() const { return margin_; }
  // How often the best has changed.
  [[nodiscard]] int improvements() const { return improvements_; }

  [[nodiscard]] bool has_place_for(int cost) const;
  [[nodiscard]] bool holds(const Grammar& grammar) const;
  // The grammar must agree with the sample, but for its slips. Grammars with one fingerprint share a place:
  // the language gets the lowest of their scores, and is shown by the most legible of them.
  void enter(Incumbent incumbent);
  void clear() { all_.clear(); }
  // Exchanges the best with another. No more may be entered after that.
  void promote(std::size_t place);

 private:
  int margin_;
  std::function<void(const Incumbent&)> improved_;
  std::vector<Incumbent> all_;  // By cost.
  int improvements_ = 0;
};

}  // namespace covergram
