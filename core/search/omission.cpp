#include "search/omission.hpp"

#include <algorithm>

#include "search/hunt.hpp"
#include "search/tune.hpp"

namespace covergram {

Task<std::optional<Omission>> find_omission(const Sample& sample, const Grammar& cover, const Taste& taste,
                                            Work budget, Context& context) {
  Podium podium(0, nullptr);
  podium.enter({cover, taste.cost(cover) + static_cast<int>(tune(34, 8))});
  // Tolerance blunts the search, so one word is tried before several.
  for (const int tolerance : {1, Slice::kMaxTolerance}) {
    if (std::ssize(sample.accepted) < 3 * tolerance) break;
    Jury jury(sample, taste, tolerance, podium, context);
    Hunt hunt(sample, jury, Range::home, context);

    hunt.seed(podium.best().grammar);
    const Work deadline = context.spent() + (budget / 2);
    while (context.spent() < deadline && co_await hunt.advance()) {
    }
  }
  const Contender& best = podium.best();
  if (best.forgotten.empty() || taste.cost(best.grammar) >= taste.cost(cover)) co_return std::nullopt;
  const int gain = taste.cost(cover) - best.cost;
  co_return Omission{best.forgotten, best.grammar,
                     gain >= tune(49, 12) + tune(35, 0) * taste.cost(best.grammar)};
}

}  // namespace covergram
