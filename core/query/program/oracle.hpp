// The teacher as the learner's coroutines see it: something to await.
#pragma once

#include <utility>

#include "language/short_words.hpp"
#include "query/program/sketch.hpp"
#include "query/transcript.hpp"
#include "steps/task.hpp"

namespace covergram::query::program {

class Oracle {
 public:
  explicit Oracle(const Transcript& transcript) : transcript_(transcript) {}

  // Pauses until the transcript covers the words. Those beyond the allowance stay unknown, as do very long
  // ones.
  Task<> ask(Words words) {
    put_in_order(words);
    while (true) {
      std::erase_if(words, [&](const Word& word) {
        return length(word) > kLongestWord || transcript_.covers(word) || accepts(word);
      });
      if (std::ssize(words) > left()) words.resize(std::max(0, left()));
      pending_ = words;
      if (words.empty()) co_return;
      co_await Pause{};
    }
  }
  // The batch that `ask` waits for.
  [[nodiscard]] const Words& pending() const { return pending_; }

  // An unknown word is neither, so nothing is built on it.
  [[nodiscard]] bool accepts(const Word& word) const {
    const auto label = transcript_.label(word);
    return label ? *label : trusted_ != nullptr && trusted_->generates(word);
  }
  [[nodiscard]] bool rejects(const Word& word) const { return transcript_.label(word) == false; }
  [[nodiscard]] const Transcript& transcript() const { return transcript_; }

  void allow(int questions) { allowed_ = questions; }
  [[nodiscard]] int asked() const { return static_cast<int>(transcript_.answers().size()); }
  [[nodiscard]] int left() const { return allowed_ - asked(); }

  // The words of this guess, if there is one, count as accepted and need no question.
  void trust(const Guess* guess) { trusted_ = guess; }

 private:
  const Transcript& transcript_;
  Words pending_;
  int allowed_ = 0;
  const Guess* trusted_ = nullptr;
};

}  // namespace covergram::query::program
