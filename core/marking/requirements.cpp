#include "marking/requirements.hpp"

namespace covergram::marking {

Task<Unmet> find_unmet(const Grammar& grammar, const Requirements& requirements, Runtime& runtime) {
  Unmet unmet;
  if (requirements.form) unmet.rule_outside_form = rule_outside(grammar, *requirements.form);
  if (requirements.unambiguous) unmet.ambiguity = co_await find_ambiguity(grammar, kAmbiguityWork, runtime);
  unmet.too_many_rules = requirements.max_rules && std::ssize(grammar.rules) > *requirements.max_rules;
  co_return unmet;
}

}  // namespace covergram::marking
