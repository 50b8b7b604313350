#include "reference/notation.hpp"

#include <sstream>
#include <utility>

namespace covergram::reference {
namespace {

constexpr std::string_view kNames = "SABCDEFGHIJKLMNOPQRTUVWXYZ";

std::string spelled(Symbol symbol) {
  if (!is_variable(symbol)) return {static_cast<char>(symbol)};
  const Variable variable = variable_of(symbol);
  return std::cmp_less(variable, kNames.size()) ? std::string{kNames[variable]}
                                                : "<" + std::to_string(variable) + ">";
}

std::string spelled(const Body& body) {
  std::string result = body.empty() ? "ε" : "";
  for (const Symbol symbol : body) result += spelled(symbol);
  return result;
}

Body read_body(const std::string& token) {
  Body body;
  for (const char character : token == "ε" ? "" : token) {
    const auto name = kNames.find(character);
    body.push_back(name == std::string_view::npos ? character : symbol_of(static_cast<Variable>(name)));
  }
  return body;
}

}  // namespace

Grammar grammar(std::string_view text) {
  Grammar result;
  std::istringstream tokens{std::string(text)};
  std::string head;
  std::string arrow;
  while (tokens >> head >> arrow) {
    bool last = false;
    for (std::string token; !last && tokens >> token;) {
      if (token == "|") continue;
      last = token.ends_with(';');
      if (last) token.pop_back();
      result.rules.push_back({variable_of(read_body(head)[0]), read_body(token)});
    }
  }
  return result;
}

std::string text(const Grammar& grammar) {
  std::string result;
  for (Variable head = -1; const Rule& rule : grammar.rules) {
    if (rule.head == head) {
      result += " | ";
    } else {
      result += (result.empty() ? "" : "; ") + spelled(symbol_of(rule.head)) + " -> ";
    }
    head = rule.head;
    result += spelled(rule.body);
  }
  return result;
}

Words words(std::string_view text) {
  Words result;
  std::istringstream tokens{std::string(text)};
  for (std::string token; tokens >> token;) {
    result.push_back(token == "ε" ? Word() : Word(token.begin(), token.end()));
  }
  put_in_order(result);
  return result;
}

std::string text(const Words& words) {
  std::string result;
  for (const Word& word : words) result += (result.empty() ? "" : " ") + spelled(body_of(word));
  return result;
}

}  // namespace covergram::reference
