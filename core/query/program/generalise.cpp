#include "query/program/generalise.hpp"

#include <algorithm>
#include <ranges>

#include "query/program/nesting.hpp"

namespace covergram::query::program {
namespace {

using As = Offer::As;

// No longer stretch of a form is tried as one part.
constexpr int kLongestStretch = 40;

void unite(Body& set, const Body& more) {
  for (const Symbol member : more) {
    if (!std::ranges::contains(set, member)) set.push_back(member);
  }
}

// Each method lists one kind of offer, the most promising first.
class Offers {
 public:
  Offers(const Guess& guess, const Shapes& shapes) : guess_(guess), shapes_(shapes) {}

  // Where a slot derives a stretch of a form, its other members may fit there too.

  void folds(Nesting up_to) {
    Word words;
    for (const Form form : guess_.forms()) words += guess_.shortest_word(symbol_of(form));
    guess_.chart(words);
    for (int start = 0; const Form form : guess_.forms()) {
      std::vector<int> cuts{start};
      for (int at = 0; at < width(form); ++at)
        cuts.push_back(start += length(guess_.shortest_word({form, at, at + 1})));
      for (const Place place : stretches(form)) {
        const int from = cuts[place.from];
        const int to = cuts[place.to];
        const bool has_choice = guess_.sketch().slot_at(place) && members_at(form, place.from).size() > 1;
        if (from == to || has_choice || is_padded(place)) continue;
        Body members = beside_stretch(from, to, words[from]);
        std::erase_if(members, [&](Symbol member) {
          return nesting_of(place, member, guess_, shapes_) > up_to &&
                 !guess_.form_derives(variable_of(member), from, to);
        });
        if (!members.empty()) list.push_back({place, members});
      }
    }
  }

  // Slots that share one member may share the others. Those that take the most come first.
  void siblings(Nesting nesting) {
    Map<Symbol, Body> beside;
    for (const Slot slot : guess_.slots()) {
      for (const Symbol own : links(slot)) unite(beside[own], passed_on(guess_.members(slot), own));
    }
    std::vector<int> order;
    for (const Slot slot : guess_.slots()) {
      order.push_back(static_cast<int>(shapes_.groups(guess_.members(slot)).size()) << 16 | slot);
    }
    std::ranges::sort(order);
    for (const int entry : order | std::views::reverse) {
      const Slot slot = entry & 0xffff;
      Body members;
      for (const Symbol own : links(slot)) unite(members, beside[own]);
      const Place place = guess_.place_of(slot);
      std::erase_if(members, [&](Symbol member) {
        return guess_.sketch().holds(slot, member) || nesting_of(place, member, guess_, shapes_) != nesting;
      });
      list.push_back({place, members});
    }
  }

  // A digit or letter may stand for a range. A keyword is taken as whole unless an end of it can
  // give way to the letter next in the alphabet, as in a hexadecimal number.
  void ranges() {
    Set<Body> searched;
    for (const Form form : guess_.forms() | std::views::reverse) {
      const Body& body = guess_.form(form);
      for (int at = 0; at < width(form); ++at) {
        const auto joins = [&](int other) {
          return other >= 0 && other < width(form) && shapes_.is_letter(body[at]) &&
                 shapes_.kind(body[other]) == shapes_.kind(body[at]);
        };
        if (joins(at - 1) != joins(at + 1)) {
          const Body& range = shapes_.all(shapes_.kind(body[at]));
          const auto own = std::ranges::find(range, body[at]);
          if (range.size() > 1)
            list.push_back({{form, at, at + 1}, {own == range.begin() ? own[1] : own[-1]}});
        }
        if (!joins(at - 1) && !joins(at + 1)) widen_symbol({form, at, at + 1}, searched);
      }
    }
  }

  // Whole ranges are tried early, since they make the tokens, and other members late.
  void repetitions(bool of_ranges) {
    for (const Slot slot : guess_.slots() | std::views::reverse) {
      for (const Body& group : shapes_.groups(guess_.members(slot))) {
        const Word word = guess_.shortest_word(group.front());
        const bool likely = shapes_.kind(group.front()) == Kind::space || group.size() > 1 ||
                            guess_.sketch().holds(slot, kNothing);
        if (!word.empty() && (group.size() > 1) == of_ranges && (likely || shapes_.may_meet(word, word))) {
          list.push_back({guess_.place_of(slot), group, As::repetition});
        }
      }
    }
  }

  // Spaces may be optional where they stand, and allowed where they do not.
  void spaces() {
    const Body& all = shapes_.all(Kind::space);
    if (all.empty()) return;
    const auto is_blank = [&](Symbol member) { return shapes_.is_blank(guess_.shortest_word(member)); };
    Body blanks{all.front()};
    Body padding;
    for (const Slot slot : guess_.slots()) {
      if (!std::ranges::all_of(guess_.members(slot), is_blank)) continue;
      padding.push_back(symbol_of(slot));
      if (guess_.sketch().holds(slot, kNothing)) unite(blanks, guess_.members(slot));
      list.push_back({guess_.place_of(slot), all});
    }
    for (const Form form : guess_.forms()) {
      const Body& body = guess_.form(form);
      const auto is_space = [&](int at) {
        return at < width(form) &&
               (shapes_.kind(body[at]) == Kind::space || std::ranges::contains(padding, body[at]));
      };
      for (int at = 0; at < width(form); ++at) {
        if (is_space(at)) list.push_back({{form, at, at + 1}, {kNothing}});
        if (is_space(at) && !is_variable(body[at])) list.push_back({{form, at, at + 1}, blanks});
      }
      for (const Place gap : gaps(form)) {
        const bool inner =
            gap.from > 0 && gap.to < width(form) && !is_space(gap.from - 1) && !is_space(gap.from);
        if (inner || form == kRoot) list.push_back({gap, blanks});
      }
    }
  }

  void optional_and_repeated_stretches() {
    for (const Form form : guess_.forms()) {
      for (const Place place : stretches(form)) {
        const auto [before, after] = guess_.context(place);
        const Word word = guess_.shortest_word(place);
        const bool is_slot = guess_.sketch().slot_at(place).has_value();
        const bool fills_brackets =
            place.from == 1 && place.to == width(form) - 1 && shapes_.tears_pair(guess_.form(form), 0, 1);
        if (is_slot || fills_brackets || shapes_.may_meet(before, after)) list.push_back({place, {kNothing}});
        if (!is_slot && !word.empty() && shapes_.may_meet(word, word))
          list.push_back({place, {}, As::repetition});
      }
    }
  }

  // Any form may fit a slot or replace a keyword, and any optional part may fill a gap, if the joints look
  // right.
  void strangers() {
    Body forms;
    Body optional;
    for (const Slot slot : guess_.slots()) {
      for (const Body& group : shapes_.groups(guess_.members(slot))) {
        const Symbol member = group.front();
        if (group.size() > 1 || shapes_.is_blank(guess_.shortest_word(member))) continue;
        if (is_variable(member)) unite(forms, {member});
        if (guess_.sketch().holds(slot, kNothing)) unite(optional, {member});
      }
    }
    const auto offer_fitting = [&](Place place, Body members) {
      const auto [before, after] = guess_.context(place);
      std::erase_if(members, [&](Symbol member) {
        const Word word = guess_.shortest_word(member);
        return nesting_of(place, member, guess_, shapes_) == Nesting::never ||
               !shapes_.may_meet(before, word) || !shapes_.may_meet(word, after);
      });
      list.push_back({place, members});
    };
    for (const Form form : guess_.forms()) {
      for (const Place place : stretches(form)) {
        const auto is_letter = [&](Symbol symbol) { return shapes_.is_letter(symbol); };
        if (guess_.sketch().slot_at(place) ||
            std::ranges::all_of(guess_.sketch().stretch(place), is_letter)) {
          offer_fitting(place, forms);
        }
      }
      for (const Place gap : gaps(form)) {
        offer_fitting(gap, optional);
        // Empty brackets are rarely all that is allowed.
        if (width(form) == 2 && gap.from == 1 && shapes_.tears_pair(guess_.form(form), 0, 1))
          list.push_back({gap, forms});
      }
    }
  }

  // Tries every sign among operators and in the tail of a name or a text. Elsewhere one sign is a scout.
  void signs() {
    const Body& all = shapes_.all(Kind::other);

    for (const Slot slot : guess_.slots() | std::views::reverse) {
      const Body& members = guess_.members(slot);
      const Place place = guess_.place_of(slot);
      const auto count = [&](Kind kind) {
        return std::ranges::count_if(
            members, [&](Symbol own) { return !is_variable(own) && shapes_.kind(own) == kind; });
      };

      const bool has_letters = count(Kind::lower) + count(Kind::upper) > 1;
      // As the letters of an escape do.
      const bool follows_sign = count(Kind::lower) < std::ssize(shapes_.all(Kind::lower)) / 2 &&
                                place.from == 1 && !is_variable(guess_.form(place.form)[0]) &&
                                shapes_.kind(guess_.form(place.form)[0]) == Kind::other;
      const bool is_tail = place.from == 1 && guess_.sketch().is_repetition(place.form);
      if (count(Kind::other) > (has_letters ? 0 : 1) || (has_letters && (is_tail || follows_sign))) {
        if (guess_.twin(slot) == slot || is_tail) list.push_back({place, all, As::any_part});
      } else if (has_letters && !all.empty()) {
        list.push_back({place, {all.back()}});
      }
      if (has_letters && is_tail) list.push_back({place, shapes_.all(Kind::space)});
    }
  }

  std::vector<Offer> list;

 private:
  [[nodiscard]] int width(Form form) const { return static_cast<int>(guess_.form(form).size()); }
  [[nodiscard]] Body members_at(Form form, int at) const {
    const Symbol symbol = guess_.form(form)[at];
    return is_variable(symbol) ? guess_.members(variable_of(symbol)) : Body{symbol};
  }
  // The members of the slots that derive a stretch of the chart, which begins with `first`.
  [[nodiscard]] Body beside_stretch(int from, int to, Symbol first) const {
    Body members;
    Set<Slot> sets;
    for (const Slot slot : guess_.slots()) {
      if (!guess_.slot_derives(slot, from, to) || !sets.insert(guess_.twin(slot)).second) continue;
      if (shapes_.in_range(first) || !is_text(slot)) unite(members, passed_on(guess_.members(slot), first));
    }
    return members;
  }

  // Offers a symbol the rest of each range, and a letter its other case. Sets that are not among those
  // `searched` already may take any part of their own range.
  void widen_symbol(Place place, Set<Body>& searched) {
    const Body present = members_at(place.form, place.from);
    if (std::ranges::none_of(present, [&](Symbol member) { return shapes_.in_range(member); })) return;
    const Body& lower = shapes_.all(Kind::lower);
    const Body& upper = shapes_.all(Kind::upper);
    for (std::size_t at = 0; present.size() == 1 && lower.size() == upper.size() && at < lower.size(); ++at) {
      const Body cases{lower[at], upper[at]};
      if (std::ranges::contains(cases, present.front())) list.push_back({place, cases});
    }
    for (const Kind kind : kRanges) {
      Body own = present;
      std::erase_if(own, [&](Symbol member) { return shapes_.kind(member) != kind; });
      std::ranges::sort(own);
      const bool thorough = !own.empty() && searched.insert(own).second;
      list.push_back({place, shapes_.all(kind), thorough ? As::any_part : As::given});
    }
  }

  // Whether it begins or ends with an optional slot, which its shortest word does not show.
  [[nodiscard]] bool is_padded(Place place) const {
    return guess_.shortest_word({place.form, place.from, place.from + 1}).empty() ||
           guess_.shortest_word({place.form, place.to - 1, place.to}).empty();
  }

  // The whole stretches short of the form itself, the longest first.
  [[nodiscard]] std::vector<Place> stretches(Form form) const {
    std::vector<Place> found;
    for (int size = std::min(width(form) - (form == kRoot ? 0 : 1), kLongestStretch); size > 0; --size) {
      for (int from = 0; from + size <= width(form); ++from) {
        const bool is_blank = size == 1 && shapes_.kind(guess_.form(form)[from]) == Kind::space;
        if (!is_blank && shapes_.is_whole(guess_.form(form), from, from + size))
          found.push_back({form, from, from + size});
      }
    }
    return found;
  }

  [[nodiscard]] std::vector<Place> gaps(Form form) const {
    std::vector<Place> found;
    for (int at = width(form); at >= 0 && width(form) > 0; --at) {
      if (!shapes_.splits_token(guess_.form(form), at)) found.push_back({form, at, at});
    }
    return found;
  }

  // A text takes spaces and signs as it takes letters, which says nothing of other slots that take them.
  [[nodiscard]] bool is_text(Slot slot) const {
    return std::ranges::count_if(guess_.members(slot),
                                 [&](Symbol member) { return shapes_.is_letter(member); }) > kSmallestRange &&
           std::ranges::any_of(guess_.members(slot),
                               [&](Symbol member) { return shapes_.kind(member) == Kind::space; });
  }

  // What the slot has in common with its siblings. Any symbol of a range counts as its first, and the slots
  // of a repetition share that.
  [[nodiscard]] Body links(Slot slot) const {
    Body found;
    for (const Body& group : shapes_.groups(guess_.members(slot))) {
      const Symbol member = group.front();
      if (member == kNothing || (is_text(slot) && !is_variable(member) && !shapes_.in_range(member)))
        continue;
      unite(found, {shapes_.in_range(member) ? shapes_.all(shapes_.kind(member)).front() : member});
    }
    const Form form = guess_.place_of(slot).form;
    if (guess_.sketch().is_repetition(form)) unite(found, {symbol_of(form)});
    return found;
  }

  // That a text and a number both take digits is no reason to try spaces and signs in the number.
  [[nodiscard]] Body passed_on(Body members, Symbol link) const {
    if (!shapes_.in_range(link)) return members;
    std::erase_if(members, [&](Symbol member) { return !is_variable(member) && !shapes_.in_range(member); });
    return members;
  }

  const Guess& guess_;
  const Shapes& shapes_;
};

// What stands in brackets or quotes is nearly always a part by itself, so it gets a form that others can
// share.
Sketch with_brackets_apart(Sketch sketch, const Shapes& shapes) {
  for (Form form = 0; form < std::ssize(sketch.forms); ++form) {
    for (int from = 0; from < std::ssize(sketch.forms[form]); ++from) {
      const Body& body = sketch.forms[form];
      int to = from + 1;
      while (to < std::ssize(body) && shapes.tears_pair(body, from, to)) ++to;
      if (to - from == std::ssize(body) && from == 0) {
        if (shapes.is_quote(body.front())) break;
      } else if (to > from + 1 && !shapes.tears_pair(body, from, to)) {
        sketch.open({form, from, to});
      }
    }
  }
  return sketch;
}

struct Pass {
  Reach reach;
  // After an offer that passes. Otherwise the earlier passes spread it first, which takes fewer questions.
  bool goes_on;
  void (*list)(Offers&);
};

// Tokens come before the forms that hold them, and sure nestings before doubtful ones.
constexpr auto kPasses = std::to_array<Pass>({
    {Reach::likely, true, [](Offers& offers) { offers.folds(Nesting::token); }},
    {Reach::likely, true, [](Offers& offers) { offers.siblings(Nesting::token); }},
    {Reach::likely, false, [](Offers& offers) { offers.ranges(); }},
    {Reach::likely, false, [](Offers& offers) { offers.repetitions(true); }},
    {Reach::likely, false, [](Offers& offers) { offers.signs(); }},
    {Reach::likely, true, [](Offers& offers) { offers.siblings(Nesting::sure); }},
    {Reach::likely, true, [](Offers& offers) { offers.siblings(Nesting::doubtful); }},
    {Reach::likely, true, [](Offers& offers) { offers.siblings(Nesting::inverted); }},
    {Reach::likely, false, [](Offers& offers) { offers.repetitions(false); }},
    {Reach::far, false, [](Offers& offers) { offers.optional_and_repeated_stretches(); }},
    {Reach::far, true, [](Offers& offers) { offers.folds(Nesting::doubtful); }},
    {Reach::far, false, [](Offers& offers) { offers.strangers(); }},
    {Reach::spaces, false, [](Offers& offers) { offers.spaces(); }},
});

}  // namespace

Task<> generalise(Trials& trials, Reach reach) {
  trials.retracts = reach == Reach::likely;
  for (std::size_t pass = 0; pass < kPasses.size() && kPasses[pass].reach <= reach && !trials.is_spent();) {
    Offers offers(trials.guess(), trials.shapes);
    kPasses[pass].list(offers);
    const std::vector<Body> forms = trials.guess().sketch().forms;
    bool grown = false;
    for (const Offer& offer : offers.list) {
      const Form form = offer.place.form;
      const bool stands =
          trials.guess().form(form) == forms[form] && std::ranges::contains(trials.guess().forms(), form);
      if (!stands || !co_await trials.consider(offer)) continue;
      grown = true;
      if (!kPasses[pass].goes_on) break;
    }
    pass = grown ? 0 : pass + 1;
  }
  trials.assume(with_brackets_apart(trials.guess().sketch(), trials.shapes));
}

}  // namespace covergram::query::program
