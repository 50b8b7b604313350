#include "search/taste.hpp"

#include <algorithm>
#include <ranges>
#include <span>

#include "search/tune.hpp"

namespace covergram {
namespace {

constexpr int kVariableCost = 9;
constexpr int kSplitBracketsCost = 3;

// How deeply the two symbols nest, or -1 if they do not match up.
template <class Symbols>
int nesting(const Symbols& symbols, std::pair<Symbol, Symbol> brackets) {
  int open = 0;
  int deepest = 0;
  for (const Symbol symbol : symbols) {
    if (symbol == brackets.first) deepest = std::max(deepest, ++open);
    if (symbol == brackets.second && --open < 0) return -1;
  }
  return open == 0 ? deepest : -1;
}

// Brackets are known by their behaviour: two symbols that match up in every word, and nest in some.
std::vector<std::pair<Symbol, Symbol>> find_brackets(const Words& accepted) {
  const std::span words = std::span(accepted).first(std::min<std::size_t>(accepted.size(), 500));
  std::vector<std::pair<Symbol, Symbol>> found;
  Word tried;
  for (const Word& word : words) {
    for (const Terminal open : word) {
      if (tried.contains(open) || std::ranges::count(word, open) < 2) continue;
      tried += open;
      // Its partner is in this word. Of several, as in if-then-else, the last spans the others.
      Word partners;
      for (const Terminal close : std::views::reverse(word)) {
        if (close == open || partners.contains(close)) continue;
        partners += close;
        const std::pair<Symbol, Symbol> pair{open, close};
        const auto depth = [&](const Word& other) { return nesting(other, pair); };
        if (std::ranges::none_of(words, [&](const Word& other) { return depth(other) < 0; }) &&
            std::ranges::any_of(words, [&](const Word& other) { return depth(other) > 1; })) {
          found.push_back(pair);
          break;
        }
      }
    }
  }
  return found;
}

}  // namespace

Taste::Taste(const Sample& sample, Form form, int lead)
    : form_(form),
      lead_(lead),
      empty_rules_(form == Form::any || (form == Form::plain && label(sample, u"") == true)) {
  if (form == Form::plain) brackets_ = find_brackets(sample.accepted);
}

bool Taste::allows(const Draft& draft) const {
  for (int rule = 0; rule < draft.rules() && !empty_rules_; ++rule) {
    if (draft.body(rule).empty()) return false;
  }
  return !draft.overflowed();
}

int Taste::rank(const Draft& draft) const {
  int rank = draft.size();
  for (int rule = 0; rule < draft.rules() && !brackets_.empty(); ++rule) {
    if (splits_brackets(draft.body(rule))) rank += kSplitBracketsCost;
  }
  return rank;
}

int Taste::cost(const Grammar& grammar) const {
  const auto splits =
      std::ranges::count_if(grammar.rules, [&](const Rule& rule) { return splits_brackets(rule.body); });
  return (kUnit * (size(grammar) + (kSplitBracketsCost * static_cast<int>(splits)))) +
         (kVariableCost * (variable_count(grammar) - 1));
}

template <class Symbols>
bool Taste::splits_brackets(const Symbols& body) const {
  return std::ranges::any_of(brackets_, [&](const auto& pair) { return nesting(body, pair) < 0; });
}

}  // namespace covergram
