#include "search/draft/tidy.hpp"

#include <algorithm>
#include <utility>

#include "grammar/simplify.hpp"
#include "search/draft/bits.hpp"

namespace covergram {

Draft unfolded(const Draft& draft, int rule, int place) {
  const Cells body = draft.body(rule);
  Draft result = draft.without(rule);
  for (int inner = 0; inner < draft.rules(); ++inner) {
    if (cell_of(draft.head(inner)) != body[place]) continue;
    result.add(draft.head(rule), {body.first(place), draft.body(inner), body.subspan(place + 1)});
  }
  return result;
}

bool prune(Draft& draft) {
  std::array<Bits, Draft::kMaxRules> uses;
  for (int rule = 0; rule < draft.rules(); ++rule) {
    uses[rule] = 0;
    for (const Cell symbol : draft.body(rule))
      uses[rule] |= is_variable(symbol) ? bit(variable_of(symbol)) : 0;
  }
  Bits productive = 0;
  Bits reached = bit(kStart);
  for (Bits before = ~Bits{0}; std::exchange(before, productive + reached) != productive + reached;) {
    for (int rule = 0; rule < draft.rules(); ++rule) {
      if ((uses[rule] & ~productive) != 0) continue;
      productive |= bit(draft.head(rule));
      if (has(reached, draft.head(rule))) reached |= uses[rule];
    }
  }
  const int size = draft.size();
  for (int rule = draft.rules() - 1; rule >= 0; --rule) {
    const bool idles = draft.body(rule).size() == 1 && uses[rule] == bit(draft.head(rule));
    if (idles || !has(reached, draft.head(rule)) || (uses[rule] & ~productive) != 0) draft.erase(rule);
  }
  for (Variable variable = draft.variables() - 1; variable > kStart; --variable) {
    if (!has(reached, variable)) draft.merge(variable, kStart);
  }
  return draft.size() < size;
}

bool inline_one(Draft& draft) {
  std::array<Usage, Draft::kMaxVariables> usages{};
  Bits recursive = 0;
  for (int rule = 0; rule < draft.rules(); ++rule) {
    const Cells body = draft.body(rule);
    ++usages[draft.head(rule)].rules;
    usages[draft.head(rule)].symbols += static_cast<int>(body.size());
    for (const Cell symbol : body) {
      if (!is_variable(symbol)) continue;
      ++usages[variable_of(symbol)].uses;
      usages[variable_of(symbol)].user_size = static_cast<int>(body.size()) + 1;
      if (variable_of(symbol) == draft.head(rule)) recursive |= bit(draft.head(rule));
    }
  }
  for (int rule = 0; rule < draft.rules(); ++rule) {
    const Cells body = draft.body(rule);
    for (int place = 0; place < std::ssize(body); ++place) {
      const Variable variable = variable_of(body[place]);
      if (variable <= kStart) continue;
      if (draft.head(rule) == kStart && usages[kStart].rules == 1 && body.size() == 1) {
        draft.merge(variable, kStart);
      } else if (!has(recursive, variable) && inlining_growth(usages[variable]) < 0) {
        draft = unfolded(draft, rule, place);
      } else {
        continue;
      }
      prune(draft);
      return true;
    }
  }
  return false;
}

}  // namespace covergram
