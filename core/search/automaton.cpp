#include "search/automaton.hpp"

#include <algorithm>
#include <span>
#include <utility>

#include "grammar/hash.hpp"

namespace covergram {
namespace {

// Sorted words that share their first `offset` symbols and go on from there.
struct Branch {
  std::span<const Word> words;
  std::size_t offset;
  Body outline;  // Its right sides so far, each after its length.
};

// Takes the words with the next run off the branch, and begins their rules. Returns those that go on.
Branch take_run(Branch& branch, int stride) {
  const Word& first = branch.words.front();
  const auto opening = [&](const Word& word) { return WordView(word).substr(branch.offset, std::max(stride, 1)); };
  const auto end = std::ranges::find_if(branch.words, [&](const Word& word) { return opening(word) != opening(first); });
  Branch onward{{branch.words.begin(), end}, branch.offset + opening(first).size()};
  branch.words = {end, branch.words.end()};
  if (stride == kAnyStride) onward.offset = std::ranges::mismatch(first, onward.words.back()).in1 - first.begin();

  const auto begin_rule = [&](int variables) {
    branch.outline.push_back(static_cast<Symbol>(onward.offset - branch.offset) + variables);
    branch.outline.insert(branch.outline.end(), first.begin() + branch.offset, first.begin() + onward.offset);
  };
  if (first.size() == onward.offset) {
    begin_rule(0);
    onward.words = onward.words.subspan(1);
  }
  if (!onward.words.empty()) begin_rule(1);
  return onward;
}

void add_rules(Grammar& grammar, Variable head, const Body& outline) {
  for (auto at = outline.begin(); at != outline.end(); at += *at + 1) grammar.rules.push_back({head, {at + 1, at + 1 + *at}});
}

}  // namespace

Grammar word_list(const Words& words) {
  Grammar list;
  for (const Word& word : words) list.rules.push_back({kStart, body_of(word)});
  return list;
}

// Depth first, so that a state's outline names finished states, and equal outlines mean equal states.
Task<Grammar> automaton_grammar(Words words, int stride, Context& context) {
  std::ranges::sort(words);
  context.spend(100 * std::ssize(words));
  Grammar grammar;
  Map<Body, Variable> states;
  std::vector<Branch> path{{words, 0}};
  while (path.size() > 1 || !path.back().words.empty()) {
    context.spend(30 + std::ssize(path.back().words));
    co_await context.checkpoint();
    if (!path.back().words.empty()) {
      if (Branch onward = take_run(path.back(), stride); !onward.words.empty()) path.push_back(onward);
      continue;
    }
    const auto [state, is_new] = states.try_emplace(std::move(path.back().outline), states.size() + 1);
    if (is_new) add_rules(grammar, state->second, state->first);
    path.pop_back();
    path.back().outline.push_back(symbol_of(state->second));
  }
  add_rules(grammar, kStart, path.back().outline);
  co_return grammar;
}

}  // namespace covergram
