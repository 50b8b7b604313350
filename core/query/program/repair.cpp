#include "query/program/repair.hpp"

#include <algorithm>
#include <optional>

#include "grammar/lengths.hpp"
#include "language/trees.hpp"

namespace covergram::query::program {
namespace {

constexpr int kMostWitnesses = 200;

}  // namespace

// Some member in the word's tree is to blame. The likeliest is the one that the fewest accepted words need.
Task<> repair(Word rejected, const Words& accepted, Trials& trials) {
  trials.forbid(rejected);
  while (trials.guess().generates(rejected)) {
    const Guess& guess = trials.guess();
    Words witnesses;
    for (std::size_t at = 0; at < accepted.size(); at += 1 + accepted.size() / kMostWitnesses) {
      if (guess.generates(accepted[at])) witnesses.push_back(accepted[at]);
    }
    const Grammar grammar = guess.grammar(false);
    const Parse parsed = co_await parse(grammar, rejected, 1, trials.runtime);
    Sketch best;
    int least = kNever;
    Set<int> rules;
    for (const TreeNode& node : parsed.found.trees.empty() ? Tree{} : parsed.found.trees.front()) {
      const auto& [head, body] = grammar.rules[node.rule];
      const Slot slot = head - guess.variable_of_slot(kTop);
      if (slot < 0 || !rules.insert(node.rule).second) continue;
      Sketch next = guess.sketch();
      for (const Body& group : trials.shapes.groups(guess.members(slot))) {
        if (std::ranges::contains(group, body.front())) next.remove(slot, group);
      }
      const Guess leaner(next, trials.runtime);
      int lost = 0;
      for (const Word& word : witnesses) {
        if (lost < least && !leaner.generates(word)) ++lost;
      }
      if (lost < least) {
        least = lost;
        best = std::move(next);
      }
      co_await trials.runtime.checkpoint();
    }
    trials.assume(std::move(best));
  }
  trials.reconsider(true);
}

}  // namespace covergram::query::program
