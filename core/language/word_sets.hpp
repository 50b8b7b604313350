// Sets of words of one length, held as the states of one minimal acyclic automaton.
//
// Equal sets are the same state, so comparing two is comparing numbers, and a set of millions of words
// is often a few hundred states. Union and concatenation recurse on the states and cache their
// results, as the operations on binary decision diagrams do (Bryant, 1986).
#pragma once

#include <cstdint>
#include <limits>
#include <span>
#include <vector>

#include "grammar/hash.hpp"
#include "grammar/word.hpp"
#include "steps/runtime.hpp"

namespace covergram {

enum class WordSet : std::uint32_t { nothing, empty_word };

class WordSets {
 public:
  static constexpr int kUnlimited = std::numeric_limits<int>::max();
  // With their tables these take about 400 MB.
  static constexpr int kMostStates = 8'000'000;

  explicit WordSets(Runtime& runtime, int most_states = kMostStates);
  WordSets(const WordSets&) = delete;
  WordSets& operator=(const WordSets&) = delete;

  // Results made once the states are used up, or past the deadline, mean nothing. Earlier ones stay valid.
  [[nodiscard]] bool exhausted() const {
    return std::ssize(states_) >= most_states_ || runtime_.spent() >= deadline_;
  }
  // One product can take longer than any budget, so the deadline is watched here, inside the operations.
  void allow(Work budget) { deadline_ = runtime_.spent() + budget; }

  WordSet single(WordView word);
  // Both hold words of the same length.
  WordSet unite(WordSet left, WordSet right);
  WordSet subtract(WordSet left, WordSet right);
  WordSet concatenate(WordSet left, WordSet right);
  // The alphabetically first `most` words.
  WordSet first(WordSet set, int most);

  // Saturates at kUnlimited.
  [[nodiscard]] int count(WordSet set) const { return state(set).count; }
  // The word at this place in alphabetical order, counting from 0.
  [[nodiscard]] Word word(WordSet set, int place) const;
  [[nodiscard]] bool contains(WordSet set, WordView word) const;
  // The alphabetically first word that is in just one of two different sets.
  [[nodiscard]] Word first_difference(WordSet left, WordSet right) const;

 private:
  struct Edge {
    std::uint32_t terminal;
    WordSet rest;
    friend bool operator==(const Edge&, const Edge&) = default;
  };
  struct State {
    std::uint32_t edges_end;  // Its edges begin where the previous state's end.
    int count;
  };
  // Hashes and compares states by their edges.
  struct ByEdges {
    using is_avalanching = void;
    const WordSets* sets;
    std::uint64_t operator()(WordSet set) const;
    bool operator()(WordSet left, WordSet right) const;
  };
  // A cached result. The top two bits of its key tell the operation.
  struct Result {
    std::uint64_t key = 0;
    WordSet set = WordSet::nothing;
  };

  [[nodiscard]] const State& state(WordSet set) const { return states_[static_cast<std::size_t>(set)]; }
  [[nodiscard]] std::span<const Edge> edges(WordSet set) const;
  // The words that follow the terminal.
  [[nodiscard]] WordSet after(WordSet set, std::uint32_t terminal) const;
  // Pops the drafts from `from` on, and returns the state with those edges.
  WordSet intern(std::size_t from);
  Result& cached(std::uint64_t key);
  WordSet remember(std::uint64_t key, WordSet set);

  Runtime& runtime_;
  int most_states_;
  Work deadline_ = std::numeric_limits<Work>::max();
  std::vector<State> states_;
  std::vector<Edge> edges_;
  std::vector<Edge> drafts_;
  ankerl::unordered_dense::set<WordSet, ByEdges, ByEdges> known_;
  std::vector<Result> cache_;
  std::size_t cache_writes_ = 0;
};

}  // namespace covergram
