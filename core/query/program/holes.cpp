#include "query/program/holes.hpp"

#include <algorithm>
#include <cassert>

#include "grammar/lengths.hpp"
#include "steps/sort.hpp"

namespace covergram::query::program {
namespace {

// What is added to the pieces of a hole that cuts a token or a pair of brackets.
constexpr int kTornToken = 2;
constexpr int kTornBrackets = 8;

using Positions = std::vector<int>;

// Goes down from the root, through the forms that match the word from both ends.
class HoleFinder {
 public:
  HoleFinder(const Word& word, const Guess& guess, const Shapes& shapes, Runtime& runtime)
      : text_(word), word_(body_of(word)), guess_(guess), shapes_(shapes), runtime_(runtime) {}

  Holes find() {
    guess_.chart(text_);
    count_pieces();
    reached_.insert({kRoot, 0, length(text_)});
    for (std::size_t at = 0; at < reached_.size(); ++at) visit(Body(reached_.values()[at]));
    sort_stably(ranks_);
    for (const Body& rank : ranks_) found_.ranked.push_back(holes_[rank.back()]);
    return std::move(found_);
  }

 private:
  [[nodiscard]] int strange(int from, int to) const {
    return static_cast<int>(std::count(known_.begin() + from, known_.begin() + to, 0));
  }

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
    runtime_.spend(100 + hole.to - hole.from);
    const std::optional<Slot> slot = guess_.sketch().slot_at(hole.place);
    for (const Symbol member : slot ? guess_.members(*slot) : Body{}) {
      if (is_variable(member)) reached_.insert({variable_of(member), hole.from, hole.to});
    }

    int removed = 0;
    for (int at = first; at < last; ++at) {
      const Symbol symbol = guess_.form(form)[at];
      if (!is_variable(symbol) && shapes_.kind(symbol) != Kind::space &&
          !shapes_.splits_token(guess_.form(form), at))
        ++removed;
    }
    hole.pieces = pieces_[hole.from][hole.to];
    const auto derives = [&](Form other) {
      return other != kRoot && guess_.form_derives(other, hole.from, hole.to);
    };
    if (hole.pieces == 1 && hole.to > hole.from + 1 && std::ranges::any_of(guess_.forms(), derives)) {
      rank({hole.place, hole.from, hole.to, removed > 1 ? 1 + removed : 1, Hole::Kind::known}, outer_length);
      // If that form does not fit, a new one is made of its parts.
      for (int cut = hole.from + 1, least = kNever; cut < hole.to; ++cut) {
        if (shapes_.splits_token(word_, cut)) continue;
        hole.pieces = least = std::min(least, pieces_[hole.from][cut] + pieces_[cut][hole.to]);
      }
    }
    // One token may replace another for nothing, but a sign is not like a space.
    if (removed == 1 && std::ranges::any_of(guess_.sketch().stretch(hole.place), is_variable)) ++removed;
    if (hole.pieces > 1 || removed > 1) hole.pieces += removed;
    const bool has_no_token = !slot && removed == 0 && first < last;
    if (has_no_token && hole.pieces > 0) ++hole.pieces;
    hole.kind = first == last ? Hole::Kind::option : Hole::Kind::alternative;
    if (!has_no_token || last > first + 1) keep_what_stood(hole);
    rank(hole, outer_length);
  }

  // What stood in the place may stay, at either end of the new text or at both, as in a list.
  void keep_what_stood(Hole& hole) {
    const Body stretch = guess_.sketch().stretch(hole.place);
    const std::optional<Slot> slot = guess_.sketch().slot_at(hole.place);
    const bool has_forms = slot && std::ranges::count_if(guess_.members(*slot), is_variable) > 1;
    Positions starts{hole.from};
    Positions ends{hole.to};
    for (std::size_t at = 0; at < stretch.size(); ++at) {
      starts = step(starts, stretch[at], hole.to, true);
      ends = step(ends, stretch[stretch.size() - 1 - at], hole.from, false);
    }
    starts.push_back(hole.from);
    ends.push_back(hole.to);
    for (const int from : starts) {
      for (const int to : ends) {
        const int kept = (from > hole.from ? 1 : 0) + (to < hole.to ? 1 : 0);
        if (from > to || kept == 0 || !shapes_.is_whole(word_, from, to)) continue;
        if (slot && kept == 1 && from < to && !follows_sigil(hole.from) && !follows_sigil(hole.to)) {
          Addition& addition =
              found_.additions.emplace_back(Addition{.slot = *slot, .strange = strange(from, to)});
          (from == hole.from ? addition.before : addition.after) = text_.substr(from, to - from);
        }
        if (pieces_[from][to] >= hole.pieces) continue;
        hole.pieces = pieces_[from][to];
        hole.kind = has_forms && hole.pieces > 0 ? Hole::Kind::operation : Hole::Kind::affix;
        if (kept == 2) hole.kind = Hole::Kind::list;
      }
    }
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
    ranks_.push_back({hole.pieces, static_cast<int>(hole.kind),
                      guess_.sketch().slot_at(hole.place) ? 0 : last - first, -outer_length,
                      static_cast<int>(holes_.size())});
    holes_.push_back(hole);
  }

  const Word& text_;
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
  std::vector<Body> ranks_;  // What each hole is sorted by, and last its position.
  Holes found_;
};

}  // namespace

Holes find_holes(const Word& word, const Guess& guess, const Shapes& shapes, Runtime& runtime) {
  assert(!guess.slots().empty());
  return HoleFinder(word, guess, shapes, runtime).find();
}

}  // namespace covergram::query::program
