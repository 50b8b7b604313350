#include "query/program/checks.hpp"

#include <algorithm>
#include <ranges>
#include <utility>

#include "grammar/lengths.hpp"
#include "query/program/probes.hpp"
#include "query/program/tidy.hpp"

namespace covergram::query::program {
namespace {

// Words are drawn for nothing, and some of them are asked about.
constexpr int kDrawnPerSlot = 30;
constexpr int kMostDrawn = 1000;
constexpr int kQuickChecks = 16;
constexpr int kChecksPerSlot = 3;
constexpr int kMostChecks = 200;
constexpr int kScoutsPerSlot = 4;
constexpr int kDrawnPerScout = 30;
constexpr int kMostDifferences = 12;
constexpr int kMostSuspects = 2;
constexpr int kMostWitnesses = 200;

int per_slot(const Guess& guess, int each, int most) {
  return std::min(most, each * static_cast<int>(guess.slots().size()));
}

Task<Words> draw(const Guess& guess, Trials& trials) {
  Prober prober(guess, trials.shapes, trials.runtime.random.next());
  Words words(per_slot(guess, kDrawnPerSlot, kMostDrawn));
  for (Word& word : words) {
    word = prober.any();
    trials.runtime.spend(Prober::kWorkPerWord);
    co_await trials.runtime.checkpoint();
  }
  co_return words;
}

// How many of the words drawn from one guess the other lacks.
Task<int> count_lacking(const Guess& source, const Guess& other, Trials& trials) {
  Words lacking;
  for (const Word& word : co_await draw(source, trials)) {
    if (!other.generates(word)) lacking.push_back(word);
    co_await trials.runtime.checkpoint();
  }
  put_in_order(lacking);
  const int count = static_cast<int>(lacking.size());
  lacking.resize(std::min(count, kMostDifferences));
  co_await trials.oracle.ask(std::move(lacking));
  co_return count;
}

}  // namespace

// A trial may have failed through a mistake that was in the guess already. Parts of its word would show that.
Task<> test_guess(Check check, Trials& trials, Shrinker& shrinker) {
  Words suspects = std::exchange(trials.suspects, {});
  put_in_order(suspects);
  for (const Word& word : suspects | std::views::take(kMostSuspects)) co_await shrinker.shrink(word, false);

  Words words = co_await draw(trials.guess(), trials);
  const Words novel = trials.novelty.pick(words, check == Check::thorough ? kMostChecks : kQuickChecks);
  words.resize(check == Check::thorough ? per_slot(trials.guess(), kChecksPerSlot, kMostChecks) : 0);
  words.insert(words.end(), novel.begin(), novel.end());
  co_await trials.oracle.ask(std::move(words));
}

Task<std::optional<Word>> wrong_word(Trials& trials) {
  for (const Word& word : trials.oracle.transcript().facts().rejected) {
    if (trials.guess().generates(word) && co_await trials.counts_against(word, trials.guess()))
      co_return word;
    co_await trials.runtime.checkpoint();
  }
  co_return std::nullopt;
}

// Some member in the word's tree is to blame. The likeliest is the one that the fewest accepted words need.
Task<> repair(Word rejected, Trials& trials) {
  const Guess& guess = trials.guess();
  while (guess.generates(rejected)) {
    const Words accepted = trials.oracle.transcript().facts().accepted;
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

Task<> scout(Trials& trials) {
  Prober prober(trials.guess(), trials.shapes, trials.runtime.random.next());
  const int most = per_slot(trials.guess(), kScoutsPerSlot, kMostChecks);
  Words words;
  for (int drawn = 0; drawn < kDrawnPerScout * most && std::ssize(words) < most; ++drawn) {
    const Word word = prober.mutant();
    if (trials.novelty.is_familiar(word) && !trials.oracle.transcript().covers(word) &&
        !trials.guess().generates(word)) {
      words.push_back(word);
    }
    trials.runtime.spend(Prober::kWorkPerWord);
    co_await trials.runtime.checkpoint();
  }
  co_await trials.oracle.ask(std::move(words));
}

Task<bool> is_better_than(const Guess& other, Trials& trials) {
  const int gained = co_await count_lacking(trials.guess(), other, trials);
  const int lost = co_await count_lacking(other, trials.guess(), trials);
  if (gained != lost) co_return gained > lost;
  co_return size(readable(trials.guess(), trials.shapes)) < size(readable(other, trials.shapes));
}

}  // namespace covergram::query::program
