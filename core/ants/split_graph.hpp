// The graph of a finite language's splits (Wieczorek, section 3).
//
// A vertex is one way to cut a word in two. Two cuts are joined when swapping their halves gives words
// of the language again, so every clique is a product inside it. Cuts whose left halves take the same
// right halves, and whose right halves the same left, are twins: joined, and with the same neighbours.
// A maximal clique has all of a group of twins or none, so edges are held between groups, and only for
// one neighbourhood at a time. Building takes time linear in the size of all the cuts.
#pragma once

#include <cstdint>
#include <vector>

#include "grammar/word.hpp"

namespace covergram::ants {

// Pieces of the sample's words, in alphabetical order.
using Language = std::vector<WordView>;

// The subgraph of a vertex and its neighbours. Its members are groups of twins.
struct Neighbourhood {
  std::vector<int> groups;
  std::vector<int> sizes;  // The number of vertices in each.
  // The classes of each one's halves, numbered from 0.
  std::vector<int> lefts;
  std::vector<int> rights;
  std::size_t blocks = 0;
  std::vector<std::uint64_t> rows;  // For each member, `blocks` blocks of bits: itself and its neighbours.

  [[nodiscard]] bool joins(int member, int other) const {
    return ((rows[member * blocks + other / 64U] >> (other % 64U)) & 1U) != 0;
  }
};

class SplitGraph {
 public:
  struct Vertex {
    int word;
    WordView left;
    WordView right;
    int group;
  };

  // Every word has at least two symbols.
  explicit SplitGraph(const Language& language);

  [[nodiscard]] const std::vector<Vertex>& vertices() const { return vertices_; }
  [[nodiscard]] const std::vector<int>& twins(int group) const { return groups_[group].vertices; }
  [[nodiscard]] int group_count() const { return static_cast<int>(groups_.size()); }

  // The group itself and those joined to it.
  [[nodiscard]] std::vector<int> neighbours(int group) const;
  [[nodiscard]] Neighbourhood subgraph(std::vector<int> neighbours) const;

 private:
  // Halves are in the same class if they take the same other halves.
  struct Group {
    int left_class;
    int right_class;
    std::vector<int> vertices;
  };

  std::vector<Vertex> vertices_;
  std::vector<Group> groups_;
  std::vector<std::vector<int>> by_left_class_;
  std::vector<std::vector<int>> by_right_class_;
};

}  // namespace covergram::ants
