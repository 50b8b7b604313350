#include "search/rivals.hpp"

#include <algorithm>
#include <span>

#include "language/compare.hpp"

namespace covergram {
namespace {

constexpr std::size_t kMostRivals = 3;
constexpr Work kWorkPerComparison = 300'000;

}  // namespace

Task<std::vector<Rival>> find_rivals(const Podium& podium, const Sample& sample, Context& context) {
  const int longest = std::max(sample.depth, sample.accepted.empty() ? 0 : length(sample.accepted.back()));
  std::vector<Rival> rivals;
  for (const Contender& other : std::span(podium.contenders()).subspan(1)) {
    if (rivals.size() == kMostRivals) break;
    // Lengths are compared in order, so giving up loses only differences too long to ask about.
    auto comparing = compare(other.grammar, podium.best().grammar, (2 * longest) + 2, context);
    const Work deadline = context.spent() + kWorkPerComparison;
    bool ended = comparing.step();
    while (!ended && context.spent() < deadline) ended = comparing.step();
    if (ended) {
      const auto difference = comparing.finish().difference;
      if (difference && std::ranges::find(rivals, difference->word, &Rival::word) == rivals.end()) {
        rivals.push_back({other.grammar, difference->word, difference->generated});
      }
    } else {
      co_await Pause{};
    }
  }
  co_return rivals;
}

}  // namespace covergram
