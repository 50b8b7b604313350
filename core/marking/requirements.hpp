// What an exercise may ask of a grammar besides its language.
#pragma once

#include <optional>

#include "grammar/forms.hpp"
#include "language/ambiguity.hpp"

namespace covergram::marking {

struct Requirements {
  std::optional<TextbookForm> form;
  bool unambiguous = false;
  std::optional<int> max_rules;
};

struct Unmet {
  std::optional<int> rule_outside_form;
  Ambiguity ambiguity;
  bool too_many_rules = false;

  [[nodiscard]] bool any() const { return rule_outside_form || ambiguity.word || too_many_rules; }
};

Task<Unmet> find_unmet(const Grammar& grammar, const Requirements& requirements, Runtime& runtime);

}  // namespace covergram::marking
