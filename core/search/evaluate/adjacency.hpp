// Which symbols stand next to each other in the examples, and which begin and end them.
//
// People choose examples that show every way in which symbols meet. So a grammar that lets two symbols meet
// where no example does, as `ba` among words like `aabbcc`, is seldom the one that they mean.
#pragma once

#include <array>
#include <vector>

#include "language/sample.hpp"
#include "search/draft/bits.hpp"
#include "search/draft/draft.hpp"

namespace covergram {

class Adjacency {
 public:
  // Only the first 63 symbols are told apart. The others count as the last of those.
  void add(const Words& examples);
  // These may repeat, whatever the examples show.
  void exempt(WordView symbols);

  // Of the pairs that the draft's words have and the examples lack: how often the examples would show one, if
  // their symbols were in random order. Rare symbols may have missed each other by chance.
  [[nodiscard]] double new_pairs(const Draft& draft) const;

  // Of the symbols that no example has twice, and that the draft's words may: in how many examples the
  // commonest stands, less one. A sign or an @ that recursion could repeat is seldom meant to be repeated.
  // The others are not added, since one recursive rule repeats all its keywords at once.
  [[nodiscard]] int new_repeats(const Draft& draft) const;

  // For each length, the number of strings with no new pair.
  [[nodiscard]] std::vector<double> count_strings(int longest) const;
  // The shortest of those strings that the sample does not label: whole lengths, up to so many in all.
  // `depth` becomes the last length that is complete.
  [[nodiscard]] Words unlabelled_strings(const Sample& sample, int most, int& depth) const;

 private:
  // Stands before and after each word.
  static constexpr int kEdge = 63;

  [[nodiscard]] int place_of(Symbol terminal) const;

  Word alphabet_;
  std::vector<int> places_;  // By terminal.
  std::array<Bits, kEdge + 1> followers_{};
  std::array<double, kEdge + 1> occurrences_{};
  double all_pairs_ = 0;
  Bits repeated_ = 0;
};

}  // namespace covergram
