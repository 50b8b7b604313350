#include "language/useless.hpp"

#include "grammar/lengths.hpp"
#include "grammar/order.hpp"

namespace covergram {

Useless find_useless(const Grammar& grammar) {
  const std::vector<int> shortest = shortest_words(grammar);
  std::vector<bool> reached(shortest.size());
  for (const Variable variable : bottom_up(grammar)) reached[variable] = true;
  Useless found;
  for (Variable variable = 0; variable < std::ssize(shortest); ++variable) {
    if (shortest[variable] == kNever) found.unproductive.push_back(variable);
    if (!reached[variable]) found.unreachable.push_back(variable);
  }
  return found;
}

}  // namespace covergram
