#include "query/la/condense.hpp"

#include <algorithm>
#include <utility>

#include "grammar/order.hpp"
#include "grammar/simplify.hpp"
#include "language/parser.hpp"
#include "query/marks.hpp"

namespace covergram::query {
namespace {

constexpr int kMostRules = 300;

Word marked(const Body& body) {
  Word word;
  for (const Symbol symbol : body) {
    word += is_variable(symbol) ? mark_of(variable_of(symbol)) : static_cast<Terminal>(symbol);
  }
  return word;
}

// Generates what the rule's head derives without that rule, variables included.
Grammar forms_without(Grammar grammar, std::size_t position) {
  const Variable head = grammar.rules[position].head;
  const int variables = variable_count(grammar);
  grammar.rules.erase(grammar.rules.begin() + static_cast<int>(position));
  std::vector<Variable> names;
  for (Variable variable = 0; variable < variables; ++variable) {
    grammar.rules.push_back({variable, {mark_of(variable)}});
    names.push_back(variable);
  }
  std::swap(names[kStart], names[head]);
  return renamed(std::move(grammar), names);
}

bool is_redundant(const Grammar& grammar, std::size_t position, Runtime& runtime) {
  Parser parser(forms_without(grammar, position));
  runtime.spend(100 * size(grammar));
  const Body& body = grammar.rules[position].body;
  if (parser.accepts(marked(body), runtime)) return true;
  for (std::size_t at = 0; at < body.size() && body.size() > 1; ++at) {
    const auto is_covered = [&](const Rule& filling) {
      return symbol_of(filling.head) != body[at] ||
             parser.accepts(marked(body).replace(at, 1, marked(filling.body)), runtime);
    };
    if (is_variable(body[at]) && std::ranges::all_of(grammar.rules, is_covered)) return true;
  }
  return false;
}

}  // namespace

Task<Grammar> condense(Grammar grammar, Runtime& runtime) {
  for (int before = 0;;) {
    grammar = in_reading_order(simplify(std::move(grammar)));
    if (std::ssize(grammar.rules) > kMostRules || std::exchange(before, size(grammar)) == size(grammar))
      break;
    for (auto position = grammar.rules.size(); position-- > 0;) {
      if (is_redundant(grammar, position, runtime)) {
        grammar.rules.erase(grammar.rules.begin() + static_cast<int>(position));
      }
      co_await runtime.checkpoint();
    }
  }
  co_return grammar;
}

}  // namespace covergram::query
