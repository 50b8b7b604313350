#include "search/grow.hpp"

#include <algorithm>

#include "search/chart.hpp"
#include "search/tune.hpp"

namespace covergram {
namespace {

class Grower {
 public:
  Grower(const Draft& draft, WordView word, Judge& judge, Frontier& frontier, Context& context)
      : draft_(draft),
        word_(word),
        cells_(word.begin(), word.end()),
        judge_(judge),
        frontier_(frontier),
        context_(context),
        chart_(draft, word, context) {
    for (int at = 0; at < length(word); ++at) prefixes_[at + 1] = prefixes_[at] + piece_of(word[at]);
  }

  void run() {
    for (Variable variable = 0; variable < draft_.variables(); ++variable) {
      usable_[variable] = chart_.inside(variable);
      keep_fitting(variable);
    }
    for (Variable head = 0; head < draft_.variables(); ++head) {
      Spans holes = chart_.holes(head);
      if (keep_tolerated(holes, judge_.base().context_of(head))) fill({draft_, head}, holes);
    }
    if (draft_.rules() == 0) return;

    // Screen every cut while the judge's base is still the draft.
    std::vector<Cut> cuts;
    for (int rule = 0; rule < draft_.rules(); ++rule) {
      const auto end = static_cast<int>(draft_.body(rule).size());
      for (int from = 0; from <= end; ++from) {
        for (int to = from + (frontier_.allows_empty_rules() ? 0 : 1); to <= end; ++to)
          screen({rule, from, to}, cuts);
      }
    }
    for (const Cut& cut : cuts) fill_cut(cut);
    add_start();
  }

 private:
  struct Cut {
    Stretch stretch;
    Spans holes;
  };

  // A draft that awaits one more rule.
  struct Site {
    const Draft& draft;
    Variable head;
    bool must_recur = false;
  };

  [[nodiscard]] Piece piece(int from, int to) const {
    return {prefixes_[to].hash - (prefixes_[from].hash * kPowers[to - from]), to - from};
  }

  // A variable can spell a span only if all its other words may stand there too.
  void keep_fitting(Variable variable) {
    for (int from = 0; from <= length(word_); ++from) {
      for (const int to : each(usable_[variable][from])) {
        if (!judge_.base().fits(variable, {piece(0, from), piece(to, length(word_))}))
          usable_[variable][from] &= ~bit(to);
      }
    }
  }

  // A hole can be filled only if its word may stand in the head's shortest context too.
  bool keep_tolerated(Spans& holes, const Surround& surround) {
    Bits left = 0;
    for (int from = 0; from <= length(word_); ++from) {
      for (const int to : each(holes[from])) {
        context_.spend(3);
        if (!judge_.base().tolerates(surround.around(piece(from, to)))) holes[from] &= ~bit(to);
      }
      left |= holes[from];
    }
    return left != 0;
  }

  void screen(const Stretch& stretch, std::vector<Cut>& cuts) {
    context_.spend(10);
    Spans holes;
    std::fill_n(holes.begin(), word_.size() + 1, 0);
    if (frontier_.room(draft_) < 3 || !chart_.add_holes(stretch, holes)) return;
    const Slice& base = judge_.base();
    const Cells body = draft_.body(stretch.rule);
    const Surround& outer = base.context_of(draft_.head(stretch.rule));
    if (keep_tolerated(holes, {outer.left + base.shortest(body.first(stretch.from)),
                               base.shortest(body.subspan(stretch.to)) + outer.right})) {
      cuts.push_back({stretch, holes});
    }
  }

  void fill_cut(const Cut& cut) {
    const auto [rule, from, to] = cut.stretch;
    const Cells body = draft_.body(rule);
    const Cells stretch = body.subspan(from, to - from);
    Draft site = draft_.without(rule);
    const Variable fresh = site.new_variable();
    const Cell symbol = cell_of(fresh);
    site.add(draft_.head(rule), {body.first(from), {&symbol, 1}, body.subspan(to)});
    site.add(fresh, {stretch});
    if (site.overflowed()) return;
    chart_.find_inside(stretch, usable_[fresh]);
    // With so little around it, a variable that does not recur would be inlined again.
    fill_fresh({site, fresh, body.size() - stretch.size() < 2}, cut.holes);
  }

  void add_start() {
    Draft site = draft_;
    const Variable old_start = site.new_variable();
    site.swap(kStart, old_start);
    const Cell symbol = cell_of(old_start);
    site.add(kStart, {{&symbol, 1}});
    if (site.overflowed()) return;
    usable_[old_start] = usable_[kStart];
    Spans holes{bit(length(word_))};
    judge_.adopt(site);
    fill({site, kStart}, holes);
  }

  void fill_fresh(const Site& site, const Spans& holes) {
    if (frontier_.room(site.draft) < 1) return;
    judge_.adopt(site.draft);
    keep_fitting(site.head);
    fill(site, holes);
  }

  void fill(const Site& site, const Spans& holes) {
    const int room = frontier_.room(site.draft) - 1;
    for (int from = 0; from <= length(word_); ++from) {
      for (const int to : each(holes[from])) {
        count_fewest(site.draft, from, to);
        if (fewest_[from] > room) continue;
        quota_ = tune(11, 30);
        const int longest = std::min<int>(room, fewest_[from] + tune(12, 2));
        for (int symbols = fewest_[from]; symbols <= longest; ++symbols) spell(site, from, to, symbols);
        if (to - from > longest && !site.must_recur) offer(site, Cells(cells_).subspan(from, to - from));
      }
    }
  }

  // For each position, the fewest symbols that spell from there to the hole's end.
  void count_fewest(const Draft& site, int from, int to) {
    fewest_[to] = 0;
    for (int at = to - 1; at >= from; --at) {
      Bits ends = bit(at + 1);
      for (Variable variable = 0; variable < site.variables(); ++variable) ends |= usable_[variable][at];
      fewest_[at] = kLongestWord;
      for (const int end : each(ends & up_to(to) & ~bit(at)))
        fewest_[at] = std::min(fewest_[at], fewest_[end] + 1);
    }
    context_.spend((to - from) * site.variables());
  }

  // Offers every way to go on from spelling_ with exactly so many more symbols.
  void spell(const Site& site, int at, int to, int symbols) {
    if (quota_ <= 0 || fewest_[at] > symbols) return;
    context_.spend(site.draft.variables());
    if (symbols == 0) {
      if (!site.must_recur || std::ranges::count(spelling_, cell_of(site.head)) > 0) offer(site, spelling_);
      return;
    }
    spelling_.push_back(0);
    for (Variable variable = site.draft.variables() - 1; variable >= 0; --variable) {
      for (const int end : each(usable_[variable][at] & up_to(to))) {
        spelling_.back() = cell_of(variable);
        spell(site, end, to, symbols - 1);
      }
    }
    if (at < to) {
      spelling_.back() = cells_[at];
      spell(site, at + 1, to, symbols - 1);
    }
    spelling_.pop_back();
  }

  void offer(const Site& site, Cells body) {
    --quota_;
    Draft grown = site.draft;
    grown.add(site.head, {body});
    frontier_.offer_extension(grown);
  }

  const Draft& draft_;
  WordView word_;
  std::vector<Cell> cells_;
  Judge& judge_;
  Frontier& frontier_;
  Context& context_;
  Chart chart_;
  std::array<Piece, kLongestWord + 1> prefixes_;
  std::array<Spans, Draft::kMaxVariables> usable_;  // The spans that each variable may spell.
  std::array<int, kLongestWord + 1> fewest_;
  std::vector<Cell> spelling_;
  int quota_ = 0;
};

}  // namespace

void grow(const Draft& draft, Judge& judge, Frontier& frontier, Context& context) {
  judge.adopt(draft);
  const auto uncovered = judge.shortest_uncovered(draft);
  if (!uncovered.empty())
    Grower(draft, tune(13, 1) ? context.random.pick(uncovered) : uncovered[0], judge, frontier, context)
        .run();
}

}  // namespace covergram
