// A stable sort that is compiled once.
//
// The standard sorts add 3 to 6 KB to the page for each type of item and each order. They are kept for
// integers and terminals, for words in shortlex order, and for inner loops.
#pragma once

#include <functional>
#include <iterator>
#include <utility>
#include <vector>

namespace covergram {

// For each place in turn, the place to swap it with. `before` compares the items that are now at two places.
std::vector<int> sorting_swaps(int count, const std::function<bool(int, int)>& before);

// The same result as std::ranges::stable_sort.
template <class Items, class Less = std::ranges::less, class Key = std::identity>
void sort_stably(Items& items, Less less = {}, Key key = {}) {
  const auto before = [&](int left, int right) {
    return less(std::invoke(key, items[left]), std::invoke(key, items[right]));
  };
  for (int at = 0; const int other : sorting_swaps(static_cast<int>(std::size(items)), before)) {
    if (other != at) std::swap(items[at], items[other]);
    ++at;
  }
}

}  // namespace covergram
