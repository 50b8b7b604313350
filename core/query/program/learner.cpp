#include "query/program/learner.hpp"

#include <algorithm>
#include <cassert>
#include <ranges>

#include "query/program/explain.hpp"
#include "query/program/generalise.hpp"
#include "query/program/probes.hpp"
#include "query/program/repair.hpp"
#include "query/program/shrink.hpp"
#include "query/program/tidy.hpp"

namespace covergram::query {
namespace {

constexpr int kMostRounds = 20;
constexpr int kMostSteps = 400;
constexpr Work kMostWork = 8'000'000'000;
constexpr int kMostCounterexamples = 20;
// One question in so many is kept for the last check.
constexpr int kReserve = 10;

// An accepted word from a failed trial is learned only if it adds little, and this is given up soon.
constexpr int kMostLeftovers = 12;
constexpr int kMostLeftoverGrowth = 16;
constexpr int kMostLeftoverFailures = 2;

constexpr int kMostSuspects = 2;
constexpr int kDrawnPerSlot = 30;
constexpr int kMostDrawn = 1000;
constexpr int kQuickChecks = 16;
constexpr int kChecksPerSlot = 3;
constexpr int kMostChecks = 200;

}  // namespace

using namespace program;

class ProgramLearner::Run {
 public:
  Run(const Transcript& transcript, int most_questions, int symbols, std::uint64_t seed)
      : runtime(seed),
        oracle(transcript),
        most_questions_(most_questions),
        symbols_(symbols),
        shapes_(transcript.given(), symbols) {}

  Task<> learn() {
    for (const Word& word : oracle.transcript().given().rejected) trials_.forbid(word);
    examples_ = oracle.transcript().given().accepted;
    for (const Answer& answer : oracle.transcript().answers()) {
      if (answer.about == Answer::About::counterexample && answer.accepted == true)
        examples_.push_back(answer.word);
    }
    shown_ = {};
    keep_reserve();
    tight_ = {.spelling = oracle.transcript().given().spelling};
    for (const Word& word : examples_) tight_.accepted.push_back(co_await shrinker_.squeeze(word));
    put_in_order(tight_.accepted);

    bool passed = false;
    for (rounds_ = 0; !passed && rounds_ < kMostRounds && !is_spent(); ++rounds_) {
      passed = co_await cover_examples() && co_await finish();
    }
    if (passed && co_await cover_leftovers()) passed = false;
    rounds_ = kMostRounds;
    if (!passed) co_await finish();
    cut_short = is_spent() ||
                !std::ranges::all_of(examples_, [&](const Word& word) { return guess().generates(word); });
  }

  const Grammar& result() {
    if (shown_from_ == guess().sketch() && !shown_.rules.empty()) return shown_;
    Sketch sketch = shown_from_ = guess().sketch();
    // Looking at the guess must not change what the run does.
    Runtime uncounted;
    const Guess copy(sketch, uncounted);
    for (const Word& word : examples_) {
      if (!copy.generates(word)) sketch.add_word(word);
    }
    return shown_ = readable(Guess(std::move(sketch), uncounted), shapes_);
  }

  Runtime runtime;
  Oracle oracle;
  bool cut_short = false;

 private:
  [[nodiscard]] const Guess& guess() const { return trials_.guess(); }
  void keep_reserve() { oracle.allow(most_questions_ - most_questions_ / kReserve); }
  [[nodiscard]] bool is_spent() const { return oracle.left() <= 0 || runtime.spent() > kMostWork; }

  // Optional spaces come last. They hide what is alike, and would have to be tried with each new form.
  // This and the next two end early, with false, if they find a mistake.
  Task<bool> cover_examples() {
    shapes_ = Shapes(tight_, symbols_);
    if (!co_await cover(tight_.accepted) || !co_await widen(Reach::far)) co_return false;
    co_await tidy(trials_, tight_.accepted, Tidying::prune);
    Sample both = tight_;
    both.accepted.insert(both.accepted.end(), examples_.begin(), examples_.end());
    shapes_ = Shapes(both, symbols_);
    if (!co_await widen(Reach::spaces)) co_return false;
    const int before = steps_;
    co_return co_await cover(examples_) && (steps_ == before || co_await widen(Reach::spaces));
  }

  Task<bool> cover(Words words) {
    for (const Word& word : words) {
      while (!is_spent() && steps_ < kMostSteps && !guess().generates(word)) {
        co_await take_step(word);
        if (!co_await passes_check(false)) co_return false;
      }
      co_await runtime.checkpoint();
    }
    co_return true;
  }

  Task<bool> widen(Reach reach) {
    if (is_spent()) co_return true;
    history_.push_back(guess().sketch());
    trials_.reconsider(false);
    co_await generalise(trials_, reach);
    co_return guess().sketch() == history_.back() || co_await passes_check(false);
  }

  Task<> take_step(Word word) {
    ++steps_;
    history_.push_back(guess().sketch());
    const Word small = co_await shrinker_.shrink(std::move(word), true);
    co_await explain(small, trials_);
    co_await generalise(trials_, Reach::likely);
  }

  // True if the guess has changed.
  Task<bool> cover_leftovers() {
    int taken = 0;
    int failures = 0;
    for (const Word& word : oracle.transcript().facts().accepted) {
      co_await runtime.checkpoint();
      if (taken == kMostLeftovers || failures == kMostLeftoverFailures || is_spent()) break;
      if (guess().generates(word)) continue;
      Sketch before = guess().sketch();
      const int most = size(readable(guess(), shapes_)) + kMostLeftoverGrowth;
      co_await take_step(word);
      co_await ask_about_guess(false);
      const auto stays = [&](const Word& example) { return guess().generates(example); };
      if (size(readable(guess(), shapes_)) <= most && std::ranges::all_of(examples_, stays) &&
          !co_await wrong_word()) {
        ++taken;
      } else {
        ++failures;
        trials_.assume(std::move(before));
      }
    }
    co_return taken + failures > 0;
  }

  Task<bool> finish() {
    if (runtime.spent() <= kMostWork)
      co_await tidy(trials_, oracle.transcript().facts().accepted, Tidying::shorten);
    oracle.allow(most_questions_);
    const bool passed = co_await passes_check(true);
    keep_reserve();
    co_return passed;
  }

  // A trial may have failed through a mistake that was in the guess already. Parts of its word would show it.
  Task<> ask_about_guess(bool thoroughly) {
    Words suspects = std::exchange(trials_.suspects, {});
    put_in_order(suspects);
    for (const Word& word : suspects | std::views::take(kMostSuspects))
      co_await shrinker_.shrink(word, false);

    Prober prober(guess(), shapes_, runtime.random.next());
    const int slots = static_cast<int>(guess().slots().size());
    Words words(std::min(kMostDrawn, kDrawnPerSlot * slots));
    for (Word& word : words) {
      word = prober.any();
      co_await runtime.checkpoint();
    }
    co_await oracle.ask(trials_.novelty.pick(words, thoroughly ? kMostChecks : kQuickChecks));
    words.resize(thoroughly ? std::min(kMostChecks, kChecksPerSlot * slots) : 0);
    co_await oracle.ask(std::move(words));
  }

  Task<std::optional<Word>> wrong_word() {
    for (const Word& word : oracle.transcript().facts().rejected) {
      if (guess().generates(word)) co_return word;
      co_await runtime.checkpoint();
    }
    co_return std::nullopt;
  }

  // Afterwards the guess generates no rejected word. Going back gives the cleaner grammar, but takes
  // questions.
  Task<bool> passes_check(bool thoroughly) {
    co_await ask_about_guess(thoroughly);
    bool passed = true;
    for (; const auto wrong = co_await wrong_word(); passed = false) {
      const Word small = co_await shrinker_.shrink(*wrong, false);
      trials_.forbid(small);
      const bool can_go_back =
          rounds_ < kMostRounds / 2 && 2 * runtime.spent() < kMostWork && 2 * oracle.left() > most_questions_;
      for (; can_go_back && !history_.empty() && guess().generates(small); history_.pop_back())
        trials_.assume(history_.back());
      co_await repair(small, oracle.transcript().facts().accepted, trials_);
      trials_.reconsider(true);
    }
    co_return passed;
  }

  int most_questions_;
  int symbols_;
  Shapes shapes_;
  Trials trials_{oracle, shapes_, runtime};
  Shrinker shrinker_{trials_};
  Words examples_;
  Sample tight_;  // The examples without their needless spaces.
  std::vector<Sketch> history_;
  int rounds_ = 0;
  int steps_ = 0;
  Sketch shown_from_;
  Grammar shown_;
};

ProgramLearner::ProgramLearner(int most_questions, int symbols, std::uint64_t seed, bool may_ask_equivalence)
    : most_questions_(most_questions),
      symbols_(symbols),
      seed_(seed),
      may_ask_equivalence_(may_ask_equivalence) {}

ProgramLearner::~ProgramLearner() = default;

// Learning is one long task, which outlives each call's runtime and so has its own.
Task<Prompt> ProgramLearner::advance(const Transcript& transcript, Runtime& runtime) {
  using Wants = Prompt::Wants;
  if (!run_) {
    run_ = std::make_unique<Run>(transcript, most_questions_, symbols_, seed_);
    task_ = run_->learn();
  } else if (!task_) {
    if (transcript.answers().back().about == Answer::About::unsure) co_return Prompt{Wants::settled};
    task_ = run_->learn();
  }
  for (bool ended = false; !ended; co_await Pause{}) {
    const Work before = run_->runtime.spent();
    ended = task_->step();
    runtime.spend(run_->runtime.spent() - before);
    if (!run_->oracle.pending().empty()) co_return Prompt{Wants::member, run_->oracle.pending()};
  }
  task_.reset();
  if (run_->cut_short || counterexamples_++ == kMostCounterexamples) co_return Prompt{Wants::limit};
  co_return Prompt{may_ask_equivalence_ ? Wants::equivalent : Wants::settled};
}

Grammar ProgramLearner::guess() const {
  assert(run_);
  return run_->result();
}

}  // namespace covergram::query
