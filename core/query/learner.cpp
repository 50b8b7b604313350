#include "query/learner.hpp"

#include "language/parser.hpp"

namespace covergram::query {

Task<bool> Learner::generates(Word word, Runtime& runtime) const {
  Parser parser(guess());
  co_return co_await parser.read(word, runtime);
}

}  // namespace covergram::query
