#include "query/program/repair.hpp"

#include <algorithm>
#include <optional>

#include "grammar/lengths.hpp"

namespace covergram::query::program {
namespace {

constexpr int kMostWitnesses = 200;

}  // namespace

// Some member in the word's tree is to blame. The likeliest is the one that the fewest accepted words need.
Task<> repair(Word rejected, const Words& accepted, Trials& trials) {
  while (trials.guess().generates(rejected)) {
    const Guess& guess = trials.guess();
    Words witnesses;
    for (std::size_t at = 0; at < accepted.size(); at += 1 + accepted.size() / kMostWitnesses) {
      if (guess.generates(accepted[at])) witnesses.push_back(accepted[at]);
    }
    Sketch best;
    int least = kNever;
    for (const auto [slot, member] : co_await guess.edges_in(rejected)) {
      Sketch next = guess.sketch();
      for (const Body& group : trials.shapes.groups(guess.members(slot))) {
        if (std::ranges::contains(group, member)) next.remove(slot, group);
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
}

}  // namespace covergram::query::program
