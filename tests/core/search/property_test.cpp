#include <catch2/catch_test_macros.hpp>
#include <catch2/generators/catch_generators.hpp>
#include <map>

#include "reference/forms.hpp"
#include "search/advice/smallest.hpp"
#include "searching.hpp"

namespace covergram {
namespace {

// A grammar's words or random ones, complete up to a random depth and labelled at random beyond it.
Sample random_sample(Random& random) {
  const Words language = random.below(2) == 0
                             ? reference::language(reference::random_grammar(random, u"ab", 2, 4), 5)
                             : reference::random_words(random, u"abc", 8, 0, 5);
  Sample sample{.depth = random.below(7) - 1};
  for (const Word& word : language) {
    if (length(word) <= sample.depth || random.below(2) == 0) sample.accepted.push_back(word);
  }
  for (const Word& word : reference::random_words(random, u"ab", random.below(6), sample.depth + 1, 6)) {
    if (!label(sample, word)) sample.rejected.push_back(word);
  }
  return sample;
}

bool is_in(Form form, int lead, const Grammar& grammar, const Sample& sample) {
  if (form == Form::chomsky) return reference::is_chomsky(grammar);
  if (form == Form::greibach) return reference::is_greibach(grammar, lead);
  return form == Form::any || label(sample, u"") == true ||
         std::ranges::none_of(grammar.rules, [](const Rule& rule) { return rule.body.empty(); });
}

TEST_CASE("stopping after any step leaves a grammar that agrees with the sample, in the form asked for") {
  const Form form = GENERATE(Form::plain, Form::any, Form::chomsky, Form::greibach);
  Random random(8);
  for (int turn = 0; turn < 40; ++turn) {
    const Sample sample = random_sample(random);
    const int lead = 1 + random.below(3);
    INFO(reference::text(sample.accepted)
         << " / " << reference::text(sample.rejected) << " at depth " << sample.depth);
    Runtime runtime(turn);
    std::optional<Grammar> latest;
    auto task = search(sample, {.form = form, .lead = lead, .budget = 1'500'000}, runtime,
                       [&](const Grammar& grammar) {
                         INFO(reference::text(grammar));
                         CHECK(reference::agrees(grammar, sample));
                         CHECK(is_in(form, lead, grammar, sample));
                         latest = grammar;
                       });
    while (!task.step()) REQUIRE(latest);

    const Findings findings = task.finish();
    CHECK(findings.grammar == latest);
    for (const Rival& rival : findings.rivals) {
      CHECK(reference::agrees(rival.grammar, sample));
      CHECK(reference::accepts(rival.grammar, rival.word) == rival.accepts);
      CHECK(reference::accepts(findings.grammar, rival.word) != rival.accepts);
    }
    if (!findings.omission) continue;
    Sample fuller = sample;
    fuller.accepted.insert(fuller.accepted.end(), findings.omission->words.begin(),
                           findings.omission->words.end());
    put_in_order(fuller.accepted);
    CHECK(reference::agrees(findings.omission->grammar, fuller));
  }
}

// Visits every grammar over a, b, S and A with no empty rule that extends this one by at most `room`.
void enumerate(Grammar& grammar, int room, std::map<Words, int>& smallest) {
  if (grammar.rules.empty() ||
      (!grammar.rules.back().body.empty() && std::ranges::is_sorted(grammar.rules))) {
    int& known = smallest.try_emplace(reference::language(grammar, 4), size(grammar)).first->second;
    known = std::min(known, size(grammar));
    for (Variable head = 0; head < 2 && room >= 2; ++head) {
      grammar.rules.push_back({head, {}});
      enumerate(grammar, room - 1, smallest);
      grammar.rules.pop_back();
    }
  }
  if (grammar.rules.empty() || room == 0) return;
  for (const Symbol symbol : {Symbol{'a'}, Symbol{'b'}, symbol_of(0), symbol_of(1)}) {
    grammar.rules.back().body.push_back(symbol);
    enumerate(grammar, room - 1, smallest);
    grammar.rules.back().body.pop_back();
  }
}

TEST_CASE("on tiny samples the size is that of an exhaustive search") {
  Grammar grammar;
  std::map<Words, int> smallest;
  enumerate(grammar, 8, smallest);
  REQUIRE(smallest.size() > 300);
  for (const auto& [words, least] : smallest) {
    INFO(reference::text(words));
    const Sample sample{.accepted = words, .depth = 4};
    CHECK(size(searched(sample, within(kWorkPerEffort)).grammar) == least);
    Runtime runtime;
    CHECK(has_none_smaller(sample, least, 1, kWorkPerEffort, runtime) == !words.empty());
    CHECK_FALSE(has_none_smaller(sample, least + 1, 1, kWorkPerEffort, runtime));
  }
}

TEST_CASE("no proof overlooks a grammar with empty rules or three variables") {
  Random random(5);
  for (int tried = 0; tried < 300;) {
    const Grammar grammar = reference::random_grammar(random, u"ab", 3, 2 + random.below(3));
    const Sample sample = reference::sample_of(grammar, 5);
    if (size(grammar) > 9 || sample.accepted.size() < 2) continue;
    ++tried;
    INFO(reference::text(grammar));
    Runtime runtime;
    CHECK_FALSE(has_none_smaller(sample, size(grammar) + 1, 0, kWorkPerEffort, runtime));
  }
}

}  // namespace
}  // namespace covergram
