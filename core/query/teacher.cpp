#include "query/teacher.hpp"

#include <utility>

#include "language/check.hpp"
#include "language/compare.hpp"

namespace covergram::query {

GrammarTeacher::GrammarTeacher(Grammar grammar, int depth)
    : grammar_(std::move(grammar)), parser_(grammar_), depth_(depth), checked_(depth) {}

Task<Answer> GrammarTeacher::member(Word word, Context& context) {
  const bool accepted = co_await parser_.read(word, context);
  co_return {Answer::About::member, std::move(word), accepted};
}

Task<Answer> GrammarTeacher::equivalent(Grammar guess, const Transcript& transcript, Context& context) {
  auto [difference, same_up_to] = co_await compare(guess, grammar_, depth_, context);
  if (!difference) difference = co_await check(guess, transcript.facts(), context);
  if (difference) co_return {Answer::About::counterexample, difference->word, !difference->generated};
  checked_ = same_up_to;
  co_return {Answer::About::confirmed};
}

}  // namespace covergram::query
