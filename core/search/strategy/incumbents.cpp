#include "search/strategy/incumbents.hpp"

#include <algorithm>

namespace covergram {
namespace {

constexpr std::size_t kPlaces = 24;

}  // namespace

bool Incumbents::has_place_for(int cost) const {
  if (empty()) return cost < kNever;
  return cost <= best().cost + margin_ && (all_.size() < kPlaces || cost < all_.back().cost);
}

bool Incumbents::holds(const Grammar& grammar) const {
  return std::ranges::find(all_, grammar, &Incumbent::grammar) != all_.end();
}

void Incumbents::enter(Incumbent incumbent) {
  if (!has_place_for(incumbent.cost) || holds(incumbent.grammar)) return;
  const auto place = std::ranges::upper_bound(all_, incumbent.cost, {}, &Incumbent::cost);
  const bool is_best = place == all_.begin();
  all_.insert(place, std::move(incumbent));
  while (all_.size() > kPlaces || all_.back().cost > best().cost + margin_) all_.pop_back();
  if (is_best) promote(0);
}

void Incumbents::promote(std::size_t place) {
  std::swap(all_.front(), all_[place]);
  ++improvements_;
  if (improved_) improved_(best());
}

}  // namespace covergram
