#include "query/program/shrink.hpp"

namespace covergram::query::program {

namespace {

// In so short a word, each symbol is tried for deletion, however unlikely.
constexpr int kShortWord = 6;

}  // namespace

// The guess is asked first, since its answers are free.
Task<bool> Shrinker::take(Word word) {
  co_await trials_.runtime.checkpoint();
  if (trials_.is_spent() || trials_.guess().generates(word) == accepted_) co_return false;
  co_await trials_.oracle.ask({word});
  const bool is_wrong =
      accepted_ ? trials_.oracle.accepts(word)
                : trials_.oracle.rejects(word) && co_await trials_.counts_against(word, trials_.guess());
  if (is_wrong) word_ = std::move(word);
  co_return is_wrong;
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
      const Word shorter = spliced(rest, keeps_one ? from + 1 : from, to);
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
  accepted_ = accepted;
  word_ = std::move(word);
  co_await keep_inner_part();
  for (int before = 0; std::exchange(before, length(word_)) != length(word_);) {
    for (int from = 0; from < length(word_); ++from) co_await cut_from(from);
  }
  for (int from = 0; from < length(word_);) from += co_await shorten_token(from);
  co_return word_;
}

// Unlikely cuts are left out only where the guess cannot tell, which is for accepted words.
bool Shrinker::may_meet(WordView before, WordView after) const {
  return !accepted_ || trials_.shapes.do_meet(before, after);
}

Task<> Shrinker::keep_inner_part() {
  const Shapes& shapes = trials_.shapes;
  const Word word = word_;
  const Body symbols = body_of(word);
  // In a short word, a part may also begin or end with any name, number or bracket.
  const auto may_bound = [&](int at) {
    return length(word) <= 2 * kShortWord &&
           (shapes.in_range(word[at]) || shapes.tears_pair(symbols, at, at + 1));
  };
  for (int size = 1; size < length(word); ++size) {
    for (int from = 0; from + size <= length(word); ++from) {
      const WordView part = WordView(word).substr(from, size);
      const bool may_begin = may_meet({}, part) || may_bound(from) ||
                             (shapes.in_range(part.front()) && shapes.may_meet({}, part));
      const bool may_end = may_begin && (may_meet(part, {}) || may_bound(from + size - 1));
      if (may_end && shapes.is_whole(symbols, from, from + size) && co_await take(Word(part))) co_return;
    }
  }
}

Task<> Shrinker::cut_from(int from) {
  const Shapes& shapes = trials_.shapes;
  Body symbols = body_of(word_);
  // A bracket goes together with its partner.
  int close = from + 1;
  while (close < length(word_) && shapes.tears_pair(symbols, from, close)) ++close;
  if (close > from + 2 && !shapes.tears_pair(symbols, from + 1, close - 1) &&
      co_await take(spliced(spliced(word_, close - 1, close), from, from + 1))) {
    symbols = body_of(word_);
  }
  for (int to = length(word_); to > from; --to) {
    const WordView all = word_;
    const bool is_single = to == from + 1 && length(all) <= (shapes.in_range(all[from]) ? 2 : 1) * kShortWord;
    const bool is_likely = is_single || may_meet(all.substr(0, from), all.substr(to));
    if (!is_likely || !shapes.is_whole(symbols, from, to) || !co_await take(spliced(word_, from, to)))
      continue;
    symbols = body_of(word_);
    to = length(word_) + 1;
  }
}

Task<int> Shrinker::shorten_token(int from) {
  int size = 1;
  for (const Body symbols = body_of(word_); trials_.shapes.splits_token(symbols, from + size);) ++size;
  const Word token = word_.substr(from, size);
  for (bool shorter = !keywords_.contains(token); size > 1 && std::exchange(shorter, false);) {
    for (const auto [start, kept] : {std::pair{0, 1}, {size - 1, 1}, {0, size - 1}, {1, size - 1}}) {
      if (!co_await take(spliced(word_, from, from + size, word_.substr(from + start, kept)))) continue;
      size = kept;
      shorter = true;
      break;
    }
  }
  const bool is_unchanged = size == length(token) && size > 1 && trials_.shapes.is_letter(token.front());
  if (is_unchanged && trials_.oracle.rejects(spliced(word_, from + 1, from + size))) keywords_.insert(token);
  co_return size;
}

}  // namespace covergram::query::program
