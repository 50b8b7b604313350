// A grammar's words, one length after another: Wieczorek's ζ (section 5.3), for any grammar.
//
// Rules are cut into products of two parts. An agenda joins the parts' sets in order of length plus
// shortest context, so a set is built only when a word of the wanted length contains its words, and
// lengths without words cost nothing. Empty right sides and cycles just offer a set again until it
// stops growing.
#pragma once

#include <queue>
#include <tuple>
#include <vector>

#include "grammar/grammar.hpp"
#include "language/word_sets.hpp"

namespace covergram {

struct SliceBounds {
  int depth = 0;
  // Keeps only the alphabetically first words of each length. Those of a union or a product come from
  // the first words of its parts, so the cost is then polynomial whatever the language.
  int most_words = WordSets::kUnlimited;
};

// The grammar, the sets and the runtime must outlive it.
class Slices {
 public:
  Slices(const Grammar& grammar, SliceBounds bounds, WordSets& sets, Runtime& runtime);

  // The words of one length. Each call must ask for a longer one than the call before.
  Task<WordSet> words_of_length(int wanted);
  // Whether no words are left up to the depth, after those last asked for.
  [[nodiscard]] bool ended() const { return agenda_.empty(); }

 private:
  struct Slice {
    int length;
    WordSet words;
  };
  // That a part, followed or preceded by `partner`, makes `whole`.
  struct Use {
    int whole;
    int partner;
    bool is_left;
  };
  // A variable, a run of terminals, or the tail of a right side.
  struct Part {
    int context;
    std::vector<Slice> slices;  // By length.
    std::vector<Use> uses;
  };
  struct Offer {
    int level;  // The length plus the part's context.
    int length;
    int part;
    WordSet left;
    WordSet right;

    // Tails come before their variables, and the start last. The sets make the order total.
    bool operator<(const Offer& other) const {
      return std::tie(other.level, other.length, part, left, right) <
             std::tie(level, length, other.part, other.left, other.right);
    }
  };

  void add(const Rule& rule);
  int add_part(int context);
  void offer(int part, Slice left, Slice right);
  void grow(int part, Slice slice);

  const Grammar& grammar_;
  SliceBounds bounds_;
  WordSets& sets_;
  Runtime& runtime_;
  std::vector<int> shortest_;
  std::vector<Part> parts_;
  std::size_t rules_added_ = 0;
  std::priority_queue<Offer> agenda_;
};

}  // namespace covergram
