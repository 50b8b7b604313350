#include "search/moves/factor.hpp"

#include <algorithm>
#include <vector>

#include "search/draft/bits.hpp"
#include "search/parameters.hpp"

namespace covergram {
namespace {

// A → xuz | xvz | … becomes A → xNz with N → u | v | …
void share_ends(const Draft& draft, Variable head, Cells before, Cells after, Frontier& frontier) {
  Draft factored = draft;
  const Variable fresh = factored.new_variable();
  const Cell symbol = cell_of(fresh);
  const std::size_t ends = before.size() + after.size();
  for (int rule = draft.rules() - 1; rule >= 0; --rule) {
    const Cells body = draft.body(rule);
    if (draft.head(rule) != head || body.size() < ends + frontier.costs().shortest_body()) continue;
    if (!std::ranges::equal(body.first(before.size()), before)) continue;
    if (!std::ranges::equal(body.last(after.size()), after)) continue;
    factored.erase(rule);
    factored.add(fresh, {body.subspan(before.size(), body.size() - ends)});
  }
  factored.add(head, {before, {&symbol, 1}, after});
  frontier.offer(factored);
}

void share_ends(const Draft& draft, int first, int second, Frontier& frontier) {
  const Cells one = draft.body(first);
  const Cells other = draft.body(second);
  const std::size_t most = std::min(one.size(), other.size()) - frontier.costs().shortest_body();
  std::size_t before = 0;
  while (before < most && one[before] == other[before]) ++before;
  std::size_t after = 0;
  while (before + after < most && one[one.size() - 1 - after] == other[other.size() - 1 - after]) ++after;
  if (before + after > 0) share_ends(draft, draft.head(first), one.first(before), one.last(after), frontier);
}

// The right sides that two variables have in common go to a new one.
void share_rules(const Draft& draft, Variable first, Variable second, Frontier& frontier) {
  Bits shared = 0;
  Bits doubles = 0;
  for (int one = 0; one < draft.rules(); ++one) {
    for (int other = 0; other < draft.rules() && draft.head(one) == first; ++other) {
      if (draft.head(other) != second || !std::ranges::equal(draft.body(one), draft.body(other))) continue;
      shared |= bit(one);
      doubles |= bit(other);
    }
  }
  if (std::popcount(shared) < 2) return;
  Draft factored = draft;
  const Variable fresh = factored.new_variable();
  const Cell symbol = cell_of(fresh);
  for (int rule = draft.rules() - 1; rule >= 0; --rule) {
    if (has(shared | doubles, rule)) factored.erase(rule);
  }
  for (const int rule : each(shared)) factored.add(fresh, {draft.body(rule)});
  for (const Variable head : {first, second}) factored.add(head, {{&symbol, 1}});
  frontier.offer(factored);
}

// A stretch that occurs several times gets a variable.
void share_stretch(const Draft& draft, Cells stretch, Frontier& frontier) {
  Draft factored = draft;
  const Variable fresh = factored.new_variable();
  std::vector<Cell> shorter;
  for (int rule = draft.rules() - 1; rule >= 0; --rule) {
    shorter.clear();
    for (Cells rest = draft.body(rule); !rest.empty();) {
      const bool here = std::ranges::equal(rest.first(std::min(rest.size(), stretch.size())), stretch);
      shorter.push_back(here ? cell_of(fresh) : rest.front());
      rest = rest.subspan(here ? stretch.size() : 1);
    }
    if (shorter.size() == draft.body(rule).size()) continue;
    factored.erase(rule);
    factored.add(draft.head(rule), {shorter});
  }
  factored.add(fresh, {stretch});
  if (factored.size() < draft.size()) frontier.offer(factored);
}

}  // namespace

void factor(const Draft& draft, Frontier& frontier) {
  for (int rule = 0; rule < draft.rules(); ++rule) {
    for (int other = 0; other < rule; ++other) {
      if (draft.head(rule) == draft.head(other)) share_ends(draft, rule, other, frontier);
    }
    const Cells body = draft.body(rule);
    for (std::size_t from = 0; from < body.size(); ++from) {
      for (std::size_t to = from + 2; to <= std::min(body.size(), from + param::longest_shared_stretch);
           ++to) {
        share_stretch(draft, body.subspan(from, to - from), frontier);
      }
    }
  }
  for (Variable first = 0; first < draft.variables(); ++first) {
    for (Variable second = 0; second < first; ++second) share_rules(draft, first, second, frontier);
  }
}

}  // namespace covergram
