#include "search/moves/fold.hpp"

#include <algorithm>

#include "search/parameters.hpp"

namespace covergram {
namespace {

// The stretch is `item`, and then `period` symbols that end in that item, once or more.
void fold(const Draft& draft, const Stretch& stretch, int item, int period, const Offer& offer) {
  const Cells symbols = draft.symbols(stretch);
  Draft base = draft.with(draft.variables(), stretch);
  const Variable list = base.new_variable();
  const Cell own = cell_of(list);
  base.add(list, {symbols.first(item)});
  // Once the items are of several kinds, only the second form lets each be added by one rule.
  for (const Cells last : {symbols.first(item), Cells(&own, 1)}) {
    Draft folded = base;
    folded.add(list, {{&own, 1}, symbols.subspan(item, period - item), last});
    offer(folded);
  }
}

}  // namespace

void fold_repetitions(const Draft& draft, const Offer& offer) {
  for (int rule = 0; rule < draft.rules(); ++rule) {
    const Cells body = draft.body(rule);
    const auto end = static_cast<int>(body.size());
    for (int period = 1; period < std::min(end, param::longest_period + 1); ++period) {
      // The longest stretches in which each symbol is the one a period before it.
      for (int from = 0, to = period; to < end; from = ++to - period) {
        while (to < end && body[to] == body[to - period]) ++to;
        // Items follow each other at once, or with a separator.
        for (const int item : {period, period - 1}) {
          const int periods = item > 0 && to - from >= item ? (to - from - item) / period : 0;
          if (periods > 0) fold(draft, {rule, from, from + item + (periods * period)}, item, period, offer);
        }
      }
    }
  }
}

}  // namespace covergram
