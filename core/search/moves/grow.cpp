#include "search/moves/grow.hpp"

#include <algorithm>
#include <vector>

#include "search/moves/chart.hpp"
#include "search/moves/speller.hpp"
#include "search/parameters.hpp"

namespace covergram {
namespace {

class Grower {
 public:
  Grower(const Draft& draft, int detour, WordView word, Evaluator& evaluator, Frontier& frontier,
         Runtime& runtime)
      : draft_(draft),
        word_(word),
        evaluator_(evaluator),
        frontier_(frontier),
        runtime_(runtime),
        chart_(draft, word, runtime),
        speller_(word, detour, evaluator.base(), frontier, runtime) {}

  void run() {
    for (Variable variable = 0; variable < draft_.variables(); ++variable)
      speller_.use(variable, chart_.inside(variable));
    for (Variable head = 0; head < draft_.variables(); ++head) {
      Spans holes = chart_.holes(head);
      if (speller_.screen(holes, evaluator_.base().context_of(head))) speller_.fill({draft_, head}, holes);
    }
    if (draft_.rules() == 0) return;

    // A large draft has more cuts than one turn can afford. Those of some rules are left to its successors.
    const int first = runtime_.random.below(draft_.rules());
    const Work deadline = runtime_.spent() + Runtime::kWorkPerStep;
    for (int turn = 0; turn < draft_.rules() && runtime_.spent() < deadline; ++turn) {
      const int rule = (first + turn) % draft_.rules();
      const auto end = static_cast<int>(draft_.body(rule).size());
      for (int from = 0; from <= end; ++from) {
        for (int to = from + frontier_.costs().shortest_body(); to <= end; ++to) try_cut({rule, from, to});
      }
    }
    if (param::use_new_start) add_start();
  }

 private:
  void try_cut(const Stretch& stretch) {
    runtime_.spend(10);
    Spans holes;
    std::fill_n(holes.begin(), word_.size() + 1, 0);
    if (frontier_.room(draft_) < 3 || !chart_.add_holes(stretch, holes)) return;
    Slice& base = evaluator_.base();
    const Cells body = draft_.body(stretch.rule);
    const Context& outer = base.context_of(draft_.head(stretch.rule));
    const Context context{outer.left + base.shortest(body.first(stretch.from)),
                          base.shortest(body.subspan(stretch.to)) + outer.right};
    if (!speller_.screen(holes, context)) return;

    Draft site = draft_.with(draft_.variables(), stretch);
    const Variable fresh = site.new_variable();
    site.add(fresh, {draft_.symbols(stretch)});
    if (site.overflowed() || frontier_.room(site) < 1) return;
    base.cut(site, stretch.rule, context);
    // With so little around it, a variable that does not recur would be inlined again.
    fill_fresh({site, fresh, body.size() - draft_.symbols(stretch).size() < 2}, draft_.symbols(stretch),
               holes);
    base.mend();
  }

  void add_start() {
    Draft site = draft_;
    const Variable old_start = site.new_variable();
    site.swap(kStart, old_start);
    const Cell symbol = cell_of(old_start);
    site.add(kStart, {{&symbol, 1}});
    if (site.overflowed()) return;
    evaluator_.adopt(site);
    speller_.use(old_start, chart_.inside(kStart));
    speller_.fill({site, kStart}, Spans{bit(length(word_))});
  }

  void fill_fresh(const Site& site, Cells stretch, const Spans& holes) {
    Spans inside;
    chart_.find_inside(stretch, inside);
    speller_.use(site.head, inside);
    speller_.fill(site, holes);
  }

  const Draft& draft_;
  WordView word_;
  Evaluator& evaluator_;
  Frontier& frontier_;
  Runtime& runtime_;
  Chart chart_;
  Speller speller_;
};

}  // namespace

void grow(const Draft& draft, int detour, Evaluator& evaluator, Frontier& frontier, Runtime& runtime) {
  evaluator.adopt(draft);
  const auto uncovered = evaluator.shortest_uncovered(draft);
  if (uncovered.empty()) return;
  Grower(draft, detour, runtime.random.pick(uncovered), evaluator, frontier, runtime).run();
}

}  // namespace covergram
