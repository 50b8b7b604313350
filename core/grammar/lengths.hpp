// How short a variable's words and contexts can be, by Knuth's generalisation of Dijkstra's algorithm.
#pragma once

#include <vector>

#include "grammar/grammar.hpp"

namespace covergram {

// The length of what does not exist. Real lengths saturate just below it, and a few can be added safely.
inline constexpr int kNever = 1 << 28;

// For each variable, the length of its shortest word, or kNever if it derives none.
std::vector<int> shortest_words(const Grammar& grammar);

// The length of the shortest word that a right side derives, or kNever.
int shortest_word(const Body& body, const std::vector<int>& shortest);

// For each variable A, the least |xz| with S ⇒* xAz, or kNever if no word's derivation uses A.
std::vector<int> shortest_contexts(const Grammar& grammar, const std::vector<int>& shortest);

}  // namespace covergram
