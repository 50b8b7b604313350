// The guess, and the only way in which it grows: by an offer that the teacher's answers bear out.
#pragma once

#include "query/program/novelty.hpp"
#include "query/program/oracle.hpp"
#include "query/program/shapes.hpp"
#include "query/program/sketch.hpp"

namespace covergram::query::program {

// Members that may fit a place.
struct Offer {
  enum class As {
    given,
    any_part,    // They are a range, of which any few may fit.
    repetition,  // What is offered is two or more of them in a row. None stand for the place's own stretch.
  };

  Place place;
  Body members;
  As as = As::given;
};

class Trials {
 public:
  Trials(Oracle& teacher, const Shapes& found, Runtime& work)
      : oracle(teacher),
        shapes(found),
        runtime(work),
        novelty(teacher.transcript(), found),
        guess_({}, work) {}

  [[nodiscard]] const Guess& guess() const { return guess_; }
  // Whether the questions or the work allowed are used up.
  [[nodiscard]] bool is_spent() const { return oracle.left() <= 0 || runtime.spent() > deadline; }
  // For a change that needs no trial.
  void assume(Sketch sketch) { guess_ = Guess(std::move(sketch), runtime); }

  // Adds those of the members that give new words and pass. True if any did.
  Task<bool> consider(Offer offer);
  // Adds the members to the slot of `next`, and makes that the guess, if they pass together.
  Task<bool> adopt(Sketch next, Slot slot, Body members, bool may_retract = false);

  // Whether a rejected word counts against a guess that generates it. It does not if its only fault is a
  // keyword where a name may stand: a grammar that leaves out reserved words would be unreadable.
  Task<bool> counts_against(Word word, const Guess& other);
  // No later guess generates this word.
  void forbid(Word word);
  [[nodiscard]] bool is_refuted(const Guess& other) const;
  // Offers that added no word are worth another look once the guess has changed much, and after a
  // mistake so are those that failed.
  void reconsider(bool failed_too);

  Oracle& oracle;
  const Shapes& shapes;
  Runtime& runtime;
  Novelty novelty;
  // Rejected test words. The fault may have been in the guess already, and not in the offer.
  Words suspects;
  bool retracts = true;  // Whether doubtful members give way to an offer that they block.
  Work deadline = 0;

 private:
  std::optional<Word> witness(const Offer& offer, const Body& group);
  Task<std::optional<Word>> refute(const Guess& candidate, Slot slot, Body members);
  Task<bool> adopt(const Offer& offer, Body members);
  Task<bool> consider_singly(Offer offer, Body range);

  Guess guess_;
  Words forbidden_;
  Set<Body> idle_;
  Set<Body> tried_;
};

// Whether the second guess generates those of the first's words that use these members in this slot, as far
// as some test words show.
bool keeps_words(const Guess& first, const Guess& second, Slot slot, const Body& members,
                 const Shapes& shapes);

}  // namespace covergram::query::program
