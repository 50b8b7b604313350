// A grammar in the making, as forms and slots.
//
// A form is a right side, such as `[ □ ]`. Each □ is a slot, with its own set of the terminals and forms
// that are known to fit there. So all learning is one move, adding a member to a slot, and a mistake is
// undone by taking it out. Variables come last: they are the sets that slots turn out to share.
#pragma once

#include <optional>
#include <vector>

#include "grammar/grammar.hpp"
#include "language/parser.hpp"

namespace covergram::query::program {

using Form = int;
using Slot = int;

// The root is always one slot, which holds the whole words.
inline constexpr Form kRoot = 0;

inline constexpr Symbol kNothing = symbol_of(1);  // The empty form, as a member.

// A stretch of a form: a slot, or something that may become one.
struct Place {
  Form form = kRoot;
  int from = 0;
  int to = 1;
};

// A member in a slot.
struct Edge {
  Slot slot = 0;
  Symbol member = 0;

  friend bool operator==(const Edge&, const Edge&) = default;
};

struct Sketch {
  std::vector<Body> forms{{symbol_of(0)}, {}};  // Terminals, and slots written as variables.
  std::vector<Body> slots{{}};                  // Terminals, and forms written as variables.

  friend bool operator==(const Sketch&, const Sketch&) = default;

  [[nodiscard]] Body stretch(Place place) const;
  [[nodiscard]] std::optional<Slot> slot_at(Place place) const;
  [[nodiscard]] bool holds(Slot slot, Symbol member) const;

  [[nodiscard]] bool is_repetition(Form form) const;

  // The member that stands for these symbols. Equal keywords share one form.
  Symbol member_for(Body symbols);
  // The slot at the place. A new one has what stood there as its member.
  Slot open(Place place);
  void add(Slot slot, const Body& members);
  void remove(Slot slot, const Body& members);
  // Adds one word to the language, and no other.
  void add_word(WordView word);
  // A form with this text around a slot that takes the form itself, and all that `like` takes.
  Symbol around(WordView before, Slot like, WordView after);
  // A form for two or more of the members in a row.
  Symbol repetition_of(const Body& members);
};

// A sketch, and what follows from it.
class Guess {
 public:
  struct Context {
    Word before;
    Word after;
  };

  Guess(Sketch from, Runtime& runtime);

  [[nodiscard]] const Sketch& sketch() const { return sketch_; }
  [[nodiscard]] const Body& form(Form form) const { return sketch_.forms[form]; }
  [[nodiscard]] const Body& members(Slot slot) const { return sketch_.slots[slot]; }

  // The forms and slots that some word uses, the newest first.
  [[nodiscard]] const std::vector<Form>& forms() const { return forms_; }
  [[nodiscard]] const std::vector<Slot>& slots() const { return slots_; }
  [[nodiscard]] Place place_of(Slot slot) const { return places_[slot]; }
  // The slots that hold the form. The first gives it a shortest context.
  [[nodiscard]] const std::vector<Slot>& holders(Form form) const { return holders_[form]; }
  // The first slot with the same members.
  [[nodiscard]] Slot twin(Slot slot) const { return twins_[slot]; }

  [[nodiscard]] Symbol shortest_member(Slot slot) const { return shortest_[slot]; }
  [[nodiscard]] Word shortest_word(Symbol member) const;
  [[nodiscard]] Word shortest_word(Place place) const;
  [[nodiscard]] Context context(Place place) const;

  [[nodiscard]] bool has_words(Symbol member) const;
  bool generates(WordView word) const;
  // Those of one derivation of the word.
  Task<std::vector<Edge>> edges_in(Word word) const;

  // Finds what derives each stretch of the word. The answers of `derives` are about the last word charted.
  void chart(WordView word) const;
  [[nodiscard]] bool slot_derives(Slot slot, int from, int to) const;
  [[nodiscard]] bool form_derives(Form form, int from, int to) const;

  // A variable for each form, then one for each slot. Only twins share theirs, if `shared` is set.
  [[nodiscard]] Grammar grammar(bool shared = true) const;
  [[nodiscard]] Variable variable_of_slot(Slot slot) const {
    return static_cast<int>(sketch_.forms.size()) + slot;
  }

 private:
  void find_shortest();
  void find_contexts();

  Sketch sketch_;
  Runtime* runtime_;
  std::vector<int> lengths_;  // By form.
  std::vector<Symbol> shortest_;
  std::vector<Form> forms_;
  std::vector<Slot> slots_;
  std::vector<Place> places_;
  std::vector<std::vector<Slot>> holders_;
  std::vector<Slot> twins_;
  mutable std::optional<Parser> parser_;
  mutable std::optional<Parser> charter_;
};

}  // namespace covergram::query::program
