#include "query/program/learner.hpp"

#include <algorithm>
#include <cassert>

#include "grammar/lengths.hpp"
#include "query/program/explain.hpp"
#include "query/program/generalise.hpp"
#include "query/program/probes.hpp"
#include "query/program/repair.hpp"
#include "query/program/shrink.hpp"
#include "query/program/tidy.hpp"

namespace covergram::query {
namespace {

constexpr int kMostRounds = 8;
// Of the accepted words that came up in failed trials, so many are learned in a round.
constexpr int kMostLeftovers = 12;
constexpr int kChecksPerSlot = 6;
constexpr int kMostChecks = 300;
// The share of the questions that is kept for checking.
constexpr int kReserve = 10;

}  // namespace

using namespace program;

class ProgramLearner::Run {
 public:
  Run(const Transcript& transcript, int most_questions, int symbols, std::uint64_t seed)
      : runtime(seed),
        oracle(transcript),
        shapes_(transcript.given(), symbols),
        task(learn(most_questions)) {}

  [[nodiscard]] Grammar result() const {
    Sketch sketch = trials_.guess().sketch();
    for (const Word& word : examples()) {
      if (!trials_.guess().generates(word)) sketch.add_word(word);
    }
    Runtime uncounted;
    return readable(Guess(std::move(sketch), uncounted), shapes_);
  }

  Runtime runtime;
  Oracle oracle;
  bool cut_short = false;

 private:
  [[nodiscard]] const Words& examples() const { return oracle.transcript().given().accepted; }

  Task<> learn(int most_questions) {
    for (const Word& word : oracle.transcript().given().rejected) trials_.forbid(word);
    for (int round = 0; round < kMostRounds; ++round) {
      oracle.allow(most_questions - most_questions / kReserve);
      co_await cover(examples(), kNever);
      trials_.reconsider(false);
      co_await generalise(trials_, Reach::far);
      co_await cover(oracle.transcript().facts().accepted, kMostLeftovers);
      co_await generalise(trials_, Reach::far);
      cut_short = oracle.left() <= 0;
      oracle.allow(most_questions);
      co_await tidy(trials_, oracle.transcript().facts().accepted);
      if (co_await passes_check()) break;
    }
  }

  // Learns from so many of the words that the guess lacks.
  Task<> cover(Words words, int most) {
    for (const Word& word : words) {
      while (!trials_.guess().generates(word) && most-- > 0) {
        const Word small = co_await shrinker_.shrink(word, true);
        co_await explain(small, trials_);
        co_await generalise(trials_, Reach::likely);
      }
      co_await runtime.checkpoint();
    }
  }

  // Afterwards the guess generates no rejected word.
  Task<bool> passes_check() {
    const Guess& guess = trials_.guess();
    Prober prober(guess, shapes_, runtime.random.next());
    Words words(std::min<int>(kMostChecks, kChecksPerSlot * guess.slots().size()));
    for (Word& word : words) word = prober.any();
    co_await oracle.ask(std::move(words));
    const Sample facts = oracle.transcript().facts();
    bool passed = true;
    for (const Word& word : facts.rejected) {
      co_await runtime.checkpoint();
      if (!guess.generates(word)) continue;
      const Word small = co_await shrinker_.shrink(word, false);
      co_await repair(small, facts.accepted, trials_);
      co_await repair(word, facts.accepted, trials_);
      passed = false;
    }
    co_return passed;
  }

  Shapes shapes_;
  Trials trials_{oracle, shapes_, runtime};
  Shrinker shrinker_{trials_};

 public:
  Task<> task;
};

ProgramLearner::ProgramLearner(int most_questions, int symbols, std::uint64_t seed)
    : most_questions_(most_questions), symbols_(symbols), seed_(seed) {}

ProgramLearner::~ProgramLearner() = default;

// The run is one long coroutine, which outlives each call's runtime and so has its own.
Task<Prompt> ProgramLearner::advance(const Transcript& transcript, Runtime& runtime) {
  if (!run_) run_ = std::make_unique<Run>(transcript, most_questions_, symbols_, seed_);
  while (true) {
    const Work before = run_->runtime.spent();
    const bool ended = run_->task.step();
    runtime.spend(run_->runtime.spent() - before);
    if (ended) co_return Prompt{run_->cut_short ? Prompt::Wants::limit : Prompt::Wants::settled};
    if (!run_->oracle.pending().empty()) co_return Prompt{Prompt::Wants::member, run_->oracle.pending()};
    co_await Pause{};
  }
}

Grammar ProgramLearner::guess() const {
  assert(run_);
  return run_->result();
}

}  // namespace covergram::query
