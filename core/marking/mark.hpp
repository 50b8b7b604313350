// Marks an answer against a solution.
#pragma once

#include <optional>

#include "language/deep_compare.hpp"
#include "marking/repair.hpp"
#include "marking/requirements.hpp"

namespace covergram::marking {

// Where to look: at a rule, or without one at a variable that lacks a rule.
struct Fault {
  Variable variable = kStart;
  std::optional<int> rule;
};

struct Marks {
  DeepComparison comparison;
  std::optional<Tree> surplus_tree;
  Unmet unmet;
  // Both only for a wrong language, and if asked for. The fault is the repair's first edit. Without a repair
  // it is a rule that the surplus word uses, or a variable that one more rule would give the missing word.
  std::optional<Repair> repair;
  std::optional<Fault> fault;
};

Task<Marks> mark(const Grammar& answer, const Grammar& solution, const Requirements& requirements,
                 bool with_repair, Runtime& runtime);

}  // namespace covergram::marking
