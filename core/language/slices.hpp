// A grammar's words, one length after another: Wieczorek's ζ (section 5.3), for any grammar.
//
// Rules are cut into products of two parts. An agenda joins the parts' sets in order of length plus
// shortest context, so a set is built only when a word of the wanted length contains its words, and
// lengths without words cost nothing. With empty right sides and cycles a set may grow several times.
// Each time only the newcomers are passed on, so two words are never joined twice in the same way.
#pragma once

#include <optional>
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
  // For a grammar with at most two symbols in a right side, and with all words kept.
  bool watch_for_overlap = false;
};

// A word that a variable derives in two ways.
struct Overlap {
  Variable variable;
  Word word;
};

// The grammar, the sets and the runtime must outlive it.
class Slices {
 public:
  Slices(const Grammar& grammar, SliceBounds bounds, WordSets& sets, Runtime& runtime);

  // The words of one length. Each call must ask for a longer one than the call before.
  Task<WordSet> words_of_length(int wanted);
  // Whether no words are left up to the depth, after those last asked for.
  [[nodiscard]] bool ended() const { return agenda_.empty() && rules_added_ == grammar_.rules.size(); }
  // The first one met. In a shortest context it is no longer than the length last asked for.
  [[nodiscard]] const std::optional<Overlap>& overlap() const { return overlap_; }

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
  WordSet unite(int part, WordSet left, WordSet right);
  void grow(int part, Slice slice);

  const Grammar& grammar_;
  SliceBounds bounds_;
  WordSets& sets_;
  Runtime& runtime_;
  std::vector<int> shortest_;
  std::vector<Part> parts_;
  std::size_t rules_added_ = 0;
  std::priority_queue<Offer> agenda_;
  std::optional<Overlap> overlap_;
  int last_wanted_ = -1;
};

}  // namespace covergram
