#include "query/program/probes.hpp"

#include <algorithm>
#include <ranges>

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

// The symbols outside the ranges are one choice where there are many, as in a string.
const std::vector<Body>& Prober::choices(Slot slot) {
  const auto [found, is_new] = choices_.try_emplace(guess_.twin(slot));
  if (!is_new) return found->second;
  Body signs;
  Body rest;
  for (const Symbol member : guess_.members(slot)) {
    (is_variable(member) || shapes_.in_range(member) ? rest : signs).push_back(member);
  }
  const bool many = std::ssize(signs) > kSmallestRange;
  found->second = shapes_.groups(many ? rest : guess_.members(slot));
  if (many) found->second.push_back(signs);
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

int Prober::variety(Form form) {
  std::size_t most = 0;
  for (const Symbol symbol : guess_.form(form) | std::views::filter(is_variable)) {
    most = std::max(most, choices(variable_of(symbol)).size());
  }
  return static_cast<int>(most);
}

Words Prober::through(Slot slot, const Body& members, int effort) {
  Words words;
  const std::vector<Body> groups = shapes_.groups(members);
  const Form outer = guess_.place_of(slot).form;
  int turns = std::max(variety(outer), static_cast<int>(guess_.holders(outer).size()));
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
    turns = std::max(turns, variety(form));
    for (const Slot inner : guess_.holders(form)) {
      if (guess_.place_of(inner).form != form) continue;
      Word word = spell(group, 0);
      for (int time = 0; time < kManyTimes; ++time) word = wrap(inner, word, 0);
      words.push_back(surround(slot, word, 0));
      break;
    }
  }
  // Where the slot repeats, one word tries a whole class.
  if (const Word word = surround(slot, packed, 0); packed.size() > 2 && guess_.generates(word))
    words.push_back(word);
  turns = effort * std::clamp(std::max(turns, static_cast<int>(groups.size())), 2, kMostTurns);
  for (turn_ = kVaried; turn_ < kVaried + turns; ++turn_) {
    words.push_back(surround(slot, spell(groups[turn_ % groups.size()], kNear), kNear));
  }
  return words;
}

Word Prober::any() {
  turn_ = kVaried + random_.below(4 * kMostTurns);
  const Slot slot = random_.pick(guess_.slots());
  const int depth = kNear + random_.below(2);
  return surround(slot, spell(Body(random_.pick(choices(slot))), depth), depth);
}

Word Prober::specimen(Symbol member) {
  turn_ = std::max(turn_ + 1, kVaried);
  return spell(Body{member}, kNear);
}

}  // namespace covergram::query::program
