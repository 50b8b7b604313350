#include "query/program/explain.hpp"

#include <algorithm>
#include <ranges>

#include "query/program/holes.hpp"

namespace covergram::query::program {
namespace {

constexpr int kMostHoles = 30;
constexpr int kMostAdditions = 3;
constexpr std::size_t kMostSimpler = 16;
// A hole of no more pieces holds one new thing.
constexpr int kFewPieces = 3;

void add_if_new(const Word& word, const Guess& guess, Words& found) {
  if (!std::ranges::contains(found, word) && !guess.generates(word)) found.push_back(word);
}

// Adds words that have only a part of the hole's text in the hole.
void add_parts(const Word& word, const Hole& hole, const Trials& trials, Words& found) {
  const Shapes& shapes = trials.shapes;
  const Body symbols = body_of(word);
  const WordView all = word;
  for (const int joints : {2, 1}) {
    for (int size = 1; size < hole.to - hole.from && found.size() < kMostSimpler; ++size) {
      for (int from = hole.from; from + size <= hole.to; ++from) {
        const WordView part = all.substr(from, size);
        const int seen = (shapes.do_meet(all.substr(0, hole.from), part) ? 1 : 0) +
                         (shapes.do_meet(part, all.substr(hole.to)) ? 1 : 0);
        if (seen != joints || !shapes.is_whole(symbols, from, from + size)) continue;
        add_if_new(spliced(word, hole.from, hole.to, part), trials.guess(), found);
      }
    }
  }
}

// Adds words that begin as this one does, and go on as the guess would from a sign that both have in the
// hole.
void add_crossings(const Word& word, const Hole& hole, const Trials& trials, Words& found) {
  const Body symbols = body_of(word);
  const Word known = trials.guess().shortest_word(hole.place);
  for (int cut = hole.from + 1; cut < hole.to && found.size() < 2 * kMostSimpler; ++cut) {
    if (trials.shapes.in_range(word[cut]) || trials.shapes.tears_pair(symbols, hole.from, cut)) continue;
    for (int at = 1; at < length(known); ++at) {
      if (known[at] != word[cut]) continue;
      const Word crossed = spliced(word, cut, hole.to, known.substr(at));
      if (crossed != word) add_if_new(crossed, trials.guess(), found);
    }
  }
}

// Nothing can be cut from a record with fixed fields, but its new fields can be taken one at a time.
Task<std::optional<Word>> simpler_word(const Word& word, const std::vector<Hole>& holes, Trials& trials) {
  const int most = std::max(kFewPieces, 2 * holes.front().pieces / 3);
  Words others;
  add_parts(word, holes.front(), trials, others);
  for (const Hole& hole : holes) add_crossings(word, hole, trials, others);
  for (const Word& other : others) {
    co_await trials.runtime.checkpoint();
    if (find_holes(other, trials.guess(), trials.shapes, trials.runtime).ranked.front().pieces > most)
      continue;
    co_await trials.oracle.ask({other});
    if (trials.oracle.accepts(other)) co_return other;
  }
  co_return std::nullopt;
}

// An addition that fits every member of a slot, and itself, says more than any smaller one: `if (x)` before a
// statement, or a negation. It must bring no more new symbols than the hole would.
Task<bool> adopt_addition(std::vector<Addition> additions, const Hole& hole, Trials& trials) {
  std::erase_if(additions, [&](const Addition& addition) { return addition.strange > hole.strange; });
  for (const auto& [slot, before, after, strange] : additions | std::views::take(kMostAdditions)) {
    Sketch next = trials.guess().sketch();
    const Symbol member = next.around(before, slot, after);
    if (co_await trials.adopt(std::move(next), slot, {member})) co_return true;
  }
  co_return false;
}

Task<bool> fill(const Hole& hole, const Word& word, Trials& trials) {
  const Guess& guess = trials.guess();
  Sketch next = guess.sketch();
  const Slot slot = next.open(hole.place);
  Body members;
  if (hole.kind == Hole::Kind::known) {
    guess.chart(word);
    for (const Form form : guess.forms()) {
      if (form != kRoot && guess.form_derives(form, hole.from, hole.to)) members.push_back(symbol_of(form));
    }
  } else {
    members.push_back(next.member_for(body_of(word.substr(hole.from, hole.to - hole.from))));
  }
  for (const Symbol member : members) {
    if (co_await trials.adopt(next, slot, {member})) co_return true;
  }
  co_return false;
}

}  // namespace

Task<> explain(Word word, Trials& trials) {
  const Guess& guess = trials.guess();
  Holes found;
  if (!trials.is_spent() && !guess.slots().empty())
    found = find_holes(word, guess, trials.shapes, trials.runtime);
  auto& [holes, additions] = found;
  if (!holes.empty() && holes.front().pieces > kFewPieces) {
    if (const auto simpler = co_await simpler_word(word, holes, trials))
      co_return co_await explain(*simpler, trials);
  }
  // In place of a whole form, a text is a new member of the slots that hold that form.
  std::erase_if(holes, [&](const Hole& hole) {
    return hole.place.form != kRoot &&
           hole.place.to - hole.place.from == std::ssize(guess.form(hole.place.form));
  });
  for (const Hole& hole : holes | std::views::take(kMostHoles)) {
    const bool is_plain = hole.kind <= Hole::Kind::list && hole.pieces < kFewPieces;
    if (!is_plain && co_await adopt_addition(std::exchange(additions, {}), hole, trials)) co_return;
    if (co_await fill(hole, word, trials)) co_return;
  }
  Sketch next = guess.sketch();
  next.add_word(word);
  trials.assume(std::move(next));
}

}  // namespace covergram::query::program
