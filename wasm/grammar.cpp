// Questions about one grammar.
#include "bind.hpp"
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

std::unique_ptr<Parser> new_parser(const Grammar& grammar) { return std::make_unique<Parser>(grammar); }

bool accepts(Parser* parser, const Word& word) {
  Runtime runtime;
  return parser->accepts(word, runtime);
}

Task<Parse> parse_word(const Grammar& grammar, const Word& word, int most_trees, Runtime& runtime) {
  return parse(grammar, word, most_trees, runtime);
}

}  // namespace

BINDINGS(grammar) {
  bind::handle<Parser>("Parser");
  bind::function<new_parser>("parser");
  bind::function<accepts>("accepts");
  bind::job<list_words>("listWords");
  bind::job<count_words>("countWords");
  bind::job<parse_word>("parse");
  bind::job<compare>("compare");
  bind::job<check_unordered>("check");
  bind::job<find_needs>("findNeeds");
}

}  // namespace covergram
