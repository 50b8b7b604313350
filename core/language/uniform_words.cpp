#include "language/uniform_words.hpp"

#include <algorithm>
#include <cassert>
#include <cmath>
#include <utility>

#include "grammar/forms.hpp"
#include "grammar/lengths.hpp"

namespace covergram {
namespace {

constexpr int kSpareProperRules = 100'000;
// These take 250 MB.
constexpr std::size_t kMostCounts = 16'000'000;

}  // namespace

UniformWords::UniformWords(const Grammar& grammar)
    : has_empty_word_(shortest_words(grammar)[kStart] == 0),
      proper_(to_proper(binarised(grammar), kSpareProperRules)),
      counts_(1) {
  if (proper_) rules_ = rules_by_head(*proper_);
}

UniformWords::Count UniformWords::count(Symbol symbol, int wanted) const {
  return is_variable(symbol) ? counts_[wanted][variable_of(symbol)] : Count{wanted == 1 ? 1.0 : 0.0};
}

UniformWords::Count UniformWords::count(const Body& body, int cut, int wanted) const {
  if (body.size() == 1) return cut == wanted ? count(body[0], cut) : Count{};
  if (cut == wanted) return {};
  const Count left = count(body[0], cut);
  const Count right = count(body[1], wanted - cut);
  return {left.mantissa * right.mantissa, left.exponent + right.exponent};
}

Task<> UniformWords::count_up_to(int longest, Work deadline, Runtime& runtime) {
  while (proper_ && reach() < longest && counts_.size() * rules_.size() < kMostCounts) {
    const int wanted = reach() + 1;
    std::vector<Count> totals(rules_.size());
    for (const auto& [head, body] : proper_->rules) {
      Count& total = totals[head];
      const int last_cut = is_variable(body[0]) ? wanted : 1;
      for (int cut = 1; cut <= last_cut; ++cut) {
        Count term = count(body, cut, wanted);
        if (term.mantissa == 0) continue;
        if (term.exponent > total.exponent) std::swap(term, total);
        total.mantissa += std::ldexp(term.mantissa, term.exponent - total.exponent);
      }
      runtime.spend(2 * last_cut);
      if (runtime.spent() >= deadline) co_return;
      co_await runtime.checkpoint();
    }
    for (Count& total : totals) {
      int shift = 0;
      total.mantissa = std::frexp(total.mantissa, &shift);
      total.exponent += shift;
    }
    counts_.push_back(std::move(totals));
  }
}

std::vector<int> UniformWords::lengths(int shortest) const {
  std::vector<int> found;
  for (int wanted = shortest; wanted <= reach(); ++wanted) {
    if (wanted == 0 ? has_empty_word_ : counts_[wanted][kStart].mantissa > 0) found.push_back(wanted);
  }
  return found;
}

Word UniformWords::draw(int wanted, Random& random, Runtime& runtime) const {
  assert(wanted <= reach());
  Word word;
  for (std::vector<std::pair<Symbol, int>> waiting{{symbol_of(kStart), wanted}}; length(word) < wanted;) {
    const auto [symbol, span] = waiting.back();
    waiting.pop_back();
    if (!is_variable(symbol)) {
      word += static_cast<Terminal>(symbol);
      continue;
    }
    const Count total = count(symbol, span);
    double left = total.mantissa * std::ldexp(static_cast<double>(random.next()), -64);
    // If rounding leaves something over, the last choice that has trees stands.
    const Body* chosen = nullptr;
    int chosen_cut = 0;
    for (const int at : rules_[variable_of(symbol)]) {
      const Body& body = proper_->rules[at].body;
      for (int cut = 1; left >= 0 && cut <= (is_variable(body[0]) ? span : 1); ++cut, runtime.spend(2)) {
        const Count term = count(body, cut, span);
        if (term.mantissa == 0) continue;
        left -= std::ldexp(term.mantissa, term.exponent - total.exponent);
        chosen = &body;
        chosen_cut = cut;
      }
      if (left < 0) break;
    }
    assert(chosen != nullptr);
    if (chosen_cut < span) waiting.emplace_back(chosen->back(), span - chosen_cut);
    waiting.emplace_back(chosen->front(), chosen_cut);
  }
  return word;
}

}  // namespace covergram
