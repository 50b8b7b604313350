#include "search/shrink.hpp"

#include <algorithm>

#include "search/bits.hpp"
#include "search/tidy.hpp"
#include "search/tune.hpp"

namespace covergram {
namespace {

void offer_instead(const Draft& draft, int rule, Variable head, std::initializer_list<Cells> body,
                   Frontier& frontier) {
  Draft changed = draft.without(rule);
  changed.add(head, body);
  frontier.offer(changed);
}

void merge_variables(const Draft& draft, Frontier& frontier) {
  for (Variable gone = 1; gone < draft.variables(); ++gone) {
    for (Variable kept = 0; kept < gone; ++kept) {
      Draft merged = draft;
      merged.merge(gone, kept);
      frontier.offer(merged);
    }
  }
}

void edit_rule(const Draft& draft, int rule, Frontier& frontier, int moves) {
  const Variable head = draft.head(rule);
  const Cells body = draft.body(rule);
  if (moves & 2) frontier.offer(draft.without(rule));
  for (Variable other = 0; other < draft.variables() && (moves & 4); ++other) {
    if (other != head) offer_instead(draft, rule, other, {body}, frontier);
  }
  for (std::size_t from = 0; from <= body.size(); ++from) {
    if (from < body.size() && (moves & 8))
      offer_instead(draft, rule, head, {body.first(from), body.subspan(from + 1)}, frontier);
    if (from < body.size() && is_variable(body[from]) && (moves & 16))
      frontier.offer(unfolded(draft, rule, static_cast<int>(from)));
    for (std::size_t to = from + (frontier.allows_empty_rules() && (moves & 256) ? 0 : 1);
         to <= body.size() && (moves & 32); ++to) {
      for (Variable variable = 0; variable < draft.variables(); ++variable) {
        const Cell symbol = cell_of(variable);
        offer_instead(draft, rule, head, {body.first(from), {&symbol, 1}, body.subspan(to)}, frontier);
      }
    }
  }
}

// A → xuz | xvz | … becomes A → xNz with N → u | v | …
void factor(const Draft& draft, Variable head, Cells before, Cells after, Frontier& frontier) {
  Draft factored = draft;
  const Variable fresh = factored.new_variable();
  const Cell symbol = cell_of(fresh);
  const std::size_t shared = before.size() + after.size() - (frontier.allows_empty_rules() ? 1 : 0);
  for (int rule = draft.rules() - 1; rule >= 0; --rule) {
    const Cells body = draft.body(rule);
    if (draft.head(rule) != head || body.size() <= shared) continue;
    if (!std::ranges::equal(body.first(before.size()), before) ||
        !std::ranges::equal(body.last(after.size()), after))
      continue;
    factored.erase(rule);
    factored.add(fresh, {body.subspan(before.size(), body.size() - before.size() - after.size())});
  }
  factored.add(head, {before, {&symbol, 1}, after});
  frontier.offer(factored);
}

void factor_pairs(const Draft& draft, Frontier& frontier) {
  for (int first = 0; first < draft.rules(); ++first) {
    for (int second = 0; second < first; ++second) {
      if (draft.head(first) != draft.head(second)) continue;
      const Cells one = draft.body(first);
      const Cells other = draft.body(second);
      const std::size_t most = std::min(one.size(), other.size()) - (frontier.allows_empty_rules() ? 0 : 1);
      std::size_t before = 0;
      while (before < most && one[before] == other[before]) ++before;
      std::size_t after = 0;
      while (before + after < most && one[one.size() - 1 - after] == other[other.size() - 1 - after]) ++after;
      if (before + after > 0) factor(draft, draft.head(first), one.first(before), one.last(after), frontier);
    }
  }
}

}  // namespace

void shrink(const Draft& draft, Frontier& frontier, bool complete) {
  const int moves = complete ? tune(14, 511) : tune(15, 511);
  if (moves & 1) merge_variables(draft, frontier);
  for (int rule = 0; rule < draft.rules(); ++rule) edit_rule(draft, rule, frontier, moves);
  if (moves & 64) factor_pairs(draft, frontier);
}

}  // namespace covergram
