#include "query/quiz/quiz.hpp"

#include <algorithm>

#include "query/parameters.hpp"
#include "query/quiz/probes.hpp"

namespace covergram::query {

int quiz_length(const HypothesisPool& pool, int refutations) {
  const double more = (param::questions_per_symbol * size(pool.guess().grammar)) +
                      (param::questions_for_density * pool.density());
  return std::min(param::longest_quiz, param::shortest_quiz + static_cast<int>(more) + refutations);
}

Task<Words> quiz_round(HypothesisPool& pool, int questions, Runtime& runtime) {
  if (questions <= 0) co_return {};
  const Words separating = separating_words(pool, Side::either, questions);
  const Words shortest = shortest_words_of(pool, runtime.random);
  const Words longer = longer_words_of(pool, questions, runtime.random);
  const Words misses = co_await near_misses(pool, questions, runtime);
  const Words others = pool.density() > param::dense_share
                           ? in_turns({&shortest, &shortest, &shortest, &longer}, 2 * questions)
                           : in_turns({&longer, &shortest, &misses, &separating}, 2 * questions);
  co_return in_turns({&separating, &others}, questions);
}

}  // namespace covergram::query
