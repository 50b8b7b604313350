// What a teacher has said, in order, and what that tells of each word.
//
// An answer is a fact about the language and stands without its question. Learners look here before
// they ask, so no question comes twice, and they make what they can of facts that they never asked for.
#pragma once

#include <optional>
#include <vector>

#include "grammar/hash.hpp"
#include "language/sample.hpp"

namespace covergram::query {

struct Answer {
  enum class About {
    member,          // Whether the word is in the language. No label is "don't know".
    counterexample,  // The guess is wrong about the word.
    confirmed,       // The guess is right.
    unsure,          // The teacher cannot judge the guess.
  };

  About about = About::member;
  Word word;
  std::optional<bool> accepted;
  std::optional<int> compared;  // The length up to which a grammar compared the guess that it confirms.

  friend bool operator==(const Answer&, const Answer&) = default;
};

// The position of what was known before the first answer.
inline constexpr int kGiven = -1;

struct Contradiction {
  Word word;
  bool accepted = false;  // According to the earlier of the two.
  int earlier = kGiven;
  int later = 0;
};

class Transcript {
 public:
  explicit Transcript(Sample given);

  // Refuses an answer that contradicts what is known.
  std::optional<Contradiction> add(const Answer& answer);
  void keep_first(int count);

  [[nodiscard]] const std::vector<Answer>& answers() const { return answers_; }
  [[nodiscard]] const Sample& given() const { return given_; }
  // The given words together with every labelled answer.
  [[nodiscard]] Sample facts() const;

  [[nodiscard]] std::optional<bool> label(const Word& word) const;
  // Whether asking would be asking again. "Don't know" counts.
  [[nodiscard]] bool covers(const Word& word) const;
  // The answer that labelled the word first, or kGiven.
  [[nodiscard]] int source(const Word& word) const;

 private:
  Sample given_;
  std::vector<Answer> answers_;
  Map<Word, int> sources_;  // For the words that `given_` does not label.
};

}  // namespace covergram::query
