#include "search/draft/plausibility.hpp"

#include <array>

#include "search/draft/bits.hpp"
#include "search/parameters.hpp"

namespace covergram {

int implausibility(const Draft& draft) {
  std::array<Bits, Draft::kMaxVariables> reaches{};
  Bits seen = 0;
  int repeats = 0;
  for (int rule = 0; rule < draft.rules(); ++rule) {
    for (const Cell symbol : draft.body(rule)) {
      if (is_variable(symbol)) {
        reaches[draft.head(rule)] |= bit(variable_of(symbol));
      } else {
        repeats += has(seen, symbol % 64) ? 1 : 0;
        seen |= bit(symbol % 64);
      }
    }
  }
  bool mutual = false;
  for (int via = 0; via < draft.variables(); ++via) {
    for (int from = 0; from < draft.variables(); ++from) {
      if (!has(reaches[from], via)) continue;
      reaches[from] |= reaches[via];
      mutual |= from != via && has(reaches[via], from);
    }
  }
  return static_cast<int>(repeats * param::repeated_terminal_cost + (mutual ? param::mutual_recursion_cost : 0));
}

}  // namespace covergram
