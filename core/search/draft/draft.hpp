// A small grammar in one flat block, which the search copies and edits a million times a second.
//
// The cells hold each rule as its head followed by its right side, so their number is the size.
#pragma once

#include <array>
#include <cstdint>
#include <initializer_list>
#include <optional>
#include <span>
#include <vector>

#include "grammar/grammar.hpp"

namespace covergram {

using Cell = std::int16_t;  // A Symbol.
using Cells = std::span<const Cell>;

constexpr Cell cell_of(Variable variable) { return static_cast<Cell>(symbol_of(variable)); }

// The longest word that the search works on directly: its positions fit one set of Bits.
inline constexpr int kLongestSearched = 63;

// The symbols of a right side from one place up to another.
struct Stretch {
  int rule;
  int from;
  int to;
};

class Draft {
 public:
  static constexpr int kMaxSize = 216;
  static constexpr int kMaxRules = 63;
  static constexpr int kMaxVariables = 24;

  // Nothing, if the grammar is too large.
  static std::optional<Draft> of(const Grammar& grammar);
  [[nodiscard]] Grammar grammar() const;

  [[nodiscard]] int size() const { return starts_[rules_]; }
  [[nodiscard]] int rules() const { return rules_; }
  [[nodiscard]] int variables() const { return variables_; }
  // Set once an edit did not fit. Such a draft means nothing.
  [[nodiscard]] bool overflowed() const { return overflowed_; }

  [[nodiscard]] Variable head(int rule) const { return cells_[starts_[rule]]; }
  [[nodiscard]] Cells body(int rule) const {
    return {cells_.data() + starts_[rule] + 1, cells_.data() + starts_[rule + 1]};
  }

  [[nodiscard]] Cells symbols(const Stretch& stretch) const {
    return body(stretch.rule).subspan(stretch.from, stretch.to - stretch.from);
  }

  // The same for the same rules in any order.
  [[nodiscard]] std::uint64_t hash() const;

  Variable new_variable();
  // Appends a rule whose right side is the parts in a row. They may not lie in this draft.
  void add(Variable head, std::initializer_list<Cells> parts);
  void erase(int rule);
  [[nodiscard]] Draft without(int rule) const;
  // With a variable in place of the stretch. The rules keep their positions.
  [[nodiscard]] Draft with(Variable variable, const Stretch& stretch) const;
  // Exchanges the names of two variables.
  void swap(Variable first, Variable second);
  // Replaces a variable, not the start, by another. The last variable takes over the free number.
  void merge(Variable gone, Variable kept);

 private:
  template <class Renaming>
  void rename(Renaming renaming);

  std::array<Cell, kMaxSize> cells_{};
  std::array<std::uint8_t, kMaxRules + 1> starts_{};
  std::uint8_t rules_ = 0;
  std::uint8_t variables_ = 1;
  bool overflowed_ = false;
};

}  // namespace covergram
