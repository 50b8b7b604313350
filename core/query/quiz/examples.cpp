#include "query/quiz/examples.hpp"

#include <algorithm>
#include <utility>

#include "language/short_words.hpp"
#include "language/words.hpp"
#include "query/parameters.hpp"
#include "query/quiz/probes.hpp"

namespace covergram::query {
namespace {

constexpr int kBaseWords = 2;

// The first words, passing over those for which there is no room.
Words at_a_glance(const Words& words, int room) {
  Words shown;
  for (const Word& word : words) {
    if (std::ssize(shown) >= param::least_shown && length(word) > room) continue;
    room -= length(shown.emplace_back(word));
  }
  put_in_order(shown);
  return shown;
}

}  // namespace

Task<Examples> examples_of(const Grammar& guess, std::vector<Grammar> rivals, const Transcript& transcript,
                           int room, Runtime& runtime) {
  const int most = param::most_shown;
  HypothesisPool pool(transcript, kNoDepth, runtime);
  co_await pool.fill(guess, std::move(rivals), kAnySize);

  const Words doubted = separating_words(pool, Side::generated, most);
  const Words shortest = shortest_words_of(pool, runtime.random);
  const Words odd = odd_words_of(pool, most, runtime.random);
  const Words longer = longer_words_of(pool, most, runtime.random);
  Words generated = in_turns({&shortest, &doubted, &odd, &doubted, &shortest, &longer}, most - kBaseWords);
  generated = at_a_glance(generated, room);
  // The very shortest words, known or not, show what the others grow from.
  const int wanted = std::max(kBaseWords, param::least_shown - static_cast<int>(generated.size()));
  const Words first = (co_await list_words(guess, {.depth = kLongestWord, .limit = wanted}, runtime)).words;
  generated.insert(generated.end(), first.begin(), first.end());
  put_in_order(generated);

  const Words claimed = separating_words(pool, Side::left_out, most);
  const Words misses = co_await near_misses(pool, most, runtime);
  // People forget the empty word more often than any other.
  const bool lacks_empty = !guess.rules.empty() && pool.guess().slices.front() == WordSet::nothing;
  const Words empty(lacks_empty && !transcript.covers(u"") ? 1 : 0);
  const Words left_out = in_turns({&empty, &claimed, &misses}, most);
  co_return {std::move(generated), at_a_glance(left_out, room)};
}

}  // namespace covergram::query
