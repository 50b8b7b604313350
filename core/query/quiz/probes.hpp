// Words that may expose a wrong guess, from several sources, each with its most telling word first.
//
// The best are those on which likely rivals differ from the guess. But the language may be far from every
// rival, so the others look at the guess alone. None of the words is covered by the transcript.
#pragma once

#include <initializer_list>

#include "query/quiz/hypothesis_pool.hpp"
#include "query/quiz/misses.hpp"

namespace covergram::query {

enum class Side { generated, left_out, either };

// A greedy cover: each word rules out the most weight, for its length, of the rivals that are left.
Words separating_words(HypothesisPool& pool, Side side, int most);

// The guess's own: the shortest, some from the longest lengths in sight, and the oddest.
Words shortest_words_of(const HypothesisPool& pool, Random& random);
Words longer_words_of(const HypothesisPool& pool, int count, Random& random);
Words odd_words_of(const HypothesisPool& pool, int most, Random& random);

// Familiar words that the guess leaves out.
Task<Words> near_misses(const HypothesisPool& pool, int most, Runtime& runtime);

// Up to `most` different words, taking the first new one from each source in turn.
Words in_turns(std::initializer_list<const Words*> sources, int most);

}  // namespace covergram::query
