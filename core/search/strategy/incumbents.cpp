#include "search/strategy/incumbents.hpp"

#include <algorithm>
#include <cassert>

#include "search/parameters.hpp"

namespace covergram {

bool Incumbents::has_place_for(int cost) const {
  if (empty()) return cost < kNever;
  return cost <= best().cost + margin_ &&
         (std::ssize(all_) < param::most_incumbents || cost < all_.back().cost);
}

bool Incumbents::holds(const Grammar& grammar) const {
  return std::ranges::find(all_, grammar, &Incumbent::grammar) != all_.end();
}

void Incumbents::enter(Incumbent incumbent) {
  assert(std::ranges::is_sorted(all_, {}, &Incumbent::cost));
  const auto twin = std::ranges::find(all_, incumbent.fingerprint, &Incumbent::fingerprint);
  if (incumbent.fingerprint != 0 && twin != all_.end()) {
    if (twin->cost <= incumbent.cost && twin->legibility_cost <= incumbent.legibility_cost) return;
    const int cost = std::min(twin->cost, incumbent.cost);
    if (twin->legibility_cost <= incumbent.legibility_cost) incumbent = std::move(*twin);
    incumbent.cost = cost;
    all_.erase(twin);
  } else if (!has_place_for(incumbent.cost) || holds(incumbent.grammar)) {
    return;
  }
  const auto place = std::ranges::upper_bound(all_, incumbent.cost, {}, &Incumbent::cost);
  const bool is_best = place == all_.begin();
  all_.insert(place, std::move(incumbent));
  while (std::ssize(all_) > param::most_incumbents || all_.back().cost > best().cost + margin_)
    all_.pop_back();
  if (is_best) promote(0);
}

void Incumbents::promote(std::size_t place) {
  std::swap(all_.front(), all_[place]);
  ++improvements_;
  if (improved_) improved_(best());
}

}  // namespace covergram
