#include "query/la/determinism.hpp"

#include <algorithm>
#include <vector>

#include "grammar/hash.hpp"
#include "language/parser.hpp"
#include "language/words.hpp"
#include "query/marks.hpp"

namespace covergram::query {
namespace {

constexpr int kMostWords = 100'000;

// The grammar's rules, with the numbers below `room` left free for other variables.
Grammar moved_up(Grammar grammar, int room) {
  for (Rule& rule : grammar.rules) {
    rule.head += room;
    for (Symbol& symbol : rule.body) {
      if (is_variable(symbol)) symbol = symbol_of(variable_of(symbol) + room);
    }
  }
  return grammar;
}

// Generates x·mark(A)·z wherever S ⇒* xAz. Variable v is now the ancestor of the mark.
Grammar contexts_of(const Grammar& grammar) {
  const int variables = variable_count(grammar);
  const Grammar plain = moved_up(grammar, variables);
  Grammar contexts = plain;
  for (Variable variable = 0; variable < variables; ++variable) {
    contexts.rules.push_back({variable, {mark_of(variable)}});
  }
  for (const Rule& rule : plain.rules) {
    for (std::size_t at = 0; at < rule.body.size(); ++at) {
      if (!is_variable(rule.body[at])) continue;
      contexts.rules.push_back({rule.head - variables, rule.body});
      contexts.rules.back().body[at] = symbol_of(variable_of(rule.body[at]) - variables);
    }
  }
  return contexts;
}

// Generates mark(A)·y for each word y of each variable A.
Grammar languages_of(const Grammar& grammar) {
  Grammar languages = moved_up(grammar, 1);
  for (Variable variable = variable_count(grammar); variable-- > 0;) {
    languages.rules.push_back({kStart, {mark_of(variable), symbol_of(variable + 1)}});
  }
  return languages;
}

// Lowers the depth to the last length that the list holds in full.
Task<Words> list_within(const Grammar& grammar, int& depth, Runtime& runtime) {
  auto [words, exhausted] = co_await list_words(grammar, {.depth = depth, .limit = kMostWords}, runtime);
  if (exhausted || std::ssize(words) == kMostWords) depth = words.empty() ? 0 : length(words.back()) - 1;
  co_return std::move(words);
}

}  // namespace

Task<Determinism> check_determinism(const Grammar& grammar, int depth, Runtime& runtime) {
  const Words words = co_await list_within(grammar, depth, runtime);
  const Words contexts = co_await list_within(contexts_of(grammar), depth, runtime);
  Map<Word, std::vector<Variable>> occupants;
  for (Word around : contexts) {
    Terminal& mark = *std::ranges::max_element(around);
    const Variable variable = marked_by(mark);
    mark = kHole;
    occupants[around].push_back(variable);
    runtime.spend(length(around) + 50);
    co_await runtime.checkpoint();
  }

  Parser parser(languages_of(grammar));
  Set<Word> derived;
  for (const Word& word : words) {
    for (int from = 0; from < length(word); ++from) {
      for (int to = from + 1; to <= length(word); ++to) {
        runtime.spend(length(word) + 20);
        const auto found = occupants.find(Word(word).replace(from, to - from, 1, kHole));
        if (found == occupants.end()) continue;
        for (const Variable variable : found->second) {
          const Word claim = mark_of(variable) + word.substr(from, to - from);
          if (!derived.insert(claim).second || co_await parser.read(claim, runtime)) continue;
          co_return {Witness{variable, word.substr(0, from), word.substr(to), claim.substr(1)},
                     length(word) - 1};
        }
      }
      co_await runtime.checkpoint();
    }
  }
  co_return {.checked = depth};
}

}  // namespace covergram::query
