#include "search/moves/shrink.hpp"

#include <algorithm>

#include "search/moves/edit.hpp"
#include "search/moves/factor.hpp"

namespace covergram {
namespace {

constexpr int kWorthAllEdits = 40;

}  // namespace

Task<> shrink(const Draft& draft, Frontier& frontier, Runtime& runtime) {
  const int rank = frontier.smallest_complete()->rank;
  factor(draft, frontier);
  const Offer offer = [&](const Draft& edited) { frontier.offer(edited); };
  merge_variables(draft, offer);
  const int first = runtime.random.below(std::max(draft.rules(), 1));
  // A large draft has thousands of edits, and once one has set a record, those of the record come first.
  for (int turn = 0;
       turn < draft.rules() && (rank <= kWorthAllEdits || frontier.smallest_complete()->rank == rank);
       ++turn) {
    co_await runtime.checkpoint();
    reduce_rule(draft, (first + turn) % draft.rules(), frontier.costs().shortest_body(), offer);
  }
}

}  // namespace covergram
