#include "query/la/chart.hpp"

#include <algorithm>
#include <cassert>
#include <utility>

namespace covergram::query {

Chart::Chart(const Candidates& candidates, Word word)
    : candidates_(&candidates), word_(std::move(word)), slots_((word_.size() + 1) * (word_.size() + 1)) {}

Task<Chart> Chart::of(const Candidates& candidates, Word word, Runtime& runtime) {
  assert(!word.empty());
  const Body& symbols = candidates.symbols();
  Chart chart(candidates, word);
  for (int stretch = 1; stretch <= length(word); ++stretch) {
    for (int from = 0; from + stretch <= length(word); ++from) {
      auto& slots = chart.at(from, from + stretch);
      if (const int slot = candidates.slot(word[from]); stretch == 1 && slot < std::ssize(symbols))
        slots.push_back(slot);
      const auto heads = chart.heads(candidates.sides(), from, from + stretch, runtime);
      for (int slot = 0; slot < std::ssize(symbols); ++slot) {
        if (is_variable(symbols[slot]) && heads[variable_of(symbols[slot])]) slots.push_back(slot);
      }
      runtime.spend(std::ssize(symbols));
      co_await runtime.checkpoint();
    }
  }
  co_return chart;
}

// The heads of the right sides that go on from `side` and derive the stretch.
Candidates::Heads Chart::heads(const Side& side, int from, int to, Runtime& runtime) {
  Candidates::Heads found;
  if (side.longer.empty()) return found;
  for (const int slot : at(from, to)) found |= side.longer[slot].heads;
  runtime.spend(std::ssize(at(from, to)) + 1);
  if (side.longer.front().longer.empty()) return found;
  for (int cut = from + 1; cut < to; ++cut) {
    for (const int slot : at(from, cut)) found |= heads(side.longer[slot], cut, to, runtime);
  }
  return found;
}

bool Chart::has_start() {
  return std::ranges::contains(at(0, length(word_)), candidates_->slot(symbol_of(kStart)));
}

std::optional<Derivation> Chart::tree(Runtime& runtime) {
  Derivation nodes;
  if (has_start() && unfold(candidates_->slot(symbol_of(kStart)), 0, length(word_), nodes, runtime))
    return nodes;
  return std::nullopt;
}

// Appends the tree of a chart's entry, or drops the entry.
bool Chart::unfold(int slot, int from, int to, Derivation& tree, Runtime& runtime) {
  const Symbol symbol = candidates_->symbols()[slot];
  const auto own = tree.size();
  const int entry =
      (((from * length(word_)) + to - 1) * static_cast<int>(candidates_->symbols().size())) + slot;
  for (Derivation children;; children.clear()) {
    tree.resize(own);
    if (is_variable(symbol) &&
        !match(variable_of(symbol), candidates_->sides(), from, to, bookmarks_[entry], children, runtime)) {
      std::erase(at(from, to), slot);
      return false;
    }
    tree.push_back({symbol, from, to});
    const auto unfolds = [&](const Derived& child) {
      tree[own].children.push_back(static_cast<int>(tree.size()));
      return unfold(candidates_->slot(child.symbol), child.from, child.to, tree, runtime);
    };
    if (std::ranges::all_of(children, unfolds)) return true;
  }
}

// Finds the first right side of the head that goes on from `side` and spells the stretch in entries. It
// starts at the bookmark, and moves it to the first symbol of what it finds.
bool Chart::match(Variable head, const Side& side, int from, int to, Bookmark& bookmark, Derivation& children,
                  Runtime& runtime) {
  if (side.longer.empty()) return false;
  const bool must_end = side.longer.front().longer.empty();
  for (int cut = must_end ? to : std::max(from + 1, bookmark.cut); cut <= to; ++cut) {
    runtime.spend(std::ssize(at(from, cut)) + 1);
    for (const int slot : at(from, cut)) {
      const Symbol symbol = candidates_->symbols()[slot];
      // An entry's terminal comes before its variables, which are in the order of their slots.
      const int rank = is_variable(symbol) ? slot : 0;
      if (cut == bookmark.cut && rank < bookmark.rank) continue;
      const Side& next = side.longer[slot];
      Bookmark fresh;
      if (!(cut == to ? next.heads[head] : match(head, next, cut, to, fresh, children, runtime))) continue;
      children.insert(children.begin(), {symbol, from, cut});
      bookmark = {cut, rank};
      return true;
    }
  }
  return false;
}

}  // namespace covergram::query
