#include "search/grow.hpp"

#include <algorithm>

#include "search/chart.hpp"

namespace covergram {
namespace {

// Bounds the search for the spellings of one hole.
constexpr int kSpellingSteps = 120;

class Grower {
 public:
  Grower(const Draft& draft, int detour, WordView word, Judge& judge, Frontier& frontier, Context& context)
      : draft_(draft),
        detour_(detour),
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

    // A large draft has more cuts than one turn can afford. Those of some rules are left to its successors.
    const int first = context_.random.below(draft_.rules());
    const Work deadline = context_.spent() + Context::kWorkPerStep;
    for (int turn = 0; turn < draft_.rules() && context_.spent() < deadline; ++turn) {
      const int rule = (first + turn) % draft_.rules();
      const auto end = static_cast<int>(draft_.body(rule).size());
      for (int from = 0; from <= end; ++from) {
        for (int to = from + frontier_.taste().shortest_body(); to <= end; ++to) try_cut({rule, from, to});
      }
    }
    if (context_.spent() < deadline) cut_symbols();
    add_start();
  }

 private:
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

  void try_cut(const Stretch& stretch) {
    context_.spend(10);
    Spans holes;
    std::fill_n(holes.begin(), word_.size() + 1, 0);
    if (frontier_.room(draft_) < 3 || !chart_.add_holes(stretch, holes)) return;
    Slice& base = judge_.base();
    const Cells body = draft_.body(stretch.rule);
    const Surround& outer = base.context_of(draft_.head(stretch.rule));
    const Surround surround{outer.left + base.shortest(body.first(stretch.from)),
                            base.shortest(body.subspan(stretch.to)) + outer.right};
    if (!keep_tolerated(holes, surround)) return;

    Draft site = draft_.with(draft_.variables(), stretch);
    const Variable fresh = site.new_variable();
    site.add(fresh, {draft_.symbols(stretch)});
    if (site.overflowed() || frontier_.room(site) < 1) return;
    base.cut(site, stretch.rule, surround);
    // With so little around it, a variable that does not recur would be inlined again.
    fill_fresh({site, fresh, body.size() - draft_.symbols(stretch).size() < 2}, draft_.symbols(stretch),
               holes);
    base.mend();
  }

  // Cuts all of a symbol's occurrences at once, so that it can become a class.
  void cut_symbols() {
    std::vector<Cell> tried;
    for (int first = 0; first < draft_.rules(); ++first) {
      for (const Cell& symbol : draft_.body(first)) {
        if (std::ranges::count(tried, symbol) > 0) continue;
        tried.push_back(symbol);
        cut_symbol({&symbol, 1});
      }
    }
  }

  void cut_symbol(Cells symbol) {
    Draft site = draft_;
    const Variable fresh = site.new_variable();
    Spans holes{};
    int occurrences = 0;
    for (int rule = 0; rule < draft_.rules(); ++rule) {
      for (int place = 0; place < std::ssize(draft_.body(rule)); ++place) {
        if (draft_.body(rule)[place] != symbol[0]) continue;
        chart_.add_holes({rule, place, place + 1}, holes);
        site = site.with(fresh, {rule, place, place + 1});
        ++occurrences;
      }
    }
    site.add(fresh, {symbol});
    if (occurrences < 2 || site.overflowed() || frontier_.room(site) < 1) return;
    judge_.adopt(site);
    if (keep_tolerated(holes, judge_.base().context_of(fresh))) fill_fresh({site, fresh}, symbol, holes);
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

  void fill_fresh(const Site& site, Cells stretch, const Spans& holes) {
    chart_.find_inside(stretch, usable_[site.head]);
    keep_fitting(site.head);
    fill(site, holes);
  }

  void fill(const Site& site, const Spans& holes) {
    const int room = frontier_.room(site.draft) - 1;
    for (int from = 0; from <= length(word_); ++from) {
      for (const int to : each(holes[from])) {
        count_fewest(site.draft, from, to);
        if (fewest_[from] > room) continue;
        quota_ = kSpellingSteps;
        const int longest = std::min(room, fewest_[from] + detour_);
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
    if (fewest_[at] > symbols || --quota_ < 0) return;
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
    Draft grown = site.draft;
    grown.add(site.head, {body});
    frontier_.offer_extension(grown);
  }

  const Draft& draft_;
  int detour_;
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

void grow(const Draft& draft, int detour, Judge& judge, Frontier& frontier, Context& context) {
  judge.adopt(draft);
  const auto uncovered = judge.shortest_uncovered(draft);
  if (!uncovered.empty())
    Grower(draft, detour, context.random.pick(uncovered), judge, frontier, context).run();
}

}  // namespace covergram
