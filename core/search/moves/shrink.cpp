#include "search/moves/shrink.hpp"

#include <algorithm>

#include "search/draft/tidy.hpp"
#include "search/moves/factor.hpp"

namespace covergram {
namespace {

constexpr int kWorthAllEdits = 40;

void merge_variables(const Draft& draft, Frontier& frontier) {
  for (Variable gone = 1; gone < draft.variables(); ++gone) {
    for (Variable kept = 0; kept < gone; ++kept) {
      Draft merged = draft;
      merged.merge(gone, kept);
      frontier.offer(merged);
    }
  }
}

// Deletes the rule, changes its head, or deletes, unfolds or replaces a part of its right side.
void edit_rule(const Draft& draft, int rule, Frontier& frontier) {
  const Variable head = draft.head(rule);
  const Cells body = draft.body(rule);
  const Draft rest = draft.without(rule);
  const auto offer_instead = [&](Variable new_head, std::initializer_list<Cells> new_body) {
    Draft changed = rest;
    changed.add(new_head, new_body);
    frontier.offer(changed);
  };
  frontier.offer(rest);
  for (Variable other = 0; other < draft.variables(); ++other) offer_instead(other, {body});
  for (int place = 0; place < std::ssize(body); ++place) {
    offer_instead(head, {body.first(place), body.subspan(place + 1)});
    if (is_variable(body[place])) frontier.offer(unfolded(draft, rule, place));
  }
  for (std::size_t from = 0; from <= body.size(); ++from) {
    for (std::size_t to = from + frontier.costs().shortest_body(); to <= body.size(); ++to) {
      for (Variable variable = 0; variable < draft.variables(); ++variable) {
        const Cell symbol = cell_of(variable);
        offer_instead(head, {body.first(from), {&symbol, 1}, body.subspan(to)});
      }
    }
  }
}

}  // namespace

Task<> shrink(const Draft& draft, Frontier& frontier, Runtime& runtime) {
  const int rank = frontier.smallest_complete()->rank;
  factor(draft, frontier);
  merge_variables(draft, frontier);
  const int first = runtime.random.below(std::max(draft.rules(), 1));
  // A large draft has thousands of edits, and once one has set a record, those of the record come first.
  for (int turn = 0;
       turn < draft.rules() && (rank <= kWorthAllEdits || frontier.smallest_complete()->rank == rank);
       ++turn) {
    co_await runtime.checkpoint();
    edit_rule(draft, (first + turn) % draft.rules(), frontier);
  }
}

}  // namespace covergram
