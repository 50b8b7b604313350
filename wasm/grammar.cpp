// Questions about one grammar.
#include "bind.hpp"
#include "grammar/forms.hpp"
#include "language/ambiguity.hpp"
#include "language/check.hpp"
#include "language/compare.hpp"
#include "language/cyk.hpp"
#include "language/needs.hpp"
#include "language/random_words.hpp"
#include "language/trees.hpp"
#include "language/useless.hpp"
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

Task<std::vector<bool>> accepts_each(const Grammar& grammar, const Words& words, Runtime& runtime) {
  Parser parser(grammar);
  std::vector<bool> accepted;
  for (const Word& word : words) accepted.push_back(co_await parser.read(word, runtime));
  co_return accepted;
}

Task<Ambiguity> ambiguity(const Grammar& grammar, Runtime& runtime) {
  return find_ambiguity(grammar, kAmbiguityWork, runtime);
}

// A caller who names a depth will wait some seconds for it, but not for ever.
Task<Comparison> compare_patiently(const Grammar& tested, const Grammar& other, int depth, Runtime& runtime) {
  constexpr Work kPatience = 1'000'000'000;
  return compare(tested, other, depth, runtime, kPatience);
}

Task<Parse> parse_word(const Grammar& grammar, const Word& word, int most_trees, Runtime& runtime) {
  return parse(grammar, word, most_trees, runtime);
}

}  // namespace

BINDINGS(grammar) {
  bind::handle<Parser>("Parser");
  bind::function<new_parser>("parser");
  bind::function<accepts>("accepts");
  bind::function<find_useless>("findUseless");
  bind::function<convert>("convert");
  bind::function<rule_outside>("ruleOutside");
  bind::job<accepts_each>("acceptsEach");
  bind::job<ambiguity>("findAmbiguity");
  bind::job<cyk_table>("cykTable");
  bind::job<draw_words>("drawWords");
  bind::job<list_words>("listWords");
  bind::job<count_words>("countWords");
  bind::job<parse_word>("parse");
  bind::job<compare_patiently>("compare");
  bind::job<check_unordered>("check");
  bind::job<find_needs>("findNeeds");
}

}  // namespace covergram
