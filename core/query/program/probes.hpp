// Words that put one member of one slot to the test.
//
// A wrong generalisation usually fails beside one particular neighbour: a zero after a minus, or a letter
// after a keyword. So each word varies all the neighbours at once, and they take their choices in turn.
#pragma once

#include "query/program/shapes.hpp"
#include "query/program/sketch.hpp"

namespace covergram::query::program {

// The words depend only on the guess and the seed, so the same trial asks nothing new.
class Prober {
 public:
  static constexpr Work kWorkPerWord = 1000;

  Prober(const Guess& guess, const Shapes& shapes, std::uint64_t seed)
      : guess_(guess), shapes_(shapes), random_(seed) {}

  // Words of the guess that use these members in this slot: the short, the deep and the long ones.
  Words extremes(Slot slot, const Body& members);
  // So many more, with other neighbours.
  Words varied(Slot slot, const Body& members, int count);
  // A word of the guess with a random slot and member in it.
  Word any();
  // A word in which some slot has what another takes, or has another form around its own. The guess may well
  // lack it.
  Word mutant();
  // A word of the member alone.
  Word specimen(Symbol member);
  // Another context of the place each time.
  Guess::Context context(Place place);

 private:
  const std::vector<Body>& choices(Slot slot);
  Word spell(const Body& choice, int depth);
  Word spell(Place place, int depth);
  Word surround(Slot slot, Word word, int depth);
  Word wrap(Slot slot, const Word& word, int depth);
  std::size_t in_turn(std::size_t count, int shift);
  void nest(Form form, const Word& word, Slot holder, Words& into);

  const Guess& guess_;
  const Shapes& shapes_;
  Random random_;
  Map<Slot, std::vector<Body>> choices_;
  int turn_ = 0;
  std::pair<Slot, Body> tested_;  // While it is set, that slot takes no other choice.
};

}  // namespace covergram::query::program
