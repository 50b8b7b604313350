#include "query/program/shrink.hpp"

namespace covergram::query::program {

namespace {

// In so short a word, each symbol is tried for deletion, however unlikely.
constexpr int kShortWord = 6;

}  // namespace

// The guess is asked first, since its answers are free.
Task<bool> Shrinker::is_still_wrong(Word word, bool accepted) {
  co_await trials_.runtime.checkpoint();
  if (trials_.is_spent() || trials_.guess().generates(word) == accepted) co_return false;
  co_await trials_.oracle.ask({word});
  if (accepted) co_return trials_.oracle.accepts(word);
  co_return trials_.oracle.rejects(word) && co_await trials_.counts_against(word, trials_.guess());
}

// All spaces that may be needless go at once if they can, and otherwise one at a time.
Task<Word> Shrinker::squeeze(Word word) {
  const Shapes& shapes = trials_.shapes;
  for (const bool singly : {false, true}) {
    Word rest = word;
    for (int to = length(rest), from = to; to >= 0; to = --from) {
      while (from > 0 && shapes.kind(rest[from - 1]) == Kind::space) --from;
      const Word before = rest.substr(0, from);
      const Word after = rest.substr(to);
      const bool runs_on = !before.empty() && !after.empty() && shapes.in_range(before.back()) &&
                           shapes.in_range(after.front());
      const Symbol joint = shapes.joint_of(before, after);
      const bool keeps_one = runs_on || shapes.wants_space(before);
      if (to - from <= (keeps_one ? 1 : 0) || spaced_.contains(joint)) continue;
      const Word shorter = before + rest.substr(from, keeps_one ? 1 : 0) + after;
      if (singly) co_await trials_.oracle.ask({shorter});
      if (!singly || trials_.oracle.accepts(shorter)) {
        rest = shorter;
      } else {
        spaced_.insert(joint);
      }
    }
    co_await trials_.oracle.ask({rest});
    if (trials_.oracle.accepts(rest)) co_return rest;
  }
  co_return word;
}

Task<Word> Shrinker::shrink(Word word, bool accepted) {
  const Shapes& shapes = trials_.shapes;
  Body symbols = body_of(word);
  // Unlikely cuts are left out only where the guess cannot tell, which is for accepted words.
  const auto may_meet = [&](WordView before, WordView after) {
    return !accepted || shapes.do_meet(before, after);
  };
  const auto is_whole = [&](int from, int to) { return shapes.is_whole(symbols, from, to); };
  // In a short word, a part may also begin or end with any name, number or bracket.
  const auto may_bound = [&](int at) {
    return length(word) <= 2 * kShortWord &&
           (shapes.in_range(word[at]) || shapes.tears_pair(symbols, at, at + 1));
  };

  // An inner part may be a word by itself.
  for (int size = 1; size < length(word); ++size) {
    for (int from = 0; from + size <= length(word); ++from) {
      const WordView part = WordView(word).substr(from, size);
      const bool may_begin = may_meet({}, part) || may_bound(from) ||
                             (shapes.in_range(part.front()) && shapes.may_meet({}, part));
      if (!may_begin || !(may_meet(part, {}) || may_bound(from + size - 1)) || !is_whole(from, from + size))
        continue;
      if (!co_await is_still_wrong(Word(part), accepted)) continue;
      symbols = body_of(word = Word(part));
    }
  }
  for (int before = 0; std::exchange(before, length(word)) != length(word);) {
    for (int from = 0; from < length(word); ++from) {
      // Brackets go together with their partners.
      int close = from + 1;
      while (close < length(word) && shapes.tears_pair(symbols, from, close)) ++close;
      if (close > from + 2 && !shapes.tears_pair(symbols, from + 1, close - 1)) {
        Word rest = word.substr(0, from) + word.substr(from + 1, close - from - 2) + word.substr(close);
        if (co_await is_still_wrong(rest, accepted)) symbols = body_of(word = std::move(rest));
      }
      for (int to = length(word); to > from; --to) {
        const WordView all = word;
        const bool is_single =
            to == from + 1 && length(word) <= (shapes.in_range(word[from]) ? 2 : 1) * kShortWord;
        if (!(is_single || may_meet(all.substr(0, from), all.substr(to))) || !is_whole(from, to)) continue;
        Word rest = word.substr(0, from) + word.substr(to);
        if (!co_await is_still_wrong(rest, accepted)) continue;
        symbols = body_of(word = std::move(rest));
        to = length(word) + 1;
      }
    }
  }
  for (int from = 0, size = 1; from < length(word); from += std::exchange(size, 1)) {
    while (shapes.splits_token(body_of(word), from + size)) ++size;
    const Word token = word.substr(from, size);
    for (bool shorter = !keywords_.contains(token); size > 1 && std::exchange(shorter, false);) {
      for (const auto [start, kept] : {std::pair{0, 1}, {size - 1, 1}, {0, size - 1}, {1, size - 1}}) {
        Word rest = word.substr(0, from) + word.substr(from + start, kept) + word.substr(from + size);
        if (!co_await is_still_wrong(rest, accepted)) continue;
        word = std::move(rest);
        size = kept;
        shorter = true;
        break;
      }
    }
    if (size == length(token) && size > 1 && shapes.is_letter(token.front()) &&
        trials_.oracle.rejects(word.substr(0, from + 1) + word.substr(from + size)))
      keywords_.insert(token);
  }
  co_return word;
}

}  // namespace covergram::query::program
