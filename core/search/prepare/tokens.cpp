#include "search/prepare/tokens.hpp"

#include <algorithm>
#include <cassert>
#include <utility>

#include "grammar/order.hpp"
#include "grammar/simplify.hpp"

namespace covergram {

Tokens::Tokens(const Sample& sample) {
  const auto& [digits, lower, upper, spaces, quotes, brackets, connectors] = sample.spelling;
  const Words spelled{digits, lower, upper, spaces, quotes, brackets, connectors};
  for (const Words* words : {&sample.accepted, &sample.rejected, &spelled}) {
    for (const Word& word : *words) {
      for (const Terminal terminal : word) first_ = std::max<Terminal>(first_, terminal + 1);
    }
  }
}

Terminal Tokens::any_of(Words words) {
  assert(!words.empty());
  put_in_order(words);
  if (words.size() == 1 && words.front().size() == 1) return words.front().front();
  const auto place = std::ranges::find(definitions_, words) - definitions_.begin();
  if (place == std::ssize(definitions_)) definitions_.push_back(std::move(words));
  return static_cast<Terminal>(first_ + place);
}

Terminal Tokens::any_symbol_of(WordView symbols) {
  Words words;
  for (const Terminal symbol : symbols) words.emplace_back(1, symbol);
  return any_of(std::move(words));
}

Terminal Tokens::run_of(Terminal first, Terminal rest) {
  Terminal token = first_;
  const auto definition = [&] { return Words{{first}, {token, rest}}; };
  while (token - first_ < std::ssize(definitions_) && definitions_[token - first_] != definition()) ++token;
  return any_of(definition());
}

void Tokens::append(Symbol symbol, Variable first_variable, Body& body) const {
  if (symbol < first_) return body.push_back(symbol);
  const Words& words = definitions_[symbol - first_];
  if (words.size() > 1) return body.push_back(symbol_of(first_variable + symbol - first_));
  for (const Terminal part : words.front()) append(part, first_variable, body);
}

Grammar Tokens::expanded(Grammar grammar) const {
  const Variable first_variable = variable_count(grammar);
  for (Variable head = first_variable; const Words& words : definitions_) {
    for (const Word& word : words) grammar.rules.push_back({head, body_of(word)});
    ++head;
  }
  for (Rule& rule : grammar.rules) {
    for (const Symbol symbol : std::exchange(rule.body, {})) append(symbol, first_variable, rule.body);
  }
  return in_reading_order(simplify(std::move(grammar)));
}

void Tokenised::put_in_order() {
  const Words& accepted = sample.accepted;
  std::ranges::sort(sample.accepted, Shortlex{});
  for (std::size_t at = 1; at < accepted.size(); ++at) {
    if (accepted[at] == accepted[at - 1]) repeats.push_back(accepted[at]);
  }
  covergram::put_in_order(sample.accepted);
  covergram::put_in_order(sample.rejected);
}

}  // namespace covergram
