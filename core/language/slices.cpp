#include "language/slices.hpp"

#include <algorithm>
#include <cassert>

#include "grammar/lengths.hpp"

namespace covergram {
namespace {

constexpr Work kWorkPerOffer = 10;
constexpr int kNoPartner = -1;

}  // namespace

Slices::Slices(const Grammar& grammar, SliceBounds bounds, WordSets& sets, Runtime& runtime)
    : grammar_(grammar), bounds_(bounds), sets_(sets), runtime_(runtime), shortest_(shortest_words(grammar)) {
  for (const int around : shortest_contexts(grammar, shortest_)) add_part(around);
}

int Slices::add_part(int context) {
  parts_.push_back({.context = context});
  return static_cast<int>(parts_.size()) - 1;
}

// Peels one variable or one run of terminals at a time off the front of the right side.
void Slices::add(const Rule& rule) {
  int least = shortest_word(rule.body, shortest_);
  if (least + parts_[rule.head].context > bounds_.depth) return;
  runtime_.spend(kWorkPerOffer * static_cast<Work>(rule.body.size()));
  const Slice empty{.length = 0, .words = WordSet::empty_word};
  int whole = rule.head;
  for (auto at = rule.body.begin();;) {
    const auto run_end = std::find_if(at, rule.body.end(), is_variable);
    const Word run(at, run_end);
    const Slice literal{.length = length(run), .words = sets_.single(run)};
    if (run_end == rule.body.end()) return offer(whole, literal, empty);

    int front = variable_of(*run_end);
    const int front_least = run.empty() ? shortest_[front] : literal.length;
    if (!run.empty()) {
      front = add_part(parts_[whole].context + least - front_least);
      parts_[front].slices = {literal};
    }
    at = run.empty() ? at + 1 : run_end;
    if (at == rule.body.end()) return parts_[front].uses.push_back({.whole = whole, .partner = kNoPartner});

    const bool is_last = at + 1 == rule.body.end() && is_variable(*at);
    const int tail = is_last ? variable_of(*at) : add_part(parts_[whole].context + front_least);
    if (run.empty()) parts_[front].uses.push_back({.whole = whole, .partner = tail, .is_left = true});
    parts_[tail].uses.push_back({.whole = whole, .partner = front, .is_left = false});
    if (is_last) return;
    whole = tail;
    least -= front_least;
  }
}

void Slices::offer(int part, Slice left, Slice right) {
  const int total = left.length + right.length;
  const int level = total + parts_[part].context;
  if (level > bounds_.depth || left.words == WordSet::nothing) return;
  runtime_.spend(kWorkPerOffer);
  agenda_.push({.level = level, .length = total, .part = part, .left = left.words, .right = right.words});
}

WordSet Slices::unite(int part, WordSet left, WordSet right) {
  if (bounds_.watch_for_overlap && !overlap_) {
    const WordSet common = sets_.subtract(left, sets_.subtract(left, right));
    if (common != WordSet::nothing && !sets_.exhausted()) {
      assert(part < std::ssize(shortest_));
      overlap_ = {.variable = part, .word = sets_.word(common, 0)};
    }
  }
  return sets_.first(sets_.unite(left, right), bounds_.most_words);
}

void Slices::grow(int part, Slice slice) {
  std::vector<Slice>& own = parts_[part].slices;
  if (own.empty() || own.back().length < slice.length) own.push_back({slice.length, WordSet::nothing});
  assert(own.back().length == slice.length);
  const Slice before = own.back();
  own.back().words = unite(part, before.words, slice.words);
  if (own.back().words == before.words) return;
  for (const Use& use : parts_[part].uses) {
    if (use.partner == kNoPartner) {
      offer(use.whole, slice, {.length = 0, .words = WordSet::empty_word});
      continue;
    }
    for (const Slice& other : parts_[use.partner].slices) {
      if (slice.length + other.length + parts_[use.whole].context > bounds_.depth) break;
      if (use.is_left) {
        offer(use.whole, slice, other);
      } else {
        // Where a part follows itself, its other use has joined the newcomers with each other.
        offer(use.whole, &other == &own.back() ? before : other, slice);
      }
    }
  }
}

Task<WordSet> Slices::words_of_length(int wanted) {
  assert(wanted > last_wanted_ && wanted <= bounds_.depth);
  last_wanted_ = wanted;
  while (rules_added_ < grammar_.rules.size() && !sets_.exhausted()) {
    add(grammar_.rules[rules_added_++]);
    co_await runtime_.checkpoint();
  }
  std::vector<WordSet> products;
  while (!agenda_.empty() && agenda_.top().level <= wanted && !sets_.exhausted()) {
    const Offer next = agenda_.top();
    products.clear();
    while (!agenda_.empty() && agenda_.top().part == next.part && agenda_.top().length == next.length) {
      const WordSet product = sets_.concatenate(agenda_.top().left, agenda_.top().right);
      products.push_back(sets_.first(product, bounds_.most_words));
      agenda_.pop();
      co_await runtime_.checkpoint();
    }
    // In a balanced tree, so that a variable with many rules does not copy its first states for each.
    for (std::size_t at = 0; at + 1 < products.size(); at += 2) {
      products.push_back(unite(next.part, products[at], products[at + 1]));
      co_await runtime_.checkpoint();
    }
    grow(next.part, {.length = next.length, .words = products.back()});
  }
  const std::vector<Slice>& found = parts_[kStart].slices;
  co_return !found.empty() && found.back().length == wanted ? found.back().words : WordSet::nothing;
}

}  // namespace covergram
