// Membership for any context-free grammar, by Earley's algorithm (1970).
//
// The items of a column that share a dotted rule are one bit set of origins, so the worst case is
// about n³/64. A dot skips nullable variables as it meets them (Aycock and Horspool, 2002). One symbol
// of lookahead keeps most right recursion linear. The columns of the last word are kept, so words
// that come in order share the work on their common prefixes.
#pragma once

#include <bit>
#include <cstdint>
#include <optional>
#include <span>
#include <vector>

#include "language/rule_trie.hpp"
#include "steps/runtime.hpp"

namespace covergram {

// It keeps no reference to the grammar.
class Parser {
 public:
  explicit Parser(const Grammar& grammar);

  // Both tell whether the grammar generates the word. Only `read` pauses.
  bool accepts(WordView word, Runtime& runtime);
  Task<bool> read(WordView word, Runtime& runtime);
  // Nothing if the deadline comes first.
  Task<std::optional<bool>> read_until(WordView word, Work deadline, Runtime& runtime);

  // The length of the last word's longest prefix that some word of the language begins with.
  [[nodiscard]] int viable_length() const { return static_cast<int>(columns_.size()) - 1; }

  // Visits, in order, places `from` such that the variable derives the last word's [from, to). Those
  // that any derivation of the whole word uses are among them.
  template <class Visit>
  void for_each_origin(Variable variable, int to, Visit visit) const {
    for (const Entry& entry : entries(to, derived_key(variable))) {
      for (int block = 0; block < entry.origins.blocks; ++block) {
        for (Bits bits = pool_[entry.origins.at + block]; bits != 0; bits &= bits - 1) {
          visit((entry.origins.first_block + block) * kBits + std::countr_zero(bits));
        }
      }
    }
    if (trie_.variables[variable].nullable) visit(to);
  }

  // Whether for_each_origin visits `from`.
  [[nodiscard]] bool derives(Variable variable, int from, int to) const;

 private:
  using Bits = std::uint64_t;
  static constexpr int kBits = 64;

  // The stretch of a bit set between its first and last bits, in the pool.
  struct Origins {
    int at = 0;
    int first_block = 0;
    int blocks = 0;
  };
  // What a finished column holds, sorted: items that move to `node` on the symbol `key`, and under
  // derived_key the variables that end here.
  struct Entry {
    int key;
    int node;
    Origins origins;
  };
  struct Column {
    Symbol next;  // The lookahead that it was built for.
    int entries_end;
    int pool_end;
  };
  // In the column being built: a node of the trie, or past those a variable that ends here.
  struct Item {
    int id;
    bool queued = false;
    Origins stored;
  };

  static constexpr int derived_key(Variable variable) { return kEndOfWord + 1 + variable; }
  [[nodiscard]] std::span<const Entry> entries(int column, int key) const;

  // Drops the columns that this word does not share with the last.
  void rewind(WordView word);
  [[nodiscard]] bool can_go_on() const;
  [[nodiscard]] bool has_accepted() const;
  void add_column(WordView word, Runtime& runtime);

  int open(int id);
  Bits* origins_of(int item) { return &scratch_[std::size_t{2} * item * width_]; }
  void merge(int id, const Bits* bits, int first_block, int blocks);
  void advance(int column, Symbol symbol);
  void complete(Lookahead next);
  void predict(Variable variable);
  void store(int item, int key, int node);
  void finish_column(Symbol next);

  RuleTrie trie_;
  std::vector<Column> columns_;
  std::vector<Entry> entries_;
  std::vector<Bits> pool_;

  std::vector<Item> items_;
  std::vector<int> item_of_;   // By id; -1 if absent.
  std::vector<Bits> scratch_;  // For each item its origins, then those already passed on.
  std::vector<Bits> fresh_;
  std::vector<int> queue_;
  int width_ = 0;
  Work work_ = 0;
};

}  // namespace covergram
