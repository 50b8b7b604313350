// Every constant that steers the frugal learner and the quiz, and a switch for each of their strategies.
//
// The entries have the form of search/parameters.hpp, and the native benchmark can override them too.
#pragma once

#include "steps/parameter.hpp"
#include "steps/runtime.hpp"

namespace covergram::param {

// ---- Guessing

// A person waits for each search, so it starts at a twelfth of the usual effort.
PARAMETER(double, first_guess_effort, 0.083, 0.01, 1);
// A language that has refuted many guesses has proved hard, and gets longer searches.
PARAMETER(double, last_guess_effort, 0.25, 0.01, 1);
PARAMETER(int, refutations_to_last_effort, 24, 1, 100);
// A language with no small grammar would be asked about for ever, so the learner gives up past both of these.
PARAMETER(int, most_answers, 250, 10, 1e4);
PARAMETER(int, most_refutations, 40, 5, 1e3);
// Beyond this size a guess may be no more than a list of what it was told.
PARAMETER(int, large_guess, 24, 5, 100);

// The next grammar is usually close to one that nearly won the last search.
STRATEGY(use_runners_up);
// Each is one more start for a search whose budget is small.
PARAMETER(int, most_runners_up, 10, 0, 50);
// A counterexample is no random draw, so of two grammars of one size the wider is more often right.
STRATEGY(use_widening);
// Each widening costs a hypothesis pool, and few guesses can take more than two.
PARAMETER(int, most_widenings, 4, 1, 10);
// Long counterexamples are hard to learn from, and one round of yes/no questions finds shorter ones.
STRATEGY(use_early_round);
// Most course languages are learned in fewer, so more are a sign of trouble.
PARAMETER(int, many_refutations, 8, 1, 40);

// ---- The assumption about short words

// Teachers mostly give a shortest counterexample, so the refuted guess was right about all shorter words.
STRATEGY(use_shortest_counterexamples);
// A teacher may slip once. One who does so again has no such habit.
PARAMETER(int, most_disappointments, 2, 1, 10);
// A search over more words would be too slow for its budget.
PARAMETER(int, most_assumed_words, 2000, 10, 1e5);

// ---- The hypothesis pool

// Some tens of milliseconds, which a person does not notice.
PARAMETER(Work, pool_budget, 12e6, 1e5, 1e9);
// About 20 MB.
PARAMETER(int, most_pool_states, 4e5, 1e3, 8e6);
// Those further behind weigh too little to decide a question.
PARAMETER(int, most_hypotheses, 150, 1, 1e3);
// Languages are compared up to the length at which the guess has so many words, within the two horizons.
PARAMETER(int, words_in_sight, 300, 10, 1e5);
// A large alphabet has that many words before any recursion shows.
PARAMETER(int, nearest_horizon, 8, 1, 48);
// Nobody can judge longer words.
PARAMETER(int, farthest_horizon, 48, 8, 200);
// For each symbol of the score. Far less than it takes to write one down, since the neighbours of a good
// guess are all plausible.
PARAMETER(double, bits_per_hypothesis_symbol, 1.5, 0, 8);
// One edit may bring several symbols, as a new variable does, and is hardly less likely for that.
PARAMETER(int, symbols_at_full_price, 2, 0, 10);
PARAMETER(double, discounted_price, 0.25, 0, 1);
// The assumption fails for about one teacher in eight.
PARAMETER(double, bits_against_assumption, 3, 0, 20);

// ---- Words that may expose a guess

// The language is most often one of the guess's rivals.
STRATEGY(use_separating_words);
// Exceptions, such as a missing base case, lie among the shortest words.
STRATEGY(use_shortest_words);
// More than any quiz asks.
PARAMETER(int, most_shortest_words, 100, 10, 1e3);
// If a guess generates too much, most of its long words are wrong.
STRATEGY(use_longer_words);
// A word that resembles no known one rests on a leap of the guess.
STRATEGY(use_odd_words);
// A guess that generates too little leaves out words that resemble the known ones.
STRATEGY(use_near_misses);
// Enough to meet most edits of the few shortest words.
PARAMETER(int, miss_tries, 3000, 100, 1e5);
// Longer words are seldom picked for an edit anyway.
PARAMETER(int, most_edited_words, 200, 1, 1e4);
// Nobody can judge a longer word, and it would be slow to parse.
PARAMETER(int, longest_miss, 100, 10, 1e3);
// A word's oddness is its length, plus this for each run of two or three symbols that no known word has.
PARAMETER(double, oddness_of_strange_run, 2, 0, 10);
// The assumption already labels such a word, and is usually right.
PARAMETER(double, oddness_if_assumed, 4, 0, 20);
// Without noise, every round would try the same kind of edit first.
PARAMETER(double, oddness_noise, 1, 0, 10);

// ---- The quiz

// An answer that refutes the guess discards the rest of its round.
PARAMETER(int, round_length, 8, 1, 45);
// Fewer let many wrong guesses pass, and more try a person's patience.
PARAMETER(int, shortest_quiz, 12, 1, 100);
PARAMETER(int, longest_quiz, 45, 1, 500);
// A larger guess has more places to be wrong.
PARAMETER(double, questions_per_symbol, 0.8, 0, 5);
// A guess that generates most words has risked little on the examples, and may lack a few exceptions.
PARAMETER(double, questions_for_density, 24, 0, 100);
// Above this share of all words, a guess has few near misses, and its own words are asked instead.
PARAMETER(double, dense_share, 0.3, 0, 1);

// ---- The words shown with a guess

// Of each kind. More would not be read.
PARAMETER(int, most_shown, 12, 4, 50);
// So many are shown, however long they are.
PARAMETER(int, least_shown, 4, 1, 12);

}  // namespace covergram::param
