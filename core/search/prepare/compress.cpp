#include "search/prepare/compress.hpp"

#include <algorithm>
#include <utility>

#include "grammar/hash.hpp"
#include "grammar/pairs.hpp"
#include "grammar/simplify.hpp"
#include "search/parameters.hpp"
#include "search/prepare/unions.hpp"
#include "steps/sort.hpp"

namespace covergram {
namespace {

// Where all of B's right sides are A's too, A → B replaces them.
Grammar share_subsets(Grammar grammar) {
  constexpr std::ptrdiff_t kMostTried = 32;
  Set<Body> bodies;
  std::vector<std::vector<int>> sides(variable_count(grammar));
  std::vector<int> uses;
  for (Rule& rule : grammar.rules) {
    const auto place = bodies.insert(std::move(rule.body)).first;
    uses.resize(bodies.size());
    ++uses[sides[rule.head].emplace_back(place - bodies.begin())];
  }
  // A variable is looked up by its rarest right side.
  std::vector<std::vector<Variable>> by_side(bodies.size());
  for (Variable variable = 0; auto& own : sides) {
    std::ranges::sort(own);
    if (own.size() > 1)
      by_side[std::ranges::min(own, {}, [&](int side) { return uses[side]; })].push_back(variable);
    ++variable;
  }
  grammar.rules.clear();
  for (Variable head = 0; head < std::ssize(sides); ++head) {
    std::vector<Variable> parts;
    for (const int side : sides[head]) {
      parts.insert(parts.end(), by_side[side].begin(),
                   by_side[side].begin() + std::min(std::ssize(by_side[side]), kMostTried));
    }
    sort_stably(parts, std::greater{}, [&](Variable part) { return sides[part].size(); });
    std::vector<int> left = sides[head];
    for (const Variable part : parts) {
      if (sides[part].size() >= sides[head].size()) continue;
      if (!std::ranges::all_of(sides[part], [&](int side) { return std::ranges::binary_search(left, side); }))
        continue;
      std::erase_if(left, [&](int side) { return std::ranges::binary_search(sides[part], side); });
      grammar.rules.push_back({head, {symbol_of(part)}});
    }
    for (const int side : left) grammar.rules.push_back({head, bodies.values()[side]});
  }
  return grammar;
}

// A → uB | vB | … becomes A → NB with N → u | v | …, where N may serve many such groups.
Grammar share_lead_ins(Grammar grammar) {
  Map<Body, std::vector<int>> groups;  // By head and last symbol.
  for (int at = 0; const Rule& rule : grammar.rules) {
    if (rule.body.size() > 1) groups[{rule.head, rule.body.back()}].push_back(at);
    ++at;
  }
  for (Variable fresh = variable_count(grammar); const auto& [key, group] : groups) {
    if (group.size() == 1) continue;
    for (const int at : group) {
      grammar.rules[at].head = fresh;
      grammar.rules[at].body.pop_back();
    }
    grammar.rules.push_back({key[0], {symbol_of(fresh++), key[1]}});
  }
  return merge_twins(std::move(grammar));
}

}  // namespace

Task<Grammar> compress(Words words, AutomatonShape shape, Reading reading, Work deadline, Runtime& runtime) {
  if (reading == Reading::backward) {
    for (Word& word : words) std::ranges::reverse(word);
  }
  Grammar grammar = co_await automaton_grammar(std::move(words), shape, runtime);
  if (param::use_unions && shape.depth != kNever)
    grammar = co_await with_unions(std::move(grammar), shape.depth, runtime);
  const auto rewrite = [&](Grammar (*how)(Grammar)) {
    runtime.spend((120 * std::ssize(grammar.rules)) + (6 * static_cast<Work>(size(grammar))));
    grammar = how(std::move(grammar));
    return runtime.checkpoint();
  };
  for (const auto how : {share_subsets, inline_needless, share_lead_ins, share_subsets}) {
    if (runtime.spent() < deadline) co_await rewrite(how);
  }
  while (runtime.spent() < deadline && co_await share_pairs(grammar, runtime)) {
  }
  co_await rewrite(inline_needless);
  if (reading == Reading::backward) {
    for (Rule& rule : grammar.rules) std::ranges::reverse(rule.body);
  }
  co_return grammar;
}

}  // namespace covergram
