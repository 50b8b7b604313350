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
                                           Context& context) {
  const int longest = std::max(sample.depth, sample.accepted.empty() ? 0 : length(sample.accepted.back()));
  auto comparing = compare(rival, best, (2 * longest) + 2, context);
  for (const Work deadline = context.spent() + kWorkPerComparison; !comparing.step();) {
    co_await Pause{};
    if (context.spent() > deadline) co_return std::nullopt;
  }
  co_return comparing.finish().difference;
}

}  // namespace

Task<> prefer_general(Podium& podium, const Sample& sample, const Taste& taste, Context& context) {
  const auto& contenders = podium.contenders();
  const int within_chance = podium.best().cost + kUnit;
  for (std::size_t place = 1; place < contenders.size() && contenders[place].cost < within_chance; ++place) {
    if (taste.cost(contenders[place].grammar) > taste.cost(podium.best().grammar)) continue;
    const auto difference =
        co_await tell_apart(contenders[place].grammar, podium.best().grammar, sample, context);
    if (difference && difference->generated) podium.promote(place);
  }
}

Task<std::vector<Rival>> find_rivals(const Podium& podium, const Sample& sample, Context& context) {
  std::vector<Rival> rivals;
  for (const Contender& other : std::span(podium.contenders()).subspan(1)) {
    if (rivals.size() == kMostRivals) break;
    const auto difference = co_await tell_apart(other.grammar, podium.best().grammar, sample, context);
    if (difference && std::ranges::find(rivals, difference->word, &Rival::word) == rivals.end()) {
      rivals.push_back({other.grammar, difference->word, difference->generated});
    }
  }
  co_return rivals;
}

}  // namespace covergram
