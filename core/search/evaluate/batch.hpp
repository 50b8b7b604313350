// Parses 128 words at once, one in each bit of a vector register.
//
// The chart holds, for a variable and two positions, the words in which it derives that span. Starts
// are taken from right to left, and the spans of one start from short to long, so that a span is pushed
// through the rules that can open with it only once. Empty entries are skipped by a mask of ends.
#pragma once

#include <array>
#include <cstdint>
#include <span>
#include <vector>

#include "search/draft/bits.hpp"
#include "search/draft/draft.hpp"
#include "steps/runtime.hpp"

namespace covergram {

using Lanes = std::uint64_t __attribute__((vector_size(16)));
inline constexpr int kLanes = 128;

inline bool any(Lanes lanes) { return (lanes[0] | lanes[1]) != 0; }
inline bool has(Lanes lanes, int lane) { return has(lanes[lane / 64], lane % 64); }
inline int count(Lanes lanes) { return std::popcount(lanes[0]) + std::popcount(lanes[1]); }
inline void insert(Lanes& lanes, int lane) { lanes[lane / 64] |= bit(lane % 64); }

// Up to kLanes words, none longer than kLongestSearched.
class Batch {
 public:
  void add(WordView word);

  [[nodiscard]] int size() const { return size_; }
  [[nodiscard]] int longest() const { return longest_; }
  [[nodiscard]] Lanes of_length(int length) const { return of_length_[length]; }
  // By position, the words that have the terminal there.
  [[nodiscard]] const Lanes* with(Symbol terminal) const;

 private:
  using Row = std::array<Lanes, kLongestSearched + 1>;

  std::vector<Row> rows_{1};  // The first is for the terminals that do not occur.
  std::vector<int> row_of_;
  Row of_length_{};
  int size_ = 0;
  int longest_ = 0;
};

class BatchParser {
 public:
  explicit BatchParser(Runtime& runtime) : runtime_(runtime) {}

  // The draft must stay as it is while its batches are parsed.
  void load(const Draft& draft);
  // The words that the draft generates.
  Lanes parse(const Batch& batch);

  // Over the batches since load: the rules that derived a span first, and a hash of the variables' spans.
  [[nodiscard]] Bits needed() const { return needed_; }
  [[nodiscard]] std::uint64_t fingerprint() const;

 private:
  // A symbol that has only nullable variables before it, and the rest of its rule.
  struct Opening {
    int rule;
    Cell symbol;
    Cells rest;
  };

  struct Row {
    Bits ends;
    std::array<Lanes, kLongestSearched + 1> lanes;
  };

  void parse_from(int start);
  void finish(const Opening& opening, int start, int position, Lanes lanes);
  void advance(const Row& from, Cell symbol, Row& to);
  Lanes* spans(Variable variable, int start) { return &chart_[((variable * stride_) + start) * stride_]; }

  Runtime& runtime_;
  Work work_ = 0;
  const Draft* draft_ = nullptr;
  const Batch* batch_ = nullptr;
  Bits nullable_ = 0;
  Bits needed_ = 0;
  std::vector<Opening> by_terminal_;
  std::array<std::vector<Opening>, Draft::kMaxVariables> by_variable_;

  int stride_ = 0;
  std::vector<Lanes> chart_;  // An entry means something only if its end is in ends_.
  std::array<std::array<Bits, kLongestSearched + 1>, Draft::kMaxVariables> ends_{};
  std::array<Bits, kLongestSearched + 1> waiting_{};  // By end, the variables with news.
  Bits waiting_ends_ = 0;
  std::array<std::uint64_t, Draft::kMaxVariables> fingerprints_{};
  std::array<Row, 2> rows_{};
};

}  // namespace covergram
