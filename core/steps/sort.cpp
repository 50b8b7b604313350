#include "steps/sort.hpp"

#include <algorithm>
#include <numeric>

namespace covergram {

std::vector<int> sorting_swaps(int count, const std::function<bool(int, int)>& before) {
  std::vector<int> places(count);
  std::iota(places.begin(), places.end(), 0);
  std::ranges::stable_sort(places, before);
  // An item that stood at an earlier place has been swapped away from there, perhaps several times.
  for (int at = 0; at < count; ++at) {
    while (places[at] < at) places[at] = places[places[at]];
  }
  return places;
}

}  // namespace covergram
