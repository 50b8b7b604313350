// Questions about one grammar.
#include <emscripten/bind.h>

#include "job.hpp"
#include "language/check.hpp"
#include "language/compare.hpp"
#include "language/needs.hpp"
#include "language/trees.hpp"
#include "language/words.hpp"

namespace covergram {
namespace {

Task<std::optional<Difference>> check_unordered(const Grammar& grammar, Sample& sample, Runtime& runtime) {
  put_in_order(sample.accepted);
  put_in_order(sample.rejected);
  return check(grammar, sample, runtime);
}

bool accepts(Parser& parser, const Word& word) {
  Runtime runtime;
  return parser.accepts(word, runtime);
}

}  // namespace

EMSCRIPTEN_BINDINGS(grammar) {
  using emscripten::function;
  emscripten::class_<Job>("Job").function("step", &Job::step).function("result", &Job::result);
  emscripten::class_<Parser>("Parser").function("accepts", &accepts);
  function("parser", +[](val grammar) { return std::make_unique<Parser>(from_js<Grammar>(grammar)); });
  function("listWords", &Job::start<list_words, Grammar, WordRange>);
  function("countWords", &Job::start<count_words, Grammar, int>);
  function("parse", &Job::start<parse, Grammar, Word, int>);
  function("compare", &Job::start<compare, Grammar, Grammar, int>);
  function("check", &Job::start<check_unordered, Grammar, Sample>);
  function("findNeeds", &Job::start<find_needs, Grammar, Words>);
}

}  // namespace covergram
