#include "search/moves/speller.hpp"

#include <algorithm>

#include "search/parameters.hpp"

namespace covergram {

Speller::Speller(WordView word, int detour, const Slice& base, Frontier& frontier, Runtime& runtime)
    : word_(word.begin(), word.end()), detour_(detour), base_(base), frontier_(frontier), runtime_(runtime) {
  for (int at = 0; at < end(); ++at) prefixes_[at + 1] = prefixes_[at] + piece_of(word[at]);
}

Piece Speller::piece(int from, int to) const {
  return {prefixes_[to].hash - (prefixes_[from].hash * kPowers[to - from]), to - from};
}

void Speller::use(Variable variable, const Spans& inside) {
  for (int from = 0; from <= end(); ++from) {
    usable_[variable][from] = 0;
    for (const int to : each(inside[from])) {
      if (base_.fits(variable, {piece(0, from), piece(to, end())})) usable_[variable][from] |= bit(to);
    }
  }
}

bool Speller::screen(Spans& holes, const Context& context) {
  Bits left = 0;
  for (int from = 0; from <= end(); ++from) {
    for (const int to : each(holes[from])) {
      runtime_.spend(3);
      if (!base_.tolerates(context.around(piece(from, to)))) holes[from] &= ~bit(to);
    }
    left |= holes[from];
  }
  return left != 0;
}

void Speller::fill(const Site& site, const Spans& holes) {
  const int room = frontier_.room(site.draft) - 1;
  for (int from = 0; from <= end(); ++from) {
    for (const int to : each(holes[from])) {
      count_fewest(site.draft, from, to);
      if (fewest_[from] > room) continue;
      steps_left_ = param::spelling_steps;
      const int longest = std::min(room, fewest_[from] + detour_);
      for (int symbols = fewest_[from]; symbols <= longest; ++symbols) spell(site, from, to, symbols);
      if (to - from > longest && !site.must_recur) offer(site, Cells(word_).subspan(from, to - from));
    }
  }
}

// For each position, the fewest symbols that spell from there to the hole's end.
void Speller::count_fewest(const Draft& site, int from, int to) {
  fewest_[to] = 0;
  for (int at = to - 1; at >= from; --at) {
    Bits ends = bit(at + 1);
    for (Variable variable = 0; variable < site.variables(); ++variable) ends |= usable_[variable][at];
    fewest_[at] = kLongestSearched;
    for (const int next : each(ends & up_to(to) & ~bit(at)))
      fewest_[at] = std::min(fewest_[at], fewest_[next] + 1);
  }
  runtime_.spend((to - from) * site.variables());
}

// Offers every way to go on from spelling_ with exactly so many more symbols.
void Speller::spell(const Site& site, int at, int to, int symbols) {
  if (fewest_[at] > symbols || --steps_left_ < 0) return;
  runtime_.spend(site.draft.variables());
  if (symbols == 0) {
    if (!site.must_recur || std::ranges::count(spelling_, cell_of(site.head)) > 0) offer(site, spelling_);
    return;
  }
  spelling_.push_back(0);
  for (Variable variable = site.draft.variables() - 1; variable >= 0; --variable) {
    for (const int next : each(usable_[variable][at] & up_to(to))) {
      spelling_.back() = cell_of(variable);
      spell(site, next, to, symbols - 1);
    }
  }
  if (at < to) {
    spelling_.back() = word_[at];
    spell(site, at + 1, to, symbols - 1);
  }
  spelling_.pop_back();
}

void Speller::offer(const Site& site, Cells body) {
  Draft grown = site.draft;
  grown.add(site.head, {body});
  frontier_.offer_extension(grown);
}

}  // namespace covergram
