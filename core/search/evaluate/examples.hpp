// Judges a draft on the words that are labelled one by one, beyond the depth of a complete sample.
#pragma once

#include <array>
#include <optional>
#include <span>
#include <vector>

#include "search/evaluate/batch.hpp"
#include "search/evaluate/evaluation.hpp"

namespace covergram {

struct Example {
  // Noise may be generated or not. With it, the start's spans count toward the merit: see
  // moves/fragments.hpp.
  enum class Kind { accepted, rejected, noise };

  Word word;
  Kind kind;
  int weight = 0;
};

class Examples {
 public:
  Examples(std::vector<Example> examples, Runtime& runtime);

  [[nodiscard]] bool empty() const { return examples_.empty(); }

  // Adds its findings to the verdict. False if the draft generates a rejected word.
  bool evaluate(const Draft& draft, Evaluation& evaluation);

  // The accepted words that the last draft judged does not generate, shortest first.
  [[nodiscard]] std::vector<WordView> uncovered() const;

 private:
  struct Group {
    Batch batch;
    Lanes accepted{};
    Lanes rejected{};
    Lanes noise{};
    Lanes generated{};
  };

  std::vector<Example> examples_;  // By length, so that each batch has a small chart.
  std::vector<Group> groups_;
  BatchParser parser_;
  bool has_noise_ = false;
};

}  // namespace covergram
