#include "search/advice/rivals.hpp"

#include <algorithm>
#include <optional>

#include "grammar/hash.hpp"
#include "language/compare.hpp"
#include "language/parser.hpp"
#include "search/parameters.hpp"
#include "steps/logarithm.hpp"
#include "steps/sort.hpp"

namespace covergram {
namespace {

// Lengths are compared in order, so giving up loses only differences too long to ask about.
Task<std::optional<Difference>> tell_apart(const Grammar& rival, const Grammar& best, const Sample& sample,
                                           Runtime& runtime) {
  const int longest = std::max(sample.depth, sample.accepted.empty() ? 0 : length(sample.accepted.back()));
  Runtime own;
  auto comparing = compare(rival, best, (2 * longest) + 2, own);
  const bool has_ended = comparing.step();
  runtime.spend(own.spent());
  co_await runtime.checkpoint();
  co_return has_ended ? comparing.finish().difference : std::nullopt;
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

Task<std::vector<Rival>> find_rivals(const Incumbents& incumbents, const Sample& sample, Runtime& runtime) {
  const auto& all = incumbents.all();
  const Work deadline = runtime.spent() + param::rivals_work;
  std::vector<Rival> rivals;
  for (std::size_t place = 1; place < all.size() && runtime.spent() < deadline; ++place) {
    const auto difference = co_await tell_apart(all[place].grammar, all.front().grammar, sample, runtime);
    if (difference && std::ranges::find(rivals, difference->word, &Rival::word) == rivals.end())
      rivals.push_back({all[place].grammar, difference->word, difference->generated});
  }

  // For each rival's word, the weight of the incumbents that have it, less that of those that lack it.
  Map<Word, double> imbalance;
  for (std::size_t place = 0; place < all.size() && rivals.size() > 1; ++place) {
    const double weight = two_to_the((all.front().cost - all[place].cost) / param::cost_of_halving);
    Parser parser(all[place].grammar);
    for (const Rival& rival : rivals)
      imbalance[rival.word] += co_await parser.read(rival.word, runtime) ? weight : -weight;
  }
  sort_stably(rivals, {}, [&](const Rival& rival) { return std::abs(imbalance[rival.word]); });
  rivals.resize(std::min<std::size_t>(rivals.size(), param::most_rivals));
  co_return rivals;
}

}  // namespace covergram
