#include "language/cyk.hpp"

#include <algorithm>
#include <cassert>

#include "grammar/forms.hpp"

namespace covergram {

Task<CykTable> cyk_table(const Grammar& grammar, const Word& word, Runtime& runtime) {
  assert(!rule_outside(grammar, TextbookForm::chomsky));
  CykTable table(word.size());
  const auto holds = [&](Symbol variable, int from, int span) {
    runtime.spend(2);
    return std::ranges::binary_search(table[span - 1][from], variable_of(variable));
  };
  const auto derives = [&](const Body& body, int from, int span) {
    for (int cut = 1; body.size() == 2 && cut < span; ++cut) {
      if (holds(body[0], from, cut) && holds(body[1], from + cut, span - cut)) return true;
    }
    return body.size() == 1 && span == 1 && body[0] == word[from];
  };
  const auto rules = rules_by_head(grammar);
  for (int span = 1; span <= length(word); ++span) {
    for (int from = 0; from + span <= length(word); ++from) {
      std::vector<Variable>& cell = table[span - 1].emplace_back();
      const auto fits = [&](int at) { return derives(grammar.rules[at].body, from, span); };
      for (Variable head = 0; head < std::ssize(rules); ++head) {
        if (std::ranges::any_of(rules[head], fits)) cell.push_back(head);
      }
      co_await runtime.checkpoint();
    }
  }
  co_return table;
}

}  // namespace covergram
