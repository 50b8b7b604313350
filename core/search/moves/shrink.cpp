#include "search/moves/shrink.hpp"

#include <algorithm>

#include "search/moves/edit.hpp"
#include "search/moves/factor.hpp"
#include "search/parameters.hpp"

namespace covergram {

Task<> shrink(const Draft& draft, Frontier& frontier, Runtime& runtime) {
  const Candidate* record = frontier.best_complete();
  const bool tries_all = record->rank <= param::rank_for_all_edits;
  const int estimate = record->estimate();
  if (param::use_factoring) factor(draft, frontier);
  const Offer offer = [&](const Draft& edited) { frontier.offer(edited); };
  merge_variables(draft, offer);
  const int first = runtime.random.below(std::max(draft.rules(), 1));
  // A large draft has thousands of edits, and once one has set a record, those of the record come first.
  for (int turn = 0; turn < draft.rules() && (tries_all || frontier.best_complete()->estimate() == estimate);
       ++turn) {
    co_await runtime.checkpoint();
    reduce_rule(draft, (first + turn) % draft.rules(), frontier.costs().shortest_body(), offer);
  }
}

}  // namespace covergram
