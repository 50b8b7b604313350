#include "query/program/generalise.hpp"

#include <algorithm>
#include <ranges>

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
  void folds() {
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
        if (from == to || guess_.sketch().slot_at(place) || is_padded(place)) continue;
        Body members;
        for (const Slot slot : guess_.slots()) {
          if (!guess_.slot_derives(slot, from, to)) continue;
          for (const Symbol member : guess_.members(slot)) {
            if (!is_open(member) || guess_.form_derives(variable_of(member), from, to))
              unite(members, {member});
          }
        }
        if (!members.empty()) list.push_back({place, members});
      }
    }
  }

  // Slots that share one member may share the others. A form that is open at an end, as `□ + □` is, could
  // often go inside another or around it, so it comes later, and first to the slots that take the most.
  void closed_siblings() { siblings(false); }
  void open_siblings() { siblings(true); }

  // A digit or letter may stand for a range. Of a keyword, only the ends are in doubt.
  void ranges() {
    Set<Body> searched;
    for (const Form form : guess_.forms() | std::views::reverse) {
      const Body& body = guess_.form(form);
      for (int at = 0; at < width(form); ++at) {
        const int neighbours = shapes_.splits_token(body, at) + shapes_.splits_token(body, at + 1);
        const bool in_keyword = shapes_.is_letter(body[at]) && neighbours > 0;
        const Body present = members_at(form, at);
        if ((in_keyword && neighbours == 2) || std::ranges::none_of(present, in_range())) continue;
        for (const Kind kind : kRanges) {
          Body own = present;
          std::erase_if(own, [&](Symbol member) { return shapes_.kind(member) != kind; });
          std::ranges::sort(own);
          if (in_keyword && own.empty()) continue;
          const bool thorough = !in_keyword && !own.empty() && searched.insert(own).second;
          list.push_back({{form, at, at + 1}, shapes_.all(kind), thorough ? As::any_part : As::given});
        }
      }
    }
  }

  void repeated_members() {
    for (const Slot slot : guess_.slots() | std::views::reverse) {
      for (const Body& group : shapes_.groups(guess_.members(slot))) {
        const Word word = guess_.shortest_word(group.front());
        const bool likely = shapes_.kind(group.front()) == Kind::space || group.size() > 1;
        if (!word.empty() && (likely || shapes_.may_meet(word, word))) {
          list.push_back({guess_.place_of(slot), group, As::repetition});
        }
      }
    }
  }

  // Spaces may be optional where they stand, and allowed where they do not.
  void spaces() {
    const Body& all = shapes_.all(Kind::space);
    if (all.empty()) return;
    for (const Form form : guess_.forms()) {
      for (int at = 0; at < width(form); ++at) {
        if (shapes_.kind(guess_.form(form)[at]) == Kind::space)
          list.push_back({{form, at, at + 1}, {kNothing}});
      }
      for (const Place gap : gaps(form)) {
        if (form == kRoot || (gap.from > 0 && gap.to < width(form))) list.push_back({gap, {all.front()}});
      }
    }
  }

  void optional_and_repeated_stretches() {
    for (const Form form : guess_.forms()) {
      for (const Place place : stretches(form)) {
        const auto [before, after] = guess_.context(place);
        const Word word = guess_.shortest_word(place);
        const bool is_slot = guess_.sketch().slot_at(place).has_value();
        if (is_slot || shapes_.may_meet(before, after)) list.push_back({place, {kNothing}});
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
      for (const Symbol member : guess_.members(slot)) {
        if (is_variable(member)) unite(forms, {member});
        if (guess_.sketch().holds(slot, kNothing) && !shapes_.in_range(member)) unite(optional, {member});
      }
    }
    const auto offer_fitting = [&](Place place, Body members) {
      const auto [before, after] = guess_.context(place);
      std::erase_if(members, [&](Symbol member) {
        const Word word = guess_.shortest_word(member);
        return word.empty() || !shapes_.may_meet(before, word) || !shapes_.may_meet(word, after);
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
      for (const Place gap : gaps(form)) offer_fitting(gap, optional);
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
      if (count(Kind::space) > 0) list.push_back({place, shapes_.all(Kind::space)});
      const bool has_letters = count(Kind::lower) + count(Kind::upper) >= kSmallestRange;
      const bool is_tail =
          place.from == 1 && width(place.form) == 2 && is_variable(guess_.form(place.form)[0]) &&
          guess_.sketch().holds(variable_of(guess_.form(place.form)[0]), symbol_of(place.form));
      if (count(Kind::other) > (has_letters ? 0 : 1) || (has_letters && is_tail)) {
        if (guess_.twin(slot) == slot || is_tail) list.push_back({place, all});
      } else if (has_letters && !all.empty()) {
        list.push_back({place, {all.back()}});
      }
      if (has_letters && !shapes_.all(Kind::space).empty())
        list.push_back({place, {shapes_.all(Kind::space).front()}});
    }
  }

  std::vector<Offer> list;

 private:
  [[nodiscard]] int width(Form form) const { return static_cast<int>(guess_.form(form).size()); }
  [[nodiscard]] std::function<bool(Symbol)> in_range() const {
    return [this](Symbol symbol) { return shapes_.in_range(symbol); };
  }
  [[nodiscard]] Body members_at(Form form, int at) const {
    const Symbol symbol = guess_.form(form)[at];
    return is_variable(symbol) ? guess_.members(variable_of(symbol)) : Body{symbol};
  }
  [[nodiscard]] bool is_open(Symbol member) const {
    if (!is_variable(member) || member == kNothing) return false;
    const Body& body = guess_.form(variable_of(member));
    return is_variable(body.front()) && is_variable(body.back());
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
        if (shapes_.is_whole(guess_.form(form), from, from + size))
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

  void siblings(bool open) {
    Map<Symbol, Body> beside;
    Set<Slot> seen;
    for (const Slot slot : guess_.slots()) {
      if (!seen.insert(guess_.twin(slot)).second) continue;
      Body members = guess_.members(slot);
      std::erase_if(members, [&](Symbol member) { return is_open(member) != open; });
      for (const Body& group : shapes_.groups(guess_.members(slot))) {
        unite(beside[link(group.front())], members);
      }
    }
    std::vector<int> order;
    for (const Slot slot : guess_.slots()) {
      order.push_back(static_cast<int>(shapes_.groups(guess_.members(slot)).size()) << 16 | slot);
    }
    std::ranges::sort(order);
    for (const int entry : order | std::views::reverse) {
      const Slot slot = entry & 0xffff;
      Body members;
      for (const Body& group : shapes_.groups(guess_.members(slot))) {
        if (group.front() != kNothing) unite(members, beside[link(group.front())]);
      }
      list.push_back({guess_.place_of(slot), members});
    }
  }

  // All symbols of a range count as one shared member.
  [[nodiscard]] Symbol link(Symbol member) const {
    return shapes_.in_range(member) ? shapes_.all(shapes_.kind(member)).front() : member;
  }

  const Guess& guess_;
  const Shapes& shapes_;
};

constexpr std::array kPasses{&Offers::folds,
                             &Offers::closed_siblings,
                             &Offers::ranges,
                             &Offers::open_siblings,
                             &Offers::repeated_members,
                             &Offers::spaces,
                             &Offers::signs,
                             &Offers::optional_and_repeated_stretches,
                             &Offers::strangers};
constexpr std::size_t kLikelyPasses = 6;

}  // namespace

// What a pass adds goes through the earlier passes first, which spread it with fewer questions.
Task<> generalise(Trials& trials, Reach reach) {
  for (std::size_t pass = 0; pass < (reach == Reach::far ? kPasses.size() : kLikelyPasses);) {
    if (trials.oracle.left() <= 0) break;
    Offers offers(trials.guess(), trials.shapes);
    (offers.*kPasses[pass])();
    const std::vector<Body> forms = trials.guess().sketch().forms;
    bool grown = false;
    for (const Offer& offer : offers.list) {
      const Form form = offer.place.form;
      const bool stands =
          trials.guess().form(form) == forms[form] && std::ranges::contains(trials.guess().forms(), form);
      if (!stands || !co_await trials.consider(offer)) continue;
      grown = true;
      if (pass >= 2 && kPasses[pass] != &Offers::open_siblings && kPasses[pass] != &Offers::spaces) break;
    }
    pass = grown ? 0 : pass + 1;
  }
}

}  // namespace covergram::query::program
