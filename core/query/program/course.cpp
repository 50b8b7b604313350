#include "query/program/course.hpp"

#include <algorithm>
#include <utility>

#include "query/program/explain.hpp"
#include "query/program/tidy.hpp"

namespace covergram::query::program {
namespace {

// One question in so many is kept for the last check.
constexpr int kReserve = 10;

constexpr int kMostAttempts = 3;
constexpr Work kWorkPerAttempt = 1'200'000'000;  // It doubles after each attempt that fails.
// An attempt that passes is the last if it took so many questions, or if its guess has so few slots.
constexpr int kManyQuestions = 5500;
constexpr int kFewSlots = 12;
constexpr int kMostForImprovement = 3500;
// For the first half of these the learner goes back to before its mistake. Then it only repairs.
constexpr int kMostSetbacks = 20;

// An accepted word that came up by the way is learned only if it adds little, and that is given up soon.
constexpr int kMostLeftovers = 12;
constexpr int kMostLeftoverGrowth = 16;
constexpr int kMostLeftoverFailures = 2;

}  // namespace

Course::Course(const Transcript& transcript, int most_questions, int symbols, std::uint64_t seed)
    : runtime(seed),
      oracle(transcript),
      most_questions_(most_questions),
      allowed_(most_questions),
      symbols_(symbols),
      shapes_(transcript.given(), symbols),
      tight_{.spelling = transcript.given().spelling} {
  for (const Word& word : transcript.given().rejected) trials_.forbid(word);
}

void Course::keep_reserve() { oracle.allow(allowed_ - allowed_ / kReserve); }

bool Course::has_examples() const {
  return std::ranges::all_of(examples_, [&](const Word& word) { return guess().generates(word); });
}

Task<bool> Course::learn() {
  examples_ = oracle.transcript().given().accepted;
  for (const Answer& answer : oracle.transcript().answers()) {
    if (answer.about == Answer::About::counterexample && answer.accepted == true)
      examples_.push_back(answer.word);
  }
  shown_ = {};
  keep_reserve();
  for (const Word& word : examples_) tight_.accepted.push_back(co_await shrinker_.squeeze(word));
  put_in_order(tight_.accepted);

  bool passed = co_await choose_among_attempts();
  if (passed) {
    trials_.deadline = runtime.spent() + kWorkPerAttempt;
    co_await cover_leftovers();
  }
  history_.clear();
  if (passed && co_await wrong_word(trials_)) passed = co_await settle(tight_.accepted);
  if (!passed) co_await finish();
  co_return passed;
}

// An early choice can lead astray, so later attempts take the same new parts in other orders. They ask
// nothing about the words of a guess that has passed.
Task<bool> Course::choose_among_attempts() {
  bool best_passed = false;
  for (int attempt = 0; attempt < kMostAttempts; ++attempt) {
    Words tight = std::exchange(seeds_, {});
    std::ranges::reverse(tight);
    if (attempt > 1) runtime.random.shuffle(tight);
    tight.insert(tight.end(), tight_.accepted.begin(), tight_.accepted.end());
    if (attempt > 0) trials_.assume({});
    trials_.reconsider(true);
    trials_.deadline = runtime.spent() + (kWorkPerAttempt << (best_passed ? 0 : attempt));
    history_.clear();

    const bool passed = co_await settle(tight);
    oracle.trust(nullptr);
    if (!best_ || (passed == best_passed ? co_await is_better_than(*best_, trials_) : passed)) {
      best_.emplace(guess());
      best_passed = passed;
    }
    const bool is_enough =
        attempt > 0 || oracle.asked() > kManyQuestions || std::ssize(best_->slots()) < kFewSlots;
    if ((best_passed && is_enough) || oracle.left() <= 2 * oracle.asked()) break;
    if (!best_passed) continue;
    oracle.trust(&*best_);
    allowed_ = std::min(most_questions_, oracle.asked() + kMostForImprovement);
    keep_reserve();
  }
  oracle.trust(nullptr);
  allowed_ = most_questions_;
  keep_reserve();
  trials_.assume(std::exchange(best_, std::nullopt)->sketch());
  co_return best_passed;
}

Task<bool> Course::settle(Words tight) {
  for (setbacks_ = 0; setbacks_ < kMostSetbacks && !trials_.is_spent(); ++setbacks_) {
    if (co_await cover_examples(tight) && !trials_.is_spent() && co_await finish()) co_return true;
  }
  co_return false;
}

// Optional spaces come last. They hide what is alike, and would have to be tried with each new form.
Task<bool> Course::cover_examples(const Words& tight) {
  shapes_ = Shapes(tight_, symbols_);
  if (!co_await cover(tight, &seeds_) || !co_await widen(Reach::far)) co_return false;
  co_await tidy(trials_, tight_.accepted, Tidying::prune);
  Sample both = tight_;
  both.accepted.insert(both.accepted.end(), examples_.begin(), examples_.end());
  shapes_ = Shapes(both, symbols_);
  if (!co_await widen(Reach::spaces)) co_return false;
  co_return has_examples() || (co_await cover(examples_, nullptr) && co_await widen(Reach::spaces));
}

Task<bool> Course::cover(Words words, Words* seeds) {
  for (const Word& word : words) {
    while (!trials_.is_spent() && !guess().generates(word)) {
      const Word seed = co_await learn_from(word);
      if (seeds != nullptr && !std::ranges::contains(*seeds, seed)) seeds->push_back(seed);
      if (!co_await passes(Check::quick)) co_return false;
    }
    co_await runtime.checkpoint();
  }
  co_return true;
}

Task<Word> Course::learn_from(Word word) {
  history_.push_back(guess().sketch());
  const Word seed = co_await shrinker_.shrink(std::move(word), true);
  co_await explain(seed, trials_);
  co_await generalise(trials_, Reach::likely);
  co_return seed;
}

Task<bool> Course::widen(Reach reach) {
  history_.push_back(guess().sketch());
  trials_.reconsider(false);
  co_await generalise(trials_, reach);
  co_return guess().sketch() == history_.back() || co_await passes(Check::quick);
}

Task<> Course::cover_leftovers() {
  const Sketch chosen = guess().sketch();
  co_await scout(trials_);
  int taken = 0;
  int failures = 0;
  for (const Word& word : oracle.transcript().facts().accepted) {
    co_await runtime.checkpoint();
    if (taken == kMostLeftovers || failures == kMostLeftoverFailures || trials_.is_spent()) break;
    if (guess().generates(word)) continue;
    const int most = size(readable(guess(), shapes_)) + kMostLeftoverGrowth;
    co_await learn_from(word);
    co_await test_guess(Check::quick, trials_, shrinker_);
    if (size(readable(guess(), shapes_)) <= most && has_examples() && !co_await wrong_word(trials_)) {
      ++taken;
    } else {
      ++failures;
      trials_.assume(history_.back());
    }
  }
  if (taken == 0) co_return;
  co_await tidy(trials_, oracle.transcript().facts().accepted, Tidying::shorten);
  co_await test_guess(Check::thorough, trials_, shrinker_);
  if (co_await wrong_word(trials_)) trials_.assume(chosen);
}

Task<bool> Course::finish() {
  co_await tidy(trials_, oracle.transcript().facts().accepted, Tidying::shorten);
  oracle.allow(allowed_);
  const bool passed = co_await passes(Check::thorough);
  keep_reserve();
  co_return passed;
}

// Going back gives a cleaner grammar than a repair does, but what is lost takes questions to learn again.
Task<bool> Course::passes(Check check) {
  co_await test_guess(check, trials_, shrinker_);
  bool passed = true;
  for (; const auto wrong = co_await wrong_word(trials_); passed = false) {
    const Word small = co_await shrinker_.shrink(*wrong, false);
    trials_.forbid(small);
    const bool goes_back = 2 * setbacks_ < kMostSetbacks && oracle.left() > oracle.asked();
    for (; goes_back && !history_.empty() && guess().generates(small); history_.pop_back()) {
      trials_.assume(history_.back());
    }
    co_await repair(small, trials_);
    trials_.reconsider(true);
  }
  co_return passed;
}

const Grammar& Course::result() {
  Sketch sketch = (best_ ? *best_ : guess()).sketch();
  if (sketch == shown_from_ && !shown_.rules.empty()) return shown_;
  shown_from_ = sketch;
  // Looking at the guess must not change what the learner does.
  Runtime uncounted;
  const Guess copy(sketch, uncounted);
  for (const Word& word : examples_) {
    if (!copy.generates(word)) sketch.add_word(word);
  }
  return shown_ = readable(Guess(std::move(sketch), uncounted), shapes_);
}

}  // namespace covergram::query::program
