#include "ants/rules.hpp"

#include <algorithm>
#include <utility>

#include "ants/cover.hpp"
#include "grammar/hash.hpp"
#include "steps/sort.hpp"

namespace covergram::ants {
namespace {

constexpr Work kWorkPerWord = 20;

class Builder {
 public:
  Builder(int lead, Journal& journal, Runtime& runtime) : lead_(lead), journal_(journal), runtime_(runtime) {}

  Task<Variable> variable_for(const Language& language) {
    std::vector<int> key;
    for (const WordView word : language) key.push_back(words_.try_emplace(word, words_.size()).first->second);
    runtime_.spend(kWorkPerWord * std::ssize(key));
    const auto [found, is_new] = variables_.try_emplace(std::move(key), variables_.size());
    const Variable variable = found->second;
    if (!is_new || is_refused) co_return variable;
    if (journal_.admits(&LeftOut::construction)) {
      journal_.trace.events.emplace_back(VariableEvent{.variable = variable, .language = excerpt(language)});
    }
    for (auto word = language.begin(); word != language.end() && !is_refused;) {
      Quotient quotient{.variable = variable, .prefix = word->substr(0, lead_)};
      Language terminals;
      for (; word != language.end() && word->substr(0, lead_) == quotient.prefix; ++word) {
        const WordView rest = word->substr(quotient.prefix.size());
        if (rest.empty()) {
          add(quotient, {});
        } else {
          (rest.size() == 1 ? terminals : quotient.words).push_back(rest);
        }
      }
      if (!terminals.empty()) {
        const Variable last = co_await variable_for(terminals);
        add(quotient, {last});
      }
      if (quotient.words.empty()) continue;
      const std::vector<Product> products = co_await cover(quotient, journal_, runtime_);
      if (products.empty()) is_refused = true;
      for (const Product& product : products) {
        const Variable left = co_await variable_for(product.left);
        const Variable right = co_await variable_for(product.right);
        add(quotient, {left, right});
      }
    }
    co_return variable;
  }

  Grammar grammar;
  bool is_refused = false;

 private:
  void add(const Quotient& quotient, std::initializer_list<Variable> variables) {
    Rule& rule = grammar.rules.emplace_back(*quotient.variable, body_of(quotient.prefix));
    for (const Variable variable : variables) rule.body.push_back(symbol_of(variable));
    if (journal_.admits(&LeftOut::construction)) journal_.trace.events.emplace_back(RuleEvent{rule});
  }

  int lead_;
  Journal& journal_;
  Runtime& runtime_;
  Map<WordView, int> words_;
  Map<std::vector<int>, Variable> variables_;  // By the numbers of their words.
};

}  // namespace

Task<std::optional<Grammar>> build_rules(const Words& words, int lead, Journal& journal, Runtime& runtime) {
  Language language(words.begin(), words.end());
  sort_stably(language);
  Builder builder(lead, journal, runtime);
  co_await builder.variable_for(language);
  if (builder.is_refused) co_return std::nullopt;
  co_return std::move(builder.grammar);
}

}  // namespace covergram::ants
