#include "query/program/shrink.hpp"

namespace covergram::query::program {

// The guess is asked first, since its answers are free.
Task<bool> Shrinker::is_still_wrong(Word word, bool accepted) {
  co_await trials_.runtime.checkpoint();
  if (trials_.oracle.left() <= 0 || trials_.guess().generates(word) == accepted) co_return false;
  co_await trials_.oracle.ask({word});
  co_return accepted ? trials_.oracle.accepts(word) : trials_.oracle.rejects(word);
}

Task<Word> Shrinker::shrink(Word word, bool accepted) {
  const Shapes& shapes = trials_.shapes;
  Body symbols = body_of(word);
  // Cuts that make no sense are left out only where the guess cannot tell, which is for accepted words.
  const auto may_meet = [&](WordView before, WordView after) {
    return !accepted || shapes.may_meet(before, after);
  };
  const auto is_whole = [&](int from, int to) { return !accepted || shapes.is_whole(symbols, from, to); };

  // An inner part may be a word by itself.
  for (int size = 1; size < length(word); ++size) {
    for (int from = 0; from + size <= length(word); ++from) {
      const WordView part = WordView(word).substr(from, size);
      if (!may_meet({}, part) || !may_meet(part, {}) || !is_whole(from, from + size)) continue;
      if (!co_await is_still_wrong(Word(part), accepted)) continue;
      symbols = body_of(word = Word(part));
    }
  }
  for (int before = 0; std::exchange(before, length(word)) != length(word);) {
    for (int from = 0; from < length(word); ++from) {
      for (int to = length(word); to > from; --to) {
        const WordView all = word;
        if (!may_meet(all.substr(0, from), all.substr(to)) || !is_whole(from, to)) continue;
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
    if (size == length(token) && shapes.is_letter(token.front())) keywords_.insert(token);
  }
  co_return word;
}

}  // namespace covergram::query::program
