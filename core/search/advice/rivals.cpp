#include "search/advice/rivals.hpp"

#include <algorithm>
#include <array>
#include <span>
#include <utility>

#include "language/compare.hpp"
#include "language/parser.hpp"
#include "language/runs.hpp"
#include "language/words.hpp"
#include "search/lexed.hpp"
#include "search/parameters.hpp"
#include "steps/logarithm.hpp"
#include "steps/sort.hpp"

namespace covergram {
namespace {

// Lengths are compared in order, so giving up loses only differences too long to ask about.
Task<std::optional<Difference>> tell_apart(const Grammar& rival, const Grammar& best, const Sample& sample,
                                           Runtime& runtime) {
  const int longest = std::max(sample.depth, sample.accepted.empty() ? 0 : length(sample.accepted.back()));
  const Work budget = param::comparing_work + (param::comparing_work_per_symbol * (size(rival) + size(best)));
  co_return (co_await compare(rival, best, (2 * longest) + 2, runtime, budget)).difference;
}

// In bits, how much less likely the answer is to refute the best grammar than the scores alone say.
double dullness(const Rival& rival, const Runs& runs) {
  if (rival.word.empty()) return param::empty_question_bits;
  const int strange = std::min(runs.strange_in(rival.word), 2);
  return (param::question_symbol_bits * length(rival.word)) +
         (param::strange_run_bits * (rival.accepts ? strange : 1 - strange));
}

}  // namespace

Task<> prefer_general(Incumbents& incumbents, const Sample& sample, Runtime& runtime) {
  const auto& all = incumbents.all();
  for (std::size_t place = 1; place < all.size() && all[place].cost == incumbents.best().cost; ++place) {
    const auto difference =
        co_await tell_apart(all[place].grammar, incumbents.best().grammar, sample, runtime);
    if (difference && difference->generated) incumbents.promote(place);
  }
}

Task<std::optional<Incumbent>> find_challenger(const Grammar& best, const Sample& sample, const Score& score,
                                               Runtime& runtime) {
  const auto listed = static_cast<int>(sample.accepted.size());
  if (!param::use_challenger || !has_examples(sample) || listed > param::first_accepted_words)
    co_return std::nullopt;
  const WordRange range{
      .from = 1, .depth = length(sample.accepted.back()), .limit = listed + param::words_for_challenge};
  Words unlisted = (co_await list_words(best, range, runtime)).words;
  std::erase_if(unlisted, [&](const Word& word) { return is_listed(sample, word); });
  if (unlisted.empty()) co_return std::nullopt;

  Sample denied = sample;
  denied.rejected.push_back(Runs(sample.accepted).oddest(unlisted));
  put_in_order(denied.rejected);
  Incumbents others(0, nullptr);
  co_await search_lexed(denied, score, {best}, runtime.spent() + param::challenge_work, others, runtime);
  co_return others.best();
}

Task<std::vector<Rival>> find_rivals(const Incumbents& incumbents, std::optional<Incumbent> challenger,
                                     const Sample& sample, Runtime& runtime) {
  std::vector<Incumbent> all = incumbents.all();
  if (challenger && !std::ranges::contains(all, challenger->fingerprint, &Incumbent::fingerprint)) {
    challenger->cost = all.front().cost + param::challenger_gap;
    all.insert(all.begin() + 1, std::move(*challenger));
  }
  const Work deadline = runtime.spent() + param::rivals_work;
  std::vector<Rival> rivals;
  for (std::size_t place = 1; place < all.size() && runtime.spent() < deadline; ++place) {
    const auto difference = co_await tell_apart(all[place].grammar, all.front().grammar, sample, runtime);
    if (difference && std::ranges::find(rivals, difference->word, &Rival::word) == rivals.end())
      rivals.push_back({all[place].grammar, difference->word, difference->generated});
  }
  if (rivals.size() < 2) co_return rivals;

  // For each rival's word, the weight of the best grammar that lacks it, and of the best that has it. A sum
  // would favour the words on which many patches of one grammar agree.
  Map<Word, std::array<double, 2>> sides;
  for (const Incumbent& own : all) {
    const double weight = two_to_the((all.front().cost - own.cost) / param::cost_of_halving);
    Parser parser(own.grammar);
    for (const Rival& rival : rivals) {
      double& side = sides[rival.word][co_await parser.read(rival.word, runtime) ? 1 : 0];
      side = std::max(side, weight);
    }
  }
  const Runs runs(
      std::span(sample.accepted).first(std::min<std::size_t>(sample.accepted.size(), param::words_for_runs)));
  sort_stably(rivals, {}, [&](const Rival& rival) {
    return dullness(rival, runs) - bits_of(std::ranges::min(sides[rival.word]));
  });
  rivals.resize(std::min<std::size_t>(rivals.size(), param::most_rivals));
  co_return rivals;
}

}  // namespace covergram
