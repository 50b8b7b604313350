// Derives a draft's words up to the depth to which the sample is complete, and stops at the first wrong one.
//
// Give each variable A its shortest context (x, z). Whatever word u it derives within its horizon makes
// x·u·z a word of the grammar, which must be in the lexicon; its position there identifies u. So a wrong
// draft is refuted by one failed lookup, and a sound one costs one lookup per way to apply a rule,
// whatever the alphabet. Each new word of a variable is combined once with the earlier ones, which
// needs no special case for empty right sides or cycles, and lets one more rule be tried for the price
// of the words that it adds.
//
// Shortest words and contexts are found here by plain iteration, with their hashes: for a dozen rules that
// is many times faster than the general algorithm of grammar/lengths.hpp.
#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <vector>

#include "search/draft/draft.hpp"
#include "search/evaluate/evaluation.hpp"
#include "search/evaluate/lexicon.hpp"
#include "steps/runtime.hpp"

namespace covergram {

// What surrounds a variable.
struct Context {
  Piece left;
  Piece right;

  [[nodiscard]] int length() const { return left.length + right.length; }
  [[nodiscard]] Piece around(Piece middle) const { return left + middle + right; }
};

class Slice {
 public:
  static constexpr int kMaxTolerance = 3;

  // Up to `tolerance` words outside the lexicon pass as forgotten.
  Slice(const Lexicon& lexicon, int tolerance, Runtime& runtime);

  // Nothing, if the draft is refuted. The calls below speak of the last draft that was not.
  std::optional<Evaluation> derive(const Draft& draft);

  // Whether the rule leaves every shortest word and context as it is, which try_rule needs.
  [[nodiscard]] bool keeps_horizons(Variable head, Cells body) const;
  // The evaluation with one more rule, which is then forgotten.
  std::optional<Evaluation> try_rule(Variable head, Cells body);

  // Moves a stretch of a rule into the last rule of `cut`, whose head is new and stands in that context.
  // That changes no word, so only the new variable's are derived. `mend` undoes it.
  void cut(const Draft& cut, int rule, const Context& context);
  void mend();

  [[nodiscard]] bool covers(int word) const { return owners_[cell(word, kStart)] != kNobody; }
  [[nodiscard]] const Context& context_of(Variable variable) const { return contexts_[variable]; }
  [[nodiscard]] Piece shortest(Cells body) const;

  // False if the word is sure to refute a draft that generates it.
  [[nodiscard]] bool tolerates(Piece word) const;
  // False if some word of the variable is sure to refute a draft that lets it stand there.
  [[nodiscard]] bool fits(Variable variable, const Context& context) const;

 private:
  static constexpr std::uint8_t kNobody = 0xff;
  static constexpr std::uint8_t kSeveral = Draft::kMaxRules;

  // A word of a variable, linked to the previous one of the same variable and length.
  struct Item {
    std::uint64_t hash;
    int previous;
    std::uint8_t length;
    std::uint8_t variable;
  };

  // A variable of a right side, and the terminals that follow it.
  struct Slot {
    Variable variable;
    Piece then;
  };

  struct Plan {
    Variable head;
    Piece opening;
    int first_slot;
    int end_slot;
    int least;  // The length of its shortest word.
    int slack;  // How much longer its words may be.
  };

  struct Change {
    int cell;
    std::uint8_t owner;
  };

  struct Tally {
    std::array<std::uint64_t, Draft::kMaxVariables> fingerprints;
    std::array<std::uint64_t, kMaxTolerance> surplus_words;
    Evaluation evaluation;
  };

  // A state to return to.
  struct Mark {
    std::size_t items = 0;
    std::size_t changes = 0;
    int rules = 0;
    int variables = 0;
    int slots = 0;
    Tally tally{};
  };

  static int cell(int word, Variable variable) { return (word * Draft::kMaxVariables) + variable; }

  void plan(int rule, Variable head, Cells body);
  bool add_rule(Variable head, Cells body);
  void measure(Plan& own) const;
  void find_shortest_words();
  void find_shortest_contexts();
  [[nodiscard]] Piece shortest(int from_slot, int to_slot) const;
  void activate(int rule);
  bool saturate();
  bool apply(int rule, int slot, Piece so_far, int slack);
  bool record(int rule, Piece word);
  int surplus_position(std::uint64_t hash);
  [[nodiscard]] Evaluation evaluation() const;
  [[nodiscard]] Mark mark() const;
  void roll_back(const Mark& mark);
  void clear();

  const Lexicon& lexicon_;
  int tolerance_;
  Runtime& runtime_;
  Work work_ = 0;

  int rules_ = 0;
  int variables_ = 0;
  int slots_used_ = 0;
  std::array<Plan, Draft::kMaxRules + 1> plans_{};
  std::array<Slot, 2 * Draft::kMaxSize> slots_{};
  std::array<Piece, Draft::kMaxVariables> shortest_{};
  std::array<Context, Draft::kMaxVariables> contexts_{};
  std::array<Bits, Draft::kMaxVariables> users_{};

  std::vector<Item> items_;
  std::size_t combined_ = 0;  // Items before this one are linked; the rest wait.
  int pinned_slot_ = -1;      // Stands for the item being combined, not for all of its variable's.
  Piece pinned_;
  std::array<Bits, Draft::kMaxVariables> lengths_{};
  std::array<std::array<int, kLongestSearched + 1>, Draft::kMaxVariables> latest_{};

  std::vector<std::uint8_t> owners_;  // By word and variable: the only rule that derives it.
  std::vector<Change> changes_;
  std::array<int, Draft::kMaxRules + 1> owned_{};
  Tally tally_{};

  Mark before_cut_;
  int cut_rule_ = 0;
  Plan uncut_plan_{};
};

}  // namespace covergram
