#include "query/program/explain.hpp"

#include <algorithm>
#include <ranges>

#include "grammar/lengths.hpp"

namespace covergram::query::program {
namespace {

constexpr int kMostHoles = 30;
constexpr int kMostCrossings = 16;
// What is added to the pieces of a hole that cuts a token or a pair of brackets.
constexpr int kTornToken = 2;
constexpr int kTornBrackets = 8;
// A hole of no more pieces holds one new thing.
constexpr int kFewPieces = 3;

// The guess would generate the word if its [from, to) could stand in the place.
struct Hole {
  Place place;
  int from = 0;
  int to = 0;
  int pieces = 0;  // The tokens and known parts that are put in or taken out.
};

using Positions = std::vector<int>;

// Goes down from the root, through the forms that match the word from both ends.
class HoleFinder {
 public:
  HoleFinder(const Word& word, const Trials& trials)
      : word_(body_of(word)), guess_(trials.guess()), shapes_(trials.shapes), runtime_(trials.runtime) {
    guess_.chart(word);
    count_pieces();
    reach({kRoot, 0, length(word)});
    for (std::size_t at = 0; at < reached_.size(); ++at) visit(Body(reached_.values()[at]));
  }

  // The smallest first. Of equal ones, the outermost says the most.
  std::vector<Hole> holes() {
    std::ranges::sort(ranked_);
    std::vector<Hole> found;
    for (const Body& entry : ranked_) found.push_back(holes_[entry.back()]);
    return found;
  }

 private:
  void reach(Body span) { reached_.insert(std::move(span)); }

  void count_pieces() {
    const int size = static_cast<int>(word_.size());
    pieces_.assign(size + 1, Positions(size + 1, kNever));
    for (int from = size; from >= 0; --from) {
      pieces_[from][from] = 0;
      for (int middle = from + 1, tokens = 0; middle <= size; ++middle) {
        const bool cut = !shapes_.splits_token(word_, middle);
        const auto derives = [&](Slot slot) { return guess_.slot_derives(slot, from, middle); };
        if (tokens == 0 || (cut && std::ranges::any_of(guess_.slots(), derives))) {
          for (int to = middle; to <= size; ++to)
            pieces_[from][to] = std::min(pieces_[from][to], 1 + pieces_[middle][to]);
          runtime_.spend(size - middle);
        }
        if (cut) ++tokens;
      }
    }
  }

  // Where the symbol leads from any of the positions, on the way to `limit`, which may lie before them.
  Positions step(const Positions& positions, Symbol symbol, int limit, bool forward) const {
    Positions next;
    for (const int start : positions) {
      for (int end = start; forward ? end <= limit : end >= limit; end += forward ? 1 : -1) {
        const auto [from, to] = std::minmax(start, end);
        const bool derives = is_variable(symbol) ? guess_.slot_derives(variable_of(symbol), from, to)
                                                 : to == from + 1 && word_[from] == symbol;
        if (derives && !std::ranges::contains(next, end)) next.push_back(end);
      }
    }
    return next;
  }

  void visit(const Body& span) {
    const Form form = span[0];
    const Body& body = guess_.form(form);
    const int width = static_cast<int>(body.size());
    std::vector<Positions> lefts(width + 1, {span[1]});
    std::vector<Positions> rights(width + 1, {span[2]});
    for (int at = 0; at < width; ++at) {
      lefts[at + 1] = step(lefts[at], body[at], span[2], true);
      rights[width - at - 1] = step(rights[width - at], body[width - at - 1], span[1], false);
    }
    for (int first = 0; first <= width; ++first) {
      for (int last = first; last <= width && width > 0; ++last) {
        for (const int from : lefts[first]) {
          for (const int to : rights[last]) {
            if (from <= to) add({{form, first, last}, from, to}, span[2] - span[1]);
          }
        }
      }
    }
  }

  void add(Hole hole, int outer_length) {
    const auto [form, first, last] = hole.place;
    if (!seen_.insert({form, first, last, hole.from, hole.to}).second) return;
    const Body& body = guess_.form(form);
    const std::optional<Slot> slot = guess_.sketch().slot_at(hole.place);
    int forms = 0;
    for (const Symbol member : slot ? guess_.members(*slot) : Body{}) {
      if (!is_variable(member)) continue;
      reach({variable_of(member), hole.from, hole.to});
      ++forms;
    }

    // What stood in the place may stay, at either end of the new text or at both, as in a list.
    hole.pieces = pieces_[hole.from][hole.to];
    for (int at = first; at < last && !slot; ++at) hole.pieces += shapes_.splits_token(body, at) ? 0 : 1;
    const int replacing = hole.pieces;
    Positions starts{hole.from};
    Positions ends{hole.to};
    for (int at = first; at < last; ++at) {
      starts = step(starts, body[at], hole.to, true);
      ends = step(ends, body[first + last - 1 - at], hole.from, false);
    }
    starts.push_back(hole.from);
    ends.push_back(hole.to);
    bool only_spaces = false;
    for (const int from : starts) {
      for (const int to : ends) {
        if (from > to || (from == hole.from && to == hole.to) || pieces_[from][to] >= hole.pieces) continue;
        if (!shapes_.is_whole(word_, from, to)) continue;
        hole.pieces = pieces_[from][to];
        only_spaces = hole.pieces == 1 && shapes_.kind(word_[from]) == Kind::space &&
                      (from == hole.from || to == hole.to);
      }
    }
    // An operator belongs to a slot with several forms. Other additions are more often optional parts.
    const bool extends = hole.pieces < replacing;
    const int preference = first == last ? 1 : slot && (!extends || (forms > 1 && !only_spaces)) ? 0 : 2;

    for (const bool torn : {shapes_.splits_token(body, first), shapes_.splits_token(body, last),
                            shapes_.splits_token(word_, hole.from), shapes_.splits_token(word_, hole.to)}) {
      hole.pieces += torn ? kTornToken : 0;
    }
    if (!shapes_.is_balanced(guess_.sketch().stretch(hole.place)) ||
        !shapes_.is_balanced(std::span(word_).subspan(hole.from, hole.to - hole.from))) {
      hole.pieces += kTornBrackets;
    }
    // Depth of nesting breaks the last ties, since forms are reached from the outside in.
    ranked_.push_back({hole.pieces, preference, -outer_length, static_cast<int>(holes_.size())});
    holes_.push_back(hole);
  }

  Body word_;
  const Guess& guess_;
  const Shapes& shapes_;
  Runtime& runtime_;
  std::vector<Positions> pieces_;  // For each stretch, the fewest tokens and known parts that make it up.
  Set<Body> reached_;              // A form, and the stretch that it would have to derive.
  Set<Body> seen_;
  std::vector<Hole> holes_;
  std::vector<Body> ranked_;
};

// Words that begin as this one does, and go on as the guess would from a sign that both have.
Words crossings(const Word& word, const std::vector<Hole>& holes, const Trials& trials) {
  Words found;
  for (const Hole& hole : holes) {
    const Word known = trials.guess().shortest_word(hole.place);
    for (int cut = hole.from + 1; cut < hole.to; ++cut) {
      for (int at = 1; at < length(known) && !trials.shapes.in_range(word[cut]); ++at) {
        if (known[at] != word[cut]) continue;
        const Word crossed = word.substr(0, cut) + known.substr(at) + word.substr(hole.to);
        if (crossed == word || std::ranges::contains(found, crossed) ||
            !trials.shapes.is_balanced(body_of(crossed)) || trials.guess().generates(crossed)) {
          continue;
        }
        found.push_back(crossed);
        if (found.size() == kMostCrossings) return found;
      }
    }
  }
  return found;
}

}  // namespace

Task<> explain(Word word, Trials& trials) {
  std::vector<Hole> holes;
  if (trials.oracle.left() > 0 && !trials.guess().slots().empty()) holes = HoleFinder(word, trials).holes();
  // Nothing can be cut from a record with fixed fields, but its new fields can be taken one at a time.
  if (!holes.empty() && holes.front().pieces > kFewPieces) {
    for (const Word& crossed : crossings(word, holes, trials)) {
      co_await trials.runtime.checkpoint();
      if (HoleFinder(crossed, trials).holes().front().pieces > std::max(kFewPieces, holes.front().pieces / 2))
        continue;
      co_await trials.oracle.ask({crossed});
      if (trials.oracle.accepts(crossed)) co_return co_await explain(crossed, trials);
    }
  }
  std::erase_if(holes, [&](const Hole& hole) {
    const auto [form, from, to] = hole.place;
    return form != kRoot && to - from == std::ssize(trials.guess().form(form));
  });
  for (const auto& [place, from, to, pieces] : holes | std::views::take(kMostHoles)) {
    Sketch next = trials.guess().sketch();
    const Slot slot = next.open(place);
    const Word middle = word.substr(from, to - from);
    trials.guess().chart(middle);
    Body known;
    for (const Form form : trials.guess().forms()) {
      if (form != kRoot && to - from > 1 && trials.guess().form_derives(form, 0, to - from))
        known.push_back(symbol_of(form));
    }
    for (const Symbol member : known) {
      if (co_await trials.adopt(next, slot, {member})) co_return;
    }
    const Symbol member = next.member_for(body_of(middle));
    if (co_await trials.adopt(next, slot, {member})) co_return;
  }
  Sketch next = trials.guess().sketch();
  next.add_word(word);
  trials.assume(std::move(next));
}

}  // namespace covergram::query::program
