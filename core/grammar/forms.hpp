// Normal forms. The `to_` conversions keep the language, apart from the empty word, which they drop.
//
// They can multiply the number of rules, so each gives up, and returns nothing, past a bound.
#pragma once

#include <optional>

#include "grammar/grammar.hpp"

namespace covergram {

// How many rules a conversion may make beyond twice the grammar's size, unless its caller says.
inline constexpr int kSpareRules = 400;

// At most two symbols in a right side. Variables keep their numbers, and each word its number of trees.
Grammar binarised(const Grammar& grammar);

// No empty right side, and none that is a single variable.
std::optional<Grammar> to_proper(const Grammar& grammar, int spare = kSpareRules);

// A → BC and A → a.
std::optional<Grammar> to_chomsky(const Grammar& grammar);

// Wood's (ℓ,2) form, with ℓ = lead: A → x with |x| ≤ ℓ, and A → xB and A → xBC with |x| = ℓ.
std::optional<Grammar> to_greibach(const Grammar& grammar, int lead);

// Adds S → ε, for a start that no right side uses, as both forms allow.
Grammar with_empty_word(Grammar grammar);

// The forms as textbooks define them. In Greibach's, any number of variables may follow the terminal.
// A regular grammar is right-linear or left-linear.
enum class TextbookForm { chomsky, greibach, regular };

// The position of the first rule that keeps the grammar out of the form.
std::optional<int> rule_outside(const Grammar& grammar, TextbookForm form);

// A conversion for people, who know the variables by name. Each keeps its number, and new ones come after.
struct Conversion {
  Grammar grammar;
  bool new_start = false;  // The empty word needed one, so all other numbers are higher by 1.
};

// To Chomsky's form or Greibach's. It keeps the empty word.
std::optional<Conversion> convert(const Grammar& grammar, TextbookForm form);

}  // namespace covergram
