// Picks, from many words of a guess, the few that are most worth a question.
//
// A wrong word usually has two or three tokens in a row that no accepted word has, such as `.-` or `--`.
// Drawing words costs no questions, so it pays to draw many and ask about those.
#pragma once

#include <cstdint>

#include "query/program/shapes.hpp"
#include "query/transcript.hpp"

namespace covergram::query::program {

class Novelty {
 public:
  Novelty(const Transcript& transcript, const Shapes& shapes) : transcript_(transcript), shapes_(shapes) {}

  // Up to `most` words, each with a short run of tokens that is in no accepted word and in none before it.
  Words pick(Words words, int most);

  // Whether every short run of its tokens is in some accepted word.
  bool is_familiar(const Word& word);

 private:
  void note_answers();
  [[nodiscard]] std::vector<std::uint64_t> runs(const Word& word, int tokens) const;

  const Transcript& transcript_;
  const Shapes& shapes_;
  std::size_t noted_ = 0;
  Set<std::uint64_t> seen_;
};

}  // namespace covergram::query::program
