#include "query/program/explain.hpp"

#include <algorithm>
#include <ranges>

#include "grammar/lengths.hpp"

namespace covergram::query::program {
namespace {

constexpr int kMostHoles = 30;
constexpr int kMostWideHoles = 3;
constexpr std::size_t kMostSimpler = 16;
// What is added to the pieces of a hole that cuts a token or a pair of brackets.
constexpr int kTornToken = 2;
constexpr int kTornBrackets = 8;
// A hole of no more pieces holds one new thing.
constexpr int kFewPieces = 3;

// The guess would generate the word if its [from, to) could stand in the place.
struct Hole {
  // Of equally small holes, the earlier kind is the likelier.
  enum class Kind {
    known,        // A form that stands elsewhere.
    alternative,  // Something else in the place.
    list,         // What stood there, twice around a sign.
    operation,    // What stood there with more, where several forms stand already.
    option,       // Something in a gap.
    affix,        // Any other addition to what stood there.
  };

  Place place;
  int from = 0;
  int to = 0;
  int pieces = 0;  // The tokens and known parts that are put in or taken out.
  Kind kind = Kind::alternative;
  int strange = 0;  // The symbols of its text that are in no known part.
};

// A hole at a slot, whose text is a word of that slot, [kept_from, kept_to), with something before or after
// it.
struct Addition {
  Place place;
  int from = 0;
  int to = 0;
  int strange = 0;
  int kept_from = 0;
  int kept_to = 0;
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

  std::vector<Addition> additions;  // The outermost first.

 private:
  [[nodiscard]] int strange(int from, int to) const {
    return static_cast<int>(std::count(known_.begin() + from, known_.begin() + to, 0));
  }
  void reach(Body span) { reached_.insert(std::move(span)); }

  // As after the sign of `-1` or `$x`.
  [[nodiscard]] bool follows_sigil(int at) const {
    if (at == 0 || at == std::ssize(word_) || !shapes_.in_range(word_[at])) return false;
    const auto is_sign = [&](int place) {
      return shapes_.kind(word_[place]) == Kind::other && !shapes_.tears_pair(word_, place, place + 1);
    };
    return is_sign(at - 1) && (at == 1 || (!shapes_.in_range(word_[at - 2]) && !is_sign(at - 2)));
  }

  // For each cut of the form, whether it splits a token of its shortest word.
  const std::vector<bool>& token_insides(Form form) {
    std::vector<bool>& inside = insides_[form];
    const Body word = inside.empty() ? body_of(guess_.shortest_word(symbol_of(form))) : Body{};
    for (int at = static_cast<int>(inside.size()); at <= std::ssize(guess_.form(form)); ++at) {
      inside.push_back(shapes_.splits_token(word, length(guess_.shortest_word({form, 0, at}))));
    }
    return inside;
  }

  void count_pieces() {
    const int size = static_cast<int>(word_.size());
    known_.resize(size);
    pieces_.assign(size + 1, Positions(size + 1, kNever));
    for (int from = size; from >= 0; --from) {
      pieces_[from][from] = 0;
      for (int middle = from + 1, tokens = 0; middle <= size; ++middle) {
        const bool cut = !shapes_.splits_token(word_, middle);
        const auto derives = [&](Slot slot) { return guess_.slot_derives(slot, from, middle); };
        const bool is_known =
            cut && !shapes_.splits_token(word_, from) && std::ranges::any_of(guess_.slots(), derives);
        const int weight = tokens == 0 && shapes_.kind(word_[from]) == Kind::space ? 0 : 1;
        if (is_known || weight == 0) std::fill(known_.begin() + from, known_.begin() + middle, 1);
        if (tokens == 0 || is_known) {
          for (int to = middle; to <= size; ++to)
            pieces_[from][to] = std::min(pieces_[from][to], weight + pieces_[middle][to]);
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

    // One token may replace another for nothing.
    int removed = 0;
    for (int at = first; at < last; ++at) {
      const bool counts = !is_variable(body[at]) && shapes_.kind(body[at]) != Kind::space;
      if (counts && !shapes_.splits_token(body, at)) ++removed;
    }
    hole.pieces = pieces_[hole.from][hole.to];
    const auto derives = [&](Form other) {
      return other != kRoot && guess_.form_derives(other, hole.from, hole.to);
    };
    if (hole.pieces == 1 && hole.to > hole.from + 1 && std::ranges::any_of(guess_.forms(), derives)) {
      rank({hole.place, hole.from, hole.to, removed > 1 ? 1 + removed : 1, Hole::Kind::known}, outer_length);
      for (int cut = hole.from + 1, least = kNever; cut < hole.to; ++cut) {
        if (!shapes_.splits_token(word_, cut))
          hole.pieces = least = std::min(least, pieces_[hole.from][cut] + pieces_[cut][hole.to]);
      }
    }
    if (removed == 1 && std::ranges::any_of(guess_.sketch().stretch(hole.place), is_variable)) ++removed;
    if (hole.pieces > 1 || removed > 1) hole.pieces += removed;
    // A sign is not like a space.
    if (!slot && removed == 0 && first < last && hole.pieces > 0) ++hole.pieces;
    hole.kind = first == last ? Hole::Kind::option : Hole::Kind::alternative;

    // What stood in the place may stay, at either end of the new text or at both, as in a list.
    Positions starts{hole.from};
    Positions ends{hole.to};
    for (int at = first; at < last; ++at) {
      starts = step(starts, body[at], hole.to, true);
      ends = step(ends, body[first + last - 1 - at], hole.from, false);
    }
    starts.push_back(hole.from);
    ends.push_back(hole.to);
    for (const int from : starts) {
      for (const int to : ends) {
        const int kept = (from > hole.from ? 1 : 0) + (to < hole.to ? 1 : 0);
        if (from > to || kept == 0 || (!slot && removed == 0 && last == first + 1) ||
            !shapes_.is_whole(word_, from, to))
          continue;
        if (slot && kept == 1 && from < to && !follows_sigil(hole.from) && !follows_sigil(hole.to) &&
            to - from < hole.to - hole.from) {
          const bool is_prefix = from == hole.from;
          additions.push_back({hole.place, hole.from, hole.to, strange(from, to), is_prefix ? to : hole.from,
                               is_prefix ? hole.to : from});
        }
        if (pieces_[from][to] >= hole.pieces) continue;
        hole.pieces = pieces_[from][to];
        hole.kind = kept == 2                      ? Hole::Kind::list
                    : forms > 1 && hole.pieces > 0 ? Hole::Kind::operation
                                                   : Hole::Kind::affix;
      }
    }

    rank(hole, outer_length);
  }

  void rank(Hole hole, int outer_length) {
    const auto [form, first, last] = hole.place;
    const Body& body = guess_.form(form);
    const std::vector<bool>& inside = token_insides(form);
    const bool spaced = std::any_of(word_.begin() + hole.from, word_.begin() + hole.to,
                                    [&](Symbol symbol) { return shapes_.kind(symbol) == Kind::space; });
    for (const auto [cut, at] : {std::pair{first, hole.from}, {last, hole.to}}) {
      const bool torn = inside[cut] || shapes_.splits_token(word_, at) || (spaced && follows_sigil(at));
      hole.pieces += torn ? kTornToken : 0;
    }
    if (shapes_.tears_pair(body, first, last) || shapes_.tears_pair(word_, hole.from, hole.to))
      hole.pieces += kTornBrackets;
    hole.strange = strange(hole.from, hole.to);
    // Depth of nesting breaks the last ties, since forms are reached from the outside in.
    ranked_.push_back({hole.pieces, static_cast<int>(hole.kind),
                       guess_.sketch().slot_at(hole.place) ? 0 : last - first, -outer_length,
                       static_cast<int>(holes_.size())});
    holes_.push_back(hole);
  }

  Body word_;
  const Guess& guess_;
  const Shapes& shapes_;
  Runtime& runtime_;
  std::vector<Positions> pieces_;  // For each stretch, the fewest tokens and known parts that make it up.
  Set<Body> reached_;              // A form, and the stretch that it would have to derive.
  Positions known_;                // For each symbol, whether it is a space or in some known part.
  Set<Body> seen_;
  Map<Form, std::vector<bool>> insides_;
  std::vector<Hole> holes_;
  std::vector<Body> ranked_;
};

// Words that may have fewer new things in them than this one. Some have only a part of a hole's text in the
// hole. Others begin as this one does, and go on as the guess would from a sign that both have.
Words simpler_words(const Word& word, const std::vector<Hole>& holes, const Trials& trials) {
  const Shapes& shapes = trials.shapes;
  const Body symbols = body_of(word);
  Words found;
  const auto consider = [&](const Word& other) {
    if (other != word && !std::ranges::contains(found, other) && !trials.guess().generates(other))
      found.push_back(other);
  };
  const Hole& best = holes.front();
  const Word before = word.substr(0, best.from);
  const Word after = word.substr(best.to);
  for (const int joints : {2, 1}) {
    for (int size = 1; size < best.to - best.from && found.size() < kMostSimpler; ++size) {
      for (int from = best.from; from + size <= best.to; ++from) {
        const Word part = word.substr(from, size);
        const int seen = (shapes.do_meet(before, part) ? 1 : 0) + (shapes.do_meet(part, after) ? 1 : 0);
        if (seen == joints && shapes.is_whole(symbols, from, from + size)) consider(before + part + after);
      }
    }
  }
  for (const Hole& hole : holes) {
    const Word known = trials.guess().shortest_word(hole.place);
    for (int cut = hole.from + 1; cut < hole.to && found.size() < 2 * kMostSimpler; ++cut) {
      if (shapes.in_range(word[cut]) || shapes.tears_pair(symbols, hole.from, cut)) continue;
      for (int at = 1; at < length(known); ++at) {
        if (known[at] == word[cut]) consider(word.substr(0, cut) + known.substr(at) + word.substr(hole.to));
      }
    }
  }
  return found;
}

}  // namespace

Task<> explain(Word word, Trials& trials) {
  std::vector<Hole> holes;
  std::vector<Addition> wide;
  if (trials.oracle.left() > 0 && !trials.guess().slots().empty()) {
    HoleFinder finder(word, trials);
    holes = finder.holes();
    wide = finder.additions;
  }
  // Nothing can be cut from a record with fixed fields, but its new fields can be taken one at a time.
  if (!holes.empty() && holes.front().pieces > kFewPieces) {
    for (const Word& crossed : simpler_words(word, holes, trials)) {
      co_await trials.runtime.checkpoint();
      if (HoleFinder(crossed, trials).holes().front().pieces >
          std::max(kFewPieces, 2 * holes.front().pieces / 3))
        continue;
      co_await trials.oracle.ask({crossed});
      if (trials.oracle.accepts(crossed)) co_return co_await explain(crossed, trials);
    }
  }
  std::erase_if(holes, [&](const Hole& hole) {
    const auto [form, from, to] = hole.place;
    return form != kRoot && to - from == std::ssize(trials.guess().form(form));
  });
  for (const Hole& hole : holes | std::views::take(kMostHoles)) {
    // An addition that fits every member of a slot, and itself, says more than any smaller one: `if (x)`
    // before a statement, or a negation.
    if (hole.kind > Hole::Kind::list || hole.pieces >= kFewPieces) {
      std::erase_if(wide, [&](const Addition& addition) { return addition.strange > hole.strange; });
      for (const Addition& addition : wide | std::views::take(kMostWideHoles)) {
        Sketch next = trials.guess().sketch();
        const Slot slot = next.open(addition.place);
        const Symbol member =
            next.around(word.substr(addition.from, addition.kept_from - addition.from), slot,
                        word.substr(addition.kept_to, addition.to - addition.kept_to));
        if (co_await trials.adopt(next, slot, {member})) co_return;
      }
      wide.clear();
    }
    const auto [place, from, to, kind] = std::tuple(hole.place, hole.from, hole.to, hole.kind);
    Sketch next = trials.guess().sketch();
    const Slot slot = next.open(place);
    Body members;
    if (kind == Hole::Kind::known) {
      trials.guess().chart(word);
      for (const Form form : trials.guess().forms()) {
        if (form != kRoot && trials.guess().form_derives(form, from, to)) members.push_back(symbol_of(form));
      }
    } else {
      members.push_back(next.member_for(body_of(word.substr(from, to - from))));
    }
    for (const Symbol member : members) {
      if (co_await trials.adopt(next, slot, {member})) co_return;
    }
  }
  Sketch next = trials.guess().sketch();
  next.add_word(word);
  trials.assume(std::move(next));
}

}  // namespace covergram::query::program
