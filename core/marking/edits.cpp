#include "marking/edits.hpp"

#include <algorithm>
#include <cassert>
#include <utility>

namespace covergram::marking {

EditedGrammar::EditedGrammar(Grammar original) : grammar_(std::move(original)) {
  for (int at = 0; at < std::ssize(grammar_.rules); ++at) origins_.emplace_back(at);
}

EditedGrammar EditedGrammar::after(const Edit& edit) const {
  assert(edit.rule || edit.to);
  EditedGrammar next = *this;
  std::vector<Rule>& rules = next.grammar_.rules;
  if (edit.rule && edit.to) {
    rules[*edit.rule] = *edit.to;
  } else if (edit.rule) {
    rules.erase(rules.begin() + *edit.rule);
    next.origins_.erase(next.origins_.begin() + *edit.rule);
  } else {
    auto place = std::ssize(rules);
    while (place > 0 && rules[place - 1].head != edit.to->head) --place;
    if (place == 0) place = std::ssize(rules);
    rules.insert(rules.begin() + place, *edit.to);
    next.origins_.emplace(next.origins_.begin() + place);
  }
  return next;
}

Repair EditedGrammar::as_repair_of(const Grammar& original) const {
  std::vector<Edit> edits;
  for (int at = 0; at < std::ssize(original.rules); ++at) {
    const auto kept = std::ranges::find(origins_, std::optional(at));
    if (kept == origins_.end()) {
      edits.push_back({.rule = at});
    } else if (const Rule& now = grammar_.rules[kept - origins_.begin()]; now != original.rules[at]) {
      edits.push_back({.rule = at, .to = now});
    }
  }
  for (std::size_t at = 0; at < origins_.size(); ++at) {
    if (origins_[at]) continue;
    const Rule& added = grammar_.rules[at];
    const auto removal = std::ranges::find_if(
        edits, [&](const Edit& edit) { return !edit.to && original.rules[*edit.rule].head == added.head; });
    (removal == edits.end() ? edits.emplace_back() : *removal).to = added;
  }
  // From the last position to the first, so that each still holds, and then the additions.
  const auto additions = std::ranges::find_if(edits, [](const Edit& edit) { return !edit.rule; });
  EditedGrammar repaired(original);
  for (auto edit = additions; edit != edits.begin();) repaired = repaired.after(*--edit);
  for (auto edit = additions; edit != edits.end(); ++edit) repaired = repaired.after(*edit);
  return {repaired.grammar(), edits};
}

std::vector<Rule> slips_of(const Rule& rule, const Body& symbols) {
  std::vector<Rule> slips;
  const auto copy = [&]() -> Body& { return slips.emplace_back(rule).body; };
  const auto places = std::ssize(rule.body);
  for (int place = 0; place < places; ++place) {
    Body& shorter = copy();
    shorter.erase(shorter.begin() + place);
    for (int other = place + 1; other < places; ++other) {
      Body& exchanged = copy();
      std::swap(exchanged[place], exchanged[other]);
    }
  }
  for (const Symbol symbol : symbols) {
    for (int place = 0; place <= places; ++place) {
      if (place < places) copy()[place] = symbol;
      Body& longer = copy();
      longer.insert(longer.begin() + place, symbol);
    }
    if (is_variable(symbol)) slips.push_back({variable_of(symbol), rule.body});
  }
  std::erase(slips, rule);
  return slips;
}

}  // namespace covergram::marking
