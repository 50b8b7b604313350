// Evaluates a draft on the words that are labelled one by one, beyond the depth of a complete sample.
#pragma once

#include <vector>

#include "search/evaluate/batch.hpp"
#include "search/evaluate/estimator.hpp"
#include "search/evaluate/evaluation.hpp"

namespace covergram {

struct Example {
  // Probes may be generated or not, and are counted for the estimator.
  enum class Kind { accepted, rejected, probe };

  Word word;
  Kind kind;
  int weight = 0;
};

class Examples {
 public:
  Examples(std::vector<Example> examples, Tolerance tolerance, Runtime& runtime);

  [[nodiscard]] bool empty() const { return examples_.empty(); }

  // Adds its findings to the evaluation. False if the draft generates more rejected words than are tolerated.
  bool evaluate(const Draft& draft, Evaluation& evaluation);

  // These speak of the last draft that passed. The accepted words that it lacks come shortest first.
  [[nodiscard]] std::vector<WordView> uncovered() const;
  [[nodiscard]] Generated generated() const;
  // What it pays for the symmetries that its words here lack. It is taken to have a word that is not here if
  // that is longer than `known`.
  [[nodiscard]] int asymmetry_cost(const Symmetries& symmetries, int known, Runtime& runtime) const;

 private:
  struct Group {
    Batch batch;
    Lanes accepted{};
    Lanes rejected{};
    Lanes probes{};
    Lanes generated{};
  };

  // Visits the examples in the lanes that `chosen` gives for each group.
  template <class Choose, class Visit>
  void for_each(Choose chosen, Visit visit) const;

  std::vector<Example> examples_;  // By length, so that each batch has a small chart.
  std::vector<Group> groups_;
  BatchParser parser_;
  int most_contradicted_;
};

}  // namespace covergram
