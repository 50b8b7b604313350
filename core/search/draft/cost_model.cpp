#include "search/draft/cost_model.hpp"

#include <algorithm>
#include <utility>

#include "grammar/forms.hpp"
#include "grammar/order.hpp"
#include "grammar/simplify.hpp"
#include "search/draft/bits.hpp"
#include "search/parameters.hpp"

namespace covergram {
namespace {

constexpr Work kWorkPerSymbol = 150;
constexpr Work kWorkToGiveUp = 200'000;

}  // namespace

CostModel::CostModel(const Sample& sample, Form form, int lead)
    : form_(form),
      lead_(lead),
      has_empty_word_(label(sample, u"") == true),
      shortest_body_(form == Form::any || (form == Form::plain && has_empty_word_) ? 0 : 1) {
  if (form == Form::plain) brackets_ = find_brackets(sample.accepted, sample.spelling);
}

bool CostModel::allows(const Draft& draft) const {
  for (int rule = 0; rule < draft.rules(); ++rule) {
    if (std::ssize(draft.body(rule)) < shortest_body_) return false;
  }
  return !draft.overflowed();
}

int CostModel::rank(const Draft& draft) const {
  if (!is_normal_form() && brackets_.empty()) return draft.size();
  int total = 0;
  Bits stand_ins = 0;  // Terminals that a normal form needs a variable for.
  for (int rule = 0; rule < draft.rules(); ++rule) {
    const Cells body = draft.body(rule);
    total += rank(body);
    if (!is_normal_form() || body.size() == 1) continue;
    for (const Cell symbol :
         body.subspan(form_ == Form::chomsky ? 0 : std::min<std::size_t>(lead_, body.size()))) {
      if (!is_variable(symbol)) stand_ins |= bit(symbol % 64);
    }
  }
  return total + (std::popcount(stand_ins) * (form_ == Form::chomsky ? 2 : 1));
}

int CostModel::rank(Cells body) const {
  const auto symbols = static_cast<int>(body.size());
  if (form_ == Form::chomsky) {
    // A unit rule is replaced by its variable's rules, of which there are at least two.
    return symbols > 1 ? 3 * (symbols - 1) : (is_variable(body.front()) ? 6 : 2);
  }
  if (form_ == Form::greibach) {
    const bool leads = std::ranges::none_of(body.first(std::min(lead_, symbols)), is_variable);
    return (leads ? 1 : 4) + std::max(0, symbols - lead_ - 2);
  }
  return 1 + symbols + (splits_any(body, brackets_) ? param::split_brackets_rank : 0);
}

int CostModel::room(const Draft& draft, int limit) const {
  const int ranks = limit - rank(draft);
  if (ranks <= 0 || !is_normal_form()) return ranks;
  return form_ == Form::chomsky ? 2 + (ranks / 3) : 2 + lead_ + ranks;
}

std::optional<Grammar> CostModel::present(Grammar grammar, Runtime& runtime) const {
  runtime.spend(kWorkPerSymbol * size(grammar));
  if (!is_normal_form()) return in_reading_order(simplify(std::move(grammar)));
  auto formed = form_ == Form::chomsky ? to_chomsky(grammar) : to_greibach(grammar, lead_);
  runtime.spend(formed ? 3 * kWorkPerSymbol * size(*formed) : kWorkToGiveUp);
  if (!formed) return std::nullopt;
  return in_reading_order(has_empty_word_ ? with_empty_word(std::move(*formed)) : std::move(*formed));
}

int CostModel::cost(const Grammar& grammar) const {
  // Among grammars of as many rules, the smaller.
  if (form_ == Form::greibach)
    return (kUnit * static_cast<int>(grammar.rules.size())) + std::min(size(grammar) / 8, kUnit - 1);
  const auto splits = std::ranges::count_if(
      grammar.rules, [&](const Rule& rule) { return splits_any(rule.body, brackets_); });
  return (kUnit * (size(grammar) + (param::split_brackets_rank * static_cast<int>(splits)))) +
         (param::variable_cost * (variable_count(grammar) - 1));
}

}  // namespace covergram
