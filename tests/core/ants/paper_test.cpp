// The worked examples of Wieczorek's paper.
#include <catch2/catch_test_macros.hpp>
#include <set>

#include "ants/ants.hpp"
#include "ants/reduce.hpp"
#include "language/compare.hpp"
#include "reference/naive.hpp"
#include "reference/notation.hpp"

namespace covergram::ants {
namespace {

Words with_more_a_than_b(int depth) {
  Words words = reference::language(reference::grammar("S -> ε | aS | bS"), depth);
  std::erase_if(words, [](const Word& word) { return 2 * std::ranges::count(word, u'a') <= length(word); });
  return words;
}

const char* const kSection54 = "S -> a | aS | aSB | aBS | bSS; B -> a | b | aB | bS | aBB | bSB | bBS";

TEST_CASE("Figure 1: 8 vertices, 11 edges and three maximal cliques") {
  const Sample sample{.accepted = reference::words("ab acc bb bcc ccc"), .depth = 3};
  std::set<std::set<Split>> cliques;
  for (int seed = 1; seed <= 40; ++seed) {
    Runtime runtime(seed);
    Journal journal(true);
    REQUIRE(synthesize(sample, 1, journal, runtime).finish());
    const auto& graph = std::get<GraphEvent>(journal.trace.events.front());
    REQUIRE_FALSE(graph.variable);
    REQUIRE(graph.vertices.size() == 8);
    REQUIRE(graph.edges.size() == 11);
    REQUIRE(graph.edge_count == 11);
    for (auto* event = &journal.trace.events[1]; const auto* clique = std::get_if<CliqueEvent>(event);
         ++event) {
      std::set<Split> splits;
      for (const int vertex : clique->vertices) splits.insert(graph.vertices[vertex]);
      cliques.insert(splits);
    }
  }
  CHECK(cliques == std::set<std::set<Split>>{{{u"b", u"cc"}, {u"a", u"cc"}, {u"b", u"b"}, {u"a", u"b"}},
                                             {{u"ac", u"c"}, {u"bc", u"c"}, {u"cc", u"c"}},
                                             {{u"b", u"cc"}, {u"a", u"cc"}, {u"c", u"cc"}}});
}

TEST_CASE("section 5.4: the printed grammar has the words with more a than b") {
  CHECK(reference::language(reference::grammar(kSection54), 9) == with_more_a_than_b(9));
}

TEST_CASE("section 5.4: REDUCE turns the printed first grammar into the printed second") {
  const Grammar first = reference::grammar(
      "S -> a | aA | aAB | aCD | bDA | bAD; A -> a; B -> a | aC | aCC | b | bA | bCA | bAC; C -> a | b; "
      "D -> a | aA | aAC | aCA | bAA");
  const Sample sample{.accepted = with_more_a_than_b(5), .depth = 5};
  REQUIRE(sample.accepted.size() == 27);
  REQUIRE(reference::text(reference::language(first, 6)) == reference::text(sample.accepted));
  Runtime runtime;
  Journal journal(false);
  Grammar second = reduce(first, sample, journal, runtime).finish();
  Grammar printed = reference::grammar(kSection54);
  std::ranges::sort(second.rules);
  std::ranges::sort(printed.rules);
  CHECK(reference::text(second) == reference::text(printed));
}

TEST_CASE("section 6: with ℓ = 2, three words can give the sparse language") {
  const Grammar target = reference::grammar("S -> abD; D -> bba | bbaaDba");
  const Sample sample = reference::sample_of(target, 17);
  REQUIRE(sample.accepted == reference::words("abbba abbbaabbaba abbbaabbaabbababa"));
  int exact = 0;
  for (int seed = 1; seed <= 100; ++seed) {
    Runtime runtime(seed);
    Journal journal(false);
    const Grammar found = *synthesize(sample, 2, journal, runtime).finish();
    REQUIRE(reference::agrees(found, sample));
    if (!compare(found, target, 41, runtime).finish().difference) ++exact;
  }
  CHECK(exact > 0);
}

}  // namespace
}  // namespace covergram::ants
