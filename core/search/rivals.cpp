#include "search/rivals.hpp"

#include <algorithm>
#include <optional>
#include <span>

#include "language/compare.hpp"

namespace covergram {
namespace {

constexpr std::size_t kMostRivals = 3;
constexpr Work kWorkPerComparison = 300'000;

// Lengths are compared in order, so giving up loses only differences too long to ask about.
Task<std::optional<Difference>> tell_apart(const Grammar& rival, const Grammar& best, const Sample& sample,
                                           Runtime& runtime) {
  const int longest = std::max(sample.depth, sample.accepted.empty() ? 0 : length(sample.accepted.back()));
  auto comparing = compare(rival, best, (2 * longest) + 2, runtime);
  for (const Work deadline = runtime.spent() + kWorkPerComparison; !comparing.step();) {
    co_await Pause{};
    if (runtime.spent() > deadline) co_return std::nullopt;
  }
  co_return comparing.finish().difference;
}

}  // namespace

Task<> prefer_general(Incumbents& incumbents, const Sample& sample, const CostModel& costs,
                      Runtime& runtime) {
  const auto& all = incumbents.all();
  const int within_chance = incumbents.best().cost + kUnit;
  for (std::size_t place = 1; place < all.size() && all[place].cost < within_chance; ++place) {
    if (costs.cost(all[place].grammar) > costs.cost(incumbents.best().grammar)) continue;
    const auto difference =
        co_await tell_apart(all[place].grammar, incumbents.best().grammar, sample, runtime);
    if (difference && difference->generated) incumbents.promote(place);
  }
}

Task<std::vector<Rival>> find_rivals(const Incumbents& incumbents, const Sample& sample, Runtime& runtime) {
  std::vector<Rival> rivals;
  for (const Incumbent& other : std::span(incumbents.all()).subspan(1)) {
    if (rivals.size() == kMostRivals) break;
    const auto difference = co_await tell_apart(other.grammar, incumbents.best().grammar, sample, runtime);
    if (difference && std::ranges::find(rivals, difference->word, &Rival::word) == rivals.end()) {
      rivals.push_back({other.grammar, difference->word, difference->generated});
    }
  }
  co_return rivals;
}

}  // namespace covergram
