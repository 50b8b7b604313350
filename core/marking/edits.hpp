// Edits of one rule.
#pragma once

#include <optional>
#include <vector>

#include "grammar/grammar.hpp"

namespace covergram::marking {

// With both, the rule at that position is replaced. Otherwise it is removed, or `to` is added.
struct Edit {
  std::optional<int> rule;
  std::optional<Rule> to;
};

struct Repair {
  Grammar grammar;          // Variables keep their numbers.
  std::vector<Edit> edits;  // With the positions of the original.
};

// A grammar that remembers where its rules came from.
class EditedGrammar {
 public:
  explicit EditedGrammar(Grammar original);

  [[nodiscard]] const Grammar& grammar() const { return grammar_; }
  // The edit's position is in the present grammar. A new rule joins the others of its variable.
  [[nodiscard]] EditedGrammar after(const Edit& edit) const;
  // The edits that lead here. A rule that was removed and one added to its variable count as one.
  [[nodiscard]] Repair as_repair_of(const Grammar& original) const;

 private:
  Grammar grammar_;
  std::vector<std::optional<int>> origins_;
};

// What the rule may have been before a slip of the pen: with one symbol more, less or different, with two
// symbols exchanged, or under another variable. New symbols are taken from `symbols`.
std::vector<Rule> slips_of(const Rule& rule, const Body& symbols);

}  // namespace covergram::marking
