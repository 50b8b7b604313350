#include "query/program/probes.hpp"

#include <algorithm>
#include <ranges>

#include "query/marks.hpp"

namespace covergram::query::program {
namespace {

// At depth 0 a slot takes its shortest member, at 1 it may take any, and from here on it takes each in turn.
constexpr int kNear = 2;
// The first two turns use short words with the first, and then the last, symbol of every range.
constexpr int kFirsts = 0;
constexpr int kLasts = 1;
constexpr int kVaried = 2;
constexpr int kMostTurns = 7;
// A repetition that goes this far is taken to have no limit.
constexpr int kManyTimes = 10;

}  // namespace

const std::vector<Body>& Prober::choices(Slot slot) {
  const auto [found, is_new] = choices_.try_emplace(guess_.twin(slot));
  if (is_new) found->second = shapes_.groups(guess_.members(slot));
  return found->second;
}

std::size_t Prober::in_turn(std::size_t count, int shift) {
  return turn_ - kVaried < static_cast<int>(count) ? (turn_ + shift) % count : random_.below(count);
}

Word Prober::spell(const Body& choice, int depth) {
  if (is_variable(choice.front())) {
    const Form form = variable_of(choice.front());
    return spell(Place{form, 0, static_cast<int>(guess_.form(form).size())}, depth);
  }
  if (turn_ == kLasts) return guess_.shortest_word(choice.back());
  return guess_.shortest_word(turn_ == kFirsts || random_.below(5) == 0 ? choice.front()
                                                                        : random_.pick(choice));
}

Word Prober::spell(Place place, int depth) {
  Word word;
  for (const Symbol symbol : guess_.sketch().stretch(place)) {
    if (!is_variable(symbol)) {
      word += static_cast<Terminal>(symbol);
      continue;
    }
    const Slot slot = variable_of(symbol);
    if (slot == tested_.first && !tested_.second.empty()) {
      auto tested = std::exchange(tested_, {});
      word += spell(tested.second, 0);
      tested_ = std::move(tested);
      continue;
    }
    const auto& all = choices(slot);
    auto chosen = std::ranges::find_if(
        all, [&](const Body& choice) { return std::ranges::contains(choice, guess_.shortest_member(slot)); });
    if (depth >= kNear) chosen = all.begin() + static_cast<int>(in_turn(all.size(), slot));
    if (depth == 1 && random_.below(2) == 0) chosen = all.begin() + random_.below(std::ssize(all));
    word += spell(Body(*chosen), std::max(0, depth - 1));
  }
  return word;
}

Word Prober::wrap(Slot slot, const Word& word, int depth) {
  const auto [form, from, to] = guess_.place_of(slot);
  const Word before = spell(Place{form, 0, from}, depth);
  return before + word + spell(Place{form, to, static_cast<int>(guess_.form(form).size())}, depth);
}

Word Prober::surround(Slot slot, Word word, int depth) {
  word = wrap(slot, word, depth);
  const Form form = guess_.place_of(slot).form;
  if (form == kRoot) return word;
  const auto& holders = guess_.holders(form);
  const std::size_t next =
      depth >= kNear ? in_turn(holders.size(), 0) : depth * random_.below(holders.size());
  return surround(holders[next], std::move(word), std::max(0, depth - 1));
}

// Adds the form's word inside many copies of the form, for each slot in which that can stand in itself.
void Prober::nest(Form form, const Word& word, Slot holder, Words& into) {
  for (const Slot inner : guess_.holders(form)) {
    if (guess_.place_of(inner).form != form) continue;
    Word nested = word;
    for (int time = 0; time < kManyTimes; ++time) nested = wrap(inner, nested, 0);
    into.push_back(surround(holder, nested, 0));
  }
}

Words Prober::extremes(Slot slot, const Body& members) {
  Words words;
  const std::vector<Body> groups = shapes_.groups(members);
  const Form outer = guess_.place_of(slot).form;
  Word packed;
  for (const Body& group : groups) {
    for (turn_ = kFirsts; turn_ <= (group.size() > 1 ? kLasts : kFirsts); ++turn_) {
      if (groups.size() <= kMostTurns || is_variable(group.front()) || group.size() > 1) {
        words.push_back(surround(slot, spell(group, 0), 0));
      }
    }
    if (!is_variable(group.front())) {
      packed.append(group.begin(), group.end());
      continue;
    }
    const Form form = variable_of(group.front());

    nest(form, spell(group, 0), slot, words);
  }
  // A member that fits once may not fit twice, as the point in a number does not.
  tested_ = {slot, groups.back()};
  if (outer != kRoot)
    nest(outer, wrap(slot, spell(groups.back(), 0), 0), guess_.holders(outer).front(), words);
  tested_ = {};
  // Where the slot repeats, one word tries a whole class.
  if (const Word word = surround(slot, packed, 0); packed.size() > 2 && guess_.generates(word))
    words.push_back(word);
  return words;
}

Words Prober::varied(Slot slot, const Body& members, int count) {
  Words words;
  const std::vector<Body> groups = shapes_.groups(members);
  for (turn_ = kVaried; turn_ < kVaried + count; ++turn_) {
    const Word word =
        spell(groups[turn_ % groups.size()], turn_ > kMostTurns && random_.below(3) == 0 ? 0 : kNear);
    words.push_back(surround(slot, word, kNear + (turn_ > kMostTurns ? random_.below(2) : 1)));
  }
  return words;
}

Word Prober::any() {
  turn_ = kVaried + random_.below(4 * kMostTurns);
  const Slot slot = random_.pick(guess_.slots());
  const int depth = kNear + random_.below(2);
  return surround(slot, spell(Body(random_.pick(choices(slot))), depth), depth);
}

Word Prober::mutant() {
  turn_ = kVaried + random_.below(4 * kMostTurns);
  const Slot slot = random_.pick(guess_.slots());
  const Slot other = random_.pick(guess_.slots());
  const bool wraps = random_.below(2) == 0;
  const Word word = spell(Body(random_.pick(choices(wraps ? slot : other))), 1);
  return surround(slot, wraps ? wrap(other, word, 0) : word, 1);
}

Guess::Context Prober::context(Place place) {
  turn_ = std::max(turn_ + 1, kVaried);
  const int width = static_cast<int>(guess_.form(place.form).size());
  const Word before = spell(Place{place.form, 0, place.from}, kNear);
  Word word = before + kHole + spell(Place{place.form, place.to, width}, kNear);
  if (place.form != kRoot) {
    const auto& holders = guess_.holders(place.form);
    word = surround(holders[in_turn(holders.size(), 0)], word, kNear);
  }
  return {word.substr(0, word.find(kHole)), word.substr(word.find(kHole) + 1)};
}

Word Prober::specimen(Symbol member) {
  turn_ = std::max(turn_ + 1, kVaried);
  return spell(Body{member}, kNear);
}

}  // namespace covergram::query::program
