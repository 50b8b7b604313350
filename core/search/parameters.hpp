// Every constant that steers the search, and a switch for each of its strategies.
//
// An entry is its type, name, value, least and greatest sensible value, after a line of reason. The native
// benchmark can override any of them (steps/parameter.hpp). What an operation costs in work is no choice, and
// stands beside the operation. Costs are in sixteenths of a symbol, and ranks in whole symbols.
#pragma once

#include "steps/parameter.hpp"
#include "steps/runtime.hpp"

namespace covergram::param {

// ---- Strategies. docs/benchmarks.md tells what each contributes.

// Read examples in the tokens of a lexer.
STRATEGY(use_lexing);
// Search first with one symbol for each class of symbols that replace each other.
STRATEGY(use_classes);
// Put a grammar together from the parts between brackets, where the examples are many symbols in all.
STRATEGY(use_decomposition);
// Search first on excerpts, where every word is long.
STRATEGY(use_excerpts);
// Search first on the shortest examples, where there are many.
STRATEGY(use_shortest_part);
// Start from the words' minimal automaton, and share what it says twice.
STRATEGY(use_compression);
// Compress the words from right to left as well.
STRATEGY(use_backward_compression);
// Compress the minimal cover automaton too, which is a regular language's own.
STRATEGY(use_cover_automaton);
// Turn a state of that automaton into a choice among smaller ones, where it is their union.
STRATEGY(use_unions);
// Commit to a draft's best progress, and search on from there alone.
STRATEGY(use_climbs);
// Search examples as if they were a complete list, too.
STRATEGY(use_cover_trial);
// Order drafts by an estimate of their data cost, where the examples are few.
STRATEGY(use_estimates);
// Try the grammars one edit away from the best ones, where the words are examples.
STRATEGY(use_neighbours);
// Add the mirror images of all rules at once, where the words are examples.
STRATEGY(use_images);
// Say once what several rules of a complete draft say.
STRATEGY(use_factoring);
// Put a new start above the old one.
STRATEGY(use_new_start);
// Search once more without the oddest word of the best grammar, for a rival that is worth a question.
STRATEGY(use_challenger);
// Among equally small grammars, prefer the one that generates more.
STRATEGY(use_general_ties);

// ---- Legibility: what a grammar costs beside its size.

// Of two grammars of one size, that with fewer variables is easier to read.
PARAMETER(int, variable_cost, 9, 0, 64);
// S → A), A → ( | AS is small, and a riddle. In symbols, for each such rule.
PARAMETER(int, split_brackets_rank, 3, 0, 10);
// Brackets show in the first words, and the test takes time for each symbol tried.
PARAMETER(int, words_for_brackets, 500, 10, 1e5);
PARAMETER(int, symbols_tried_as_brackets, 32, 2, 1000);

// ---- Plausibility: what a grammar costs, in place of its size, where the words are only examples. These
// costs and the data cost were fitted together, by logistic regression on typed and drawn samples
// (docs/algorithms.md). A cost of 24 makes a grammar e times less likely. draft/plausibility.hpp says what is
// counted.

// Variables are cheap, and a rule costs only what is in it.
PARAMETER(int, new_variable_cost, 20, 0, 200);
PARAMETER(int, variable_use_cost, 28, 0, 200);
// People seldom name a terminal in a second rule, and less seldom twice in one.
PARAMETER(int, terminal_cost, 52, 0, 200);
PARAMETER(int, repeated_terminal_cost, 22, 0, 200);
// Both cost this much more for each doubling of the alphabet beyond two symbols; a variable's use, up to
// eight.
PARAMETER(int, terminal_growth, 17, 0, 200);
PARAMETER(int, variable_use_growth, 12, 0, 200);
// These save symbols, and hide the idea.
PARAMETER(int, shared_variable_cost, 18, 0, 200);
PARAMETER(int, adjacent_variables_cost, 5, 0, 200);
PARAMETER(int, mutual_recursion_cost, 28, 0, 200);
// aSa | bSb | cSc is one idea, not three. So is a grammar that treats two symbols alike.
PARAMETER(int, echo_discount, 21, 0, 200);
PARAMETER(int, mirror_discount, 6, 0, 200);
// For each further symbol of a class, with each doubling of the alphabet from two to eight. Among many
// symbols, people think in parts of speech.
PARAMETER(int, class_member_discount, 25, 0, 60);
// () beside (S) only makes the inside optional.
PARAMETER(int, emptied_rule_cost, 40, 0, 200);
// S → S+S is how people write an operator.
PARAMETER(int, infix_discount, 21, 0, 200);

// ---- The data cost

// What a bit costs at least, and what it costs in a short list over two symbols, whose examples were chosen.
PARAMETER(double, bit_cost, 8, 0, 100);
PARAMETER(double, telling_bit_cost, 15, 0, 100);
// A list of up to so many examples counts as chosen in full.
PARAMETER(double, telling_examples, 12, 1, 1000);
// What a bit costs that tells which words are not listed.
PARAMETER(double, unlisted_bit_cost, 21, 0, 200);
// A list with no gap at all is seldom chance, and the less so the longer it is. The cost grows with each
// doubling beyond six words.
PARAMETER(double, gap_cost, 15, 0, 400);
PARAMETER(double, gap_growth, 58, 0, 400);
// People give an example of each length.
PARAMETER(double, skipped_length_cost, 34, 0, 400);
// For each bit of the number of times that chance would have shown the pairs of symbols that no example has.
PARAMETER(double, new_pair_cost, 28, 0, 400);
// For each example but one with a symbol that no example has twice, if the grammar can repeat that symbol.
PARAMETER(double, new_repeat_cost, 42, 0, 400);
// An example of a shape that has come before says that there are few other shapes, even somewhat longer ones.
PARAMETER(double, repeat_bit_cost, 22, 0, 400);
// A language that has none of the symmetries of evaluate/symmetry.hpp.
PARAMETER(int, irreversible_cost, 51, 0, 400);
PARAMETER(int, ordered_cost, 48, 0, 400);
// "Every string" has all those symmetries, and nobody types examples of it.
PARAMETER(int, every_string_cost, 61, 0, 1000);
// A symmetry is tried on so many words of each length.
PARAMETER(int, words_for_symmetry, 30, 1, 1000);
// The exchanges of terminals grow with the square of the alphabet, and two at once with its fourth power.
PARAMETER(int, most_symbols_for_exchanges, 12, 2, 63);
PARAMETER(int, most_symbols_for_two_exchanges, 7, 2, 63);

// ---- Lexing

// Fewer different digits or letters than this are more likely an alphabet than a range.
PARAMETER(int, least_digits, 4, 1, 10);
PARAMETER(int, least_letters, 5, 1, 52);
// A class is a part of its range, such as a to f, if chance would keep to that part this seldom.
PARAMETER(double, bits_for_part_of_range, 8, 0, 100);
// So many spans in a slot must agree on a width.
PARAMETER(int, fillers_for_width, 3, 2, 100);
// With at most this share of words that occur once, and fewer single letters than this, all are keywords.
PARAMETER(double, share_of_new_words, 0.15, 0, 1);
PARAMETER(int, most_letters_as_keywords, 8, 0, 52);
// A longer word is frequent if it occurs twice. A letter does that by chance.
PARAMETER(int, uses_of_letter_keyword, 5, 2, 100);
// This share of a keyword's uses are in slots where this share of the words are frequent.
PARAMETER(double, keyword_share, 0.75, 0, 1);
// Which digits and letters people type is arbitrary, so these bits cost less than those of the pattern.
PARAMETER(double, spelling_bit_cost, 8, 0, 100);
// The bits that say, for each symbol of a run, whether it goes on; and those of each symbol of a keyword.
PARAMETER(double, width_bits, 0.6, 0, 10);
PARAMETER(double, keyword_symbol_bits, 4, 0, 20);
// A natural class costs about as much as one terminal, whatever its size.
PARAMETER(int, token_cost, 30, 0, 400);
// A reading's promise counts the bits of a model of pairs at this cost.
PARAMETER(double, pair_bit_cost, 12, 0, 100);
// Readings that promise this much worse than the best are not searched.
PARAMETER(double, promise_spread, 1.1, 1, 4);
// Each reading may use this share of the work.
PARAMETER(double, reading_share, 0.7, 0, 1);
// It gets this much, beside its search as a cover, to show what it is worth.
PARAMETER(Work, reading_trial, 1e7, 0, 1e9);
// Lexing takes a microsecond for each symbol, and cannot pause.
PARAMETER(int, most_symbols_to_lex, 1e5, 0, 1e7);

// ---- Simpler samples

// Clustering takes the fourth power of the alphabet. A larger one is first reduced by its twins.
PARAMETER(int, most_symbols_to_cluster, 100, 2, 1000);
// Among fewer symbols, the search finds the examples' classes by itself.
PARAMETER(int, least_symbols_to_cluster, 7, 2, 100);
// A merge must save so many bits. Here it is only a hint, so any gain will do.
PARAMETER(double, merge_bits, 0, -100, 100);
// Excerpts are of up to this length, and from so many of the shortest words.
PARAMETER(int, longest_excerpt, 16, 4, 31);
PARAMETER(int, words_for_excerpts, 20, 2, 1000);
// Examples are searched as a cover too, with this much work for each, and at most this share of the work.
PARAMETER(Work, complete_trial_per_word, 1e5, 0, 1e9);
PARAMETER(double, complete_trial_share, 0.3, 0, 1);
// A shorter list may look complete by chance.
PARAMETER(int, least_words_if_complete, 20, 1, 1e5);
// Once a longer one has a cover that foresaw it, only a forgotten word is left to find, and that is quick.
PARAMETER(Work, work_beyond_cover, 5e6, 0, 1e10);
// Together they may use this share of the work, and so many grammars of each are tried on the real sample.
PARAMETER(double, simpler_share, 0.5, 0, 1);
PARAMETER(int, simpler_results, 6, 1, 24);

// ---- Decomposition

// With fewer symbols than this the search does better, and with more the merging takes too long.
PARAMETER(int, least_symbols_to_decompose, 100, 0, 1e5);
PARAMETER(int, most_symbols_to_decompose, 2e4, 0, 1e7);
// A symbol joins its neighbour only if they have stood together so often.
PARAMETER(int, uses_of_phrase, 3, 1, 100);
// Classes must save so many bits. Both settings are tried, and the score chooses.
PARAMETER(double, sure_class_bits, 4, -100, 100);
PARAMETER(double, likely_class_bits, -2, -100, 100);
// The bits that name an edge. So many multiples of this are tried, and the score chooses.
PARAMETER(double, edge_bits, 1.1, 0, 100);
PARAMETER(int, decompositions, 6, 1, 100);
// Of what a merge saves in the states after the two, this share counts.
PARAMETER(double, later_gain_share, 0.3, 0, 1);
// Two states that one symbol leads to are likely the same. Others pay this much of an edge's bits.
PARAMETER(double, same_way_in_bits, 1, 0, 100);
PARAMETER(double, other_way_in_share, 1.33, 0, 100);

// ---- Evaluation

// Each length weighs this share of the one before, since the rules of short words explain the long ones.
PARAMETER(double, length_decay, 0.92, 0.1, 1);
// The first working set has the lengths that fit so many words, but at least `least_complete_words`.
PARAMETER(int, first_complete_words, 100, 10, 4000);
PARAMETER(int, least_complete_words, 20, 1, 4000);
// Past this, longer words join a working set one by one.
PARAMETER(int, most_complete_words, 4000, 100, 1e5);
// Beyond the depth, the first working set has what fills one batch of 128.
PARAMETER(int, first_accepted_words, 56, 8, 1000);
PARAMETER(int, first_rejected_words, 72, 8, 1000);
// An estimate may be too high, as it counts derivations for words. A draft this far behind is still kept.
PARAMETER(int, estimate_slack, 40, 0, 1000);
// Words are counted exactly until their automaton has so many states.
PARAMETER(int, counting_states, 1500, 100, 1e6);

// Long right sides of variables that may be empty have countless derivations, so such a draft is dropped.
PARAMETER(Work, most_derivation_work, 2e7, 1e5, 1e10);

// ---- The frontier

// Drafts further back in a queue are hardly ever expanded.
PARAMETER(int, queue_length, 96, 8, 1e5);
// The tables of drafts seen start afresh at this size, which bounds memory.
PARAMETER(int, most_remembered, 1 << 21, 1e3, 1e8);
// More drafts than this with the same languages would crowd out different ones.
PARAMETER(int, most_alike, 2, 1, 100);
// An unlisted word lowers a draft's merit by about what a word of middle length adds.
PARAMETER(int, surplus_demerit, 1 << 20, 0, 1 << 24);
// With estimates, a queue whose first draft is the best that it has had counts only this share of its work.
PARAMETER(double, record_discount, 0.1, 0, 1);
// Complete drafts get one part in so many of a frontier's work.
PARAMETER(int, complete_share, 6, 1, 100);
// Up to this rank all get equal work; above it, a share falls with the square of the rank.
PARAMETER(int, plateau, 8, 1, 40);
// Where drafts have an estimate, they queue by their implausibility, of which so much counts as one rank.
PARAMETER(int, implausibility_per_rank, 36, 1, 200);
// Holds back the first turn of a high rank.
PARAMETER(int, toll, 12, 0, 1e4);

// ---- Moves

// Bounds the search for the right sides that fill one hole.
PARAMETER(int, spelling_steps, 120, 10, 1e4);
// Once every draft has been tried, right sides may be up to so much longer than the briefest.
PARAMETER(int, longest_detour, 3, 1, 6);
// A larger complete draft has thousands of edits, so the first that gains ends its turn.
PARAMETER(int, rank_for_all_edits, 40, 0, 216);
// Longer stretches rarely repeat as a whole.
PARAMETER(int, longest_pumped_stretch, 4, 1, 12);
PARAMETER(int, longest_shared_stretch, 8, 2, 63);
// Only among a few symbols are mirror images likely to be the point.
PARAMETER(int, most_symbols_for_images, 4, 2, 63);
// The neighbours of a grammar over many symbols would otherwise be mostly changes of one symbol.
PARAMETER(int, most_symbols_brought_in, 12, 1, 100);
// Each neighbour is parsed by its caller, so their number bounds the wait.
PARAMETER(int, most_neighbours, 1500, 1, 1e5);

// ---- Best-first search and its excursions

// Drafts this much larger than the best grammar are stepping stones to smaller ones.
PARAMETER(int, rank_slack, 4, 0, 20);
// A grammar may be this much larger than the best, and still win by generating less.
PARAMETER(int, most_leeway, 16, 0, 100);
// With estimates, those rule out most large drafts, and the rank need not.
PARAMETER(int, leeway_with_estimates, 32, 0, 216);
// The work before the first excursion, and before verifying has to wait its turn.
PARAMETER(Work, work_before_excursions, 1e6, 0, 1e9);
PARAMETER(Work, free_verifying, 1e5, 0, 1e9);
// Later, the main frontier and the verifier each get one part in so many.
PARAMETER(int, side_share, 3, 1, 100);
// Complete drafts further back are never verified.
PARAMETER(int, most_unverified, 256, 1, 1e5);
// The neighbours of so many of the best grammars are tried, and verified for so long.
PARAMETER(int, incumbents_visited, 3, 1, 24);
PARAMETER(Work, work_on_neighbours, 1e6, 0, 1e9);
// All those visits end after this work.
PARAMETER(Work, work_on_visits, 1.5e7, 0, 1e9);
// An excursion takes this work, doubled up to so many times.
PARAMETER(Work, excursion_work, 5e4, 1e4, 1e9);
PARAMETER(int, excursion_doublings, 4, 0, 10);
// More rules than this are seldom put back in one excursion.
PARAMETER(int, most_rules_ruined, 4, 1, 20);
// A climb may end this much larger than the best complete draft.
PARAMETER(double, climb_growth, 1.25, 1, 4);
// A fixed charge on each step of a climb favours a whole new part over a quick patch.
PARAMETER(int, climb_charge, 12, 0, 100);

// ---- The portfolio's shares, where the broad search has 1.

// Most samples are settled within this work, so compression waits for it.
PARAMETER(Work, opening_work, 1.5e6, 0, 1e9);
// The broad search opens alone for so long.
PARAMETER(Work, deep_delay, 1e6, 0, 1e9);
// Up to this rank, the broad search needs little help.
PARAMETER(int, small_rank, 20, 0, 216);
PARAMETER(double, deep_share_if_small, 0.2, 0, 10);
// Excursions are less use on examples than on a complete sample.
PARAMETER(double, deep_share_for_examples, 0.5, 0, 10);
// A cover automaton has a state for each symbol read, so it is for samples up to this size.
PARAMETER(int, largest_for_cover_automaton, 3e5, 0, 1e7);

// ---- Stopping

// A cover waits for an improvement this long, times the fourth power of the best size,
PARAMETER(double, patience, 10, 0, 1e6);
// but at most this long, times the factor by which it is shorter than the words: a list that has not shrunk
// has no pattern to find.
PARAMETER(double, patience_per_shrinking, 2.5e7, 0, 1e10);
// Examples refute little, so each draft takes longer. They wait this long times the cube, and at most so
// long.
PARAMETER(double, patience_for_examples, 1500, 0, 1e6);
PARAMETER(double, most_patience, 8e7, 0, 1e10);
// To either wait is added this share of the work that the last improvement took.
PARAMETER(double, patience_factor, 1, 0, 100);
// A cover that has foreseen the sample gets this share of its wait, and at most so much.
PARAMETER(double, patience_if_foreseen, 0.7, 0, 1);
PARAMETER(double, most_patience_if_foreseen, 4e7, 0, 1e10);
// With the broad search exhausted, the deep one gets this share of the wait.
PARAMETER(double, patience_if_exhausted, 0.125, 0.001, 1);

// ---- Normal forms

// A plain grammar that is this much larger may be smaller in the form.
PARAMETER(int, plain_margin, 64, 0, 320);
// So many of the plain grammar's next words keep the search in the form from giving up the pattern.
PARAMETER(int, most_added_words, 1000, 0, 1e5);

// ---- Advice

// Grammars that cost this much more than the best are its rivals, for a cover and for examples.
PARAMETER(int, cover_margin, 32, 0, 1000);
PARAMETER(int, examples_margin, 220, 0, 1000);
PARAMETER(int, most_incumbents, 24, 1, 1000);
// More rivals than this would not be read.
PARAMETER(int, most_rivals, 3, 1, 24);
// Rivals further back than this work reaches are too unlikely to ask about.
PARAMETER(Work, rivals_work, 5e6, 1e3, 1e9);
// Two grammars that still agree after this work, and some for each of their symbols, are taken to be alike.
PARAMETER(Work, comparing_work, 2e4, 0, 1e9);
PARAMETER(Work, comparing_work_per_symbol, 500, 0, 1e6);
// A grammar that costs this much more than another is half as likely.
PARAMETER(double, cost_of_halving, 50, 1, 1000);
// A challenger lacks the oddest of so many unlisted words, and its search takes this work.
PARAMETER(int, words_for_challenge, 100, 1, 1e4);
PARAMETER(Work, challenge_work, 5e6, 0, 1e9);
// It counts as this much worse than the best. Its own cost says little, after so short a search.
PARAMETER(int, challenger_gap, 150, 0, 1000);
// What makes a question less telling: each symbol of its word, and each run of symbols that sides with the
// best grammar, going by so many of the shortest examples. The empty word tells least about the others.
PARAMETER(double, question_symbol_bits, 0.5, 0, 10);
PARAMETER(double, strange_run_bits, 2, 0, 10);
PARAMETER(int, words_for_runs, 500, 1, 1e5);
PARAMETER(double, empty_question_bits, 6, 0, 100);
// A finite grammar above this share of the list's size has found no pattern.
PARAMETER(double, listing_share, 0.6, 0, 1);
// A proof that no grammar is smaller may add a quarter to the work, between these two amounts.
PARAMETER(Work, least_proof_work, 3e5, 0, 1e9);
PARAMETER(Work, most_proof_work, 8e6, 0, 1e9);
// The share of the budget that goes to looking for slips in the sample.
PARAMETER(double, slips_share, 0.167, 0, 1);
// That search takes so many times the work that found the best grammar, between these two amounts.
PARAMETER(int, slips_factor, 3, 0, 100);
PARAMETER(Work, least_slips_work, 4e5, 0, 1e9);
PARAMETER(Work, most_slips_work, 2.5e7, 0, 1e9);
// A forgotten word is a fair guess only among several that were not.
PARAMETER(int, words_per_slip, 2, 1, 100);
// Each forgotten word after the first must save more than a word added by chance does.
PARAMETER(int, first_forgotten_cost, 16, 0, 200);
PARAMETER(int, next_forgotten_cost, 42, 0, 200);
// A word shorter than every listed one was more likely left out on purpose.
PARAMETER(int, shortest_forgotten_cost, 40, 0, 200);
// A slip that falls this much short of saving its cost is still worth a question.
PARAMETER(int, slip_allowance, 24, 0, 200);
// Forgotten words are named if they save this, and a symbol more for each.
PARAMETER(int, likely_saving, 24, 0, 200);
// One word is named too if it saves two symbols, and this share of the grammar.
PARAMETER(double, likely_share, 0.143, 0, 1);
// Any grammar is a rule smaller without some word, so a doubtful one must save more than a short rule.
PARAMETER(int, doubtful_cost, 64, 0, 400);
// A large grammar has many such rules, so there it must save this share of the grammar.
PARAMETER(double, doubtful_share, 0.18, 0, 1);
// Among examples it must save this much more, since the guess itself is less sure.
PARAMETER(int, doubtful_example_gain, 64, 0, 400);
// The other words must be so many, and their grammar at most this share of their list.
PARAMETER(int, least_words_for_doubt, 5, 2, 100);
PARAMETER(double, pattern_share, 0.4, 0, 1);
// The shortest words are often base cases, with rules of their own.
PARAMETER(int, shortest_doubtful_cost, 48, 0, 400);

}  // namespace covergram::param
