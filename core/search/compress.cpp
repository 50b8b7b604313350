#include "search/compress.hpp"

#include <algorithm>
#include <utility>

#include "grammar/hash.hpp"
#include "grammar/pairs.hpp"
#include "grammar/simplify.hpp"
#include "search/automaton.hpp"

namespace covergram {
namespace {

// A → uB | vB | … becomes A → NB with N → u | v | …, where that pays: N may serve many such groups.
Grammar share_lead_ins(const Grammar& grammar) {
  Map<Body, std::vector<Body>> groups;  // By head and last symbol.
  Grammar result;
  for (const Rule& rule : grammar.rules) {
    if (rule.body.size() < 2) {
      result.rules.push_back(rule);
    } else {
      groups[{rule.head, rule.body.back()}].emplace_back(rule.body.begin(), rule.body.end() - 1);
    }
  }
  for (Variable fresh = variable_count(grammar); auto& [key, lead_ins] : groups) {
    if (lead_ins.size() == 1) {
      lead_ins.front().push_back(key[1]);
      result.rules.push_back({key[0], std::move(lead_ins.front())});
      continue;
    }
    result.rules.push_back({key[0], {symbol_of(fresh), key[1]}});
    for (Body& lead_in : lead_ins) result.rules.push_back({fresh, std::move(lead_in)});
    ++fresh;
  }
  return merge_twins(std::move(result));
}

Task<Grammar> squeeze(Grammar grammar, Work deadline, Context& context) {
  const auto rewrite = [&](auto how) {
    context.spend(50 * size(grammar));
    grammar = how(std::move(grammar));
    return context.checkpoint();
  };
  co_await rewrite(inline_needless);
  if (context.spent() < deadline) co_await rewrite(share_lead_ins);
  while (context.spent() < deadline && co_await share_pairs(grammar, context)) {
  }
  co_await rewrite(inline_needless);
  co_return grammar;
}

}  // namespace

Task<> compress(const Words& words, Work deadline, Context& context, std::function<void(Grammar)> found) {
  const Work began = context.spent();
  found(co_await squeeze(co_await automaton_grammar(words, kAnyStride, context), deadline, context));
  if (2 * context.spent() - began > deadline) co_return;

  // Words may share their endings more than their beginnings.
  Words mirrored = words;
  for (Word& word : mirrored) std::ranges::reverse(word);
  Grammar grammar = co_await squeeze(co_await automaton_grammar(std::move(mirrored), kAnyStride, context), deadline, context);
  for (Rule& rule : grammar.rules) std::ranges::reverse(rule.body);
  found(std::move(grammar));
}

}  // namespace covergram
