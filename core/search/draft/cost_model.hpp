// What makes one grammar better than another of the same words, in each form.
//
// Size comes first, but the smallest grammar is not always the one that a textbook prints:
// S → A), A → ( | AS is a riddle. So a rule that splits a pair of brackets costs extra, and so does
// each variable, by a little over half a symbol.
//
// Drafts need not be in a normal form, since few edits would keep them there. They are ranked by what
// they would roughly cost once converted.
#pragma once

#include <optional>
#include <vector>

#include "language/sample.hpp"
#include "search/draft/draft.hpp"
#include "search/draft/form.hpp"
#include "search/prepare/brackets.hpp"
#include "steps/runtime.hpp"

namespace covergram {

// Costs are in sixteenths of a symbol, or of a rule in Greibach form. Ranks are in whole ones.
inline constexpr int kUnit = 16;

class CostModel {
 public:
  CostModel(const Sample& sample, Form form, int lead);

  [[nodiscard]] Form form() const { return form_; }
  [[nodiscard]] bool is_normal_form() const { return form_ == Form::chomsky || form_ == Form::greibach; }
  // Of a draft. In a normal form, drafts leave the empty word out, and `present` adds it.
  [[nodiscard]] int shortest_body() const { return shortest_body_; }
  [[nodiscard]] bool allows(const Draft& draft) const;

  [[nodiscard]] int rank(const Draft& draft) const;
  // The size that a draft may gain without passing a rank, or somewhat more.
  [[nodiscard]] int room(const Draft& draft, int limit) const;

  // The grammar in the form and in reading order. Nothing, if the form would make it far larger.
  [[nodiscard]] std::optional<Grammar> present(Grammar grammar, Runtime& runtime) const;
  // Of a grammar that is in the form.
  [[nodiscard]] int cost(const Grammar& grammar) const;

 private:
  [[nodiscard]] int rank(Cells body) const;

  Form form_;
  int lead_;
  bool has_empty_word_;
  int shortest_body_;
  std::vector<Brackets> brackets_;
};

}  // namespace covergram
