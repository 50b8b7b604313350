// What makes one grammar better than another of the same words.
//
// Size comes first, but the smallest grammar is not always the one that a textbook prints:
// S → A), A → ( | AS is a riddle. So a rule that splits a pair of brackets costs extra, and so does
// each variable, by a little over half a symbol.
#pragma once

#include <vector>

#include "grammar/order.hpp"
#include "grammar/simplify.hpp"
#include "language/sample.hpp"
#include "search/draft.hpp"
#include "search/search.hpp"

namespace covergram {

// Costs are in sixteenths of a symbol, or of a rule in Greibach form.
inline constexpr int kUnit = 16;

class Taste {
 public:
  Taste(const Sample& sample, Form form, int lead);

  [[nodiscard]] int shortest_body() const { return empty_rules_ ? 0 : 1; }
[[nodiscard]] bool inlines() const { return true; }
[[nodiscard]] int estimate_error() const { return 0; }
[[nodiscard]] int room(const Draft& draft, int limit) const { return limit - rank(draft); }
Task<std::optional<Grammar>> present(Grammar grammar, Context& context) const { co_return in_reading_order(simplify(std::move(grammar))); }

  [[nodiscard]] bool allows(const Draft& draft) const;

  // In whole symbols: the draft's queue. In a normal form, an estimate of its cost once converted.
  [[nodiscard]] int rank(const Draft& draft) const;
  // Of a grammar that is in the form.
  [[nodiscard]] int cost(const Grammar& grammar) const;

 private:
  template <class Symbols>
  [[nodiscard]] bool splits_brackets(const Symbols& body) const;

  [[maybe_unused]] Form form_;
  [[maybe_unused]] int lead_;
  bool empty_rules_;
  std::vector<std::pair<Symbol, Symbol>> brackets_;
};

}  // namespace covergram
