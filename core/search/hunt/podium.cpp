#include "search/hunt/podium.hpp"

#include <algorithm>

namespace covergram {
namespace {

constexpr std::size_t kPlaces = 24;

}  // namespace

bool Podium::has_place_for(int cost) const {
  if (empty()) return cost < kNever;
  return cost <= best().cost + margin_ && (contenders_.size() < kPlaces || cost < contenders_.back().cost);
}

bool Podium::holds(const Grammar& grammar) const {
  return std::ranges::find(contenders_, grammar, &Contender::grammar) != contenders_.end();
}

void Podium::enter(Contender contender) {
  if (!has_place_for(contender.cost) || holds(contender.grammar)) return;
  const auto place = std::ranges::upper_bound(contenders_, contender.cost, {}, &Contender::cost);
  const bool is_best = place == contenders_.begin();
  contenders_.insert(place, std::move(contender));
  while (contenders_.size() > kPlaces || contenders_.back().cost > best().cost + margin_)
    contenders_.pop_back();
  if (is_best) promote(0);
}

void Podium::promote(std::size_t place) {
  std::swap(contenders_.front(), contenders_[place]);
  ++improvements_;
  if (improved_) improved_(best());
}

}  // namespace covergram
