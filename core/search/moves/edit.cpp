#include "search/moves/edit.hpp"

#include <algorithm>
#include <ranges>

#include "grammar/hash.hpp"
#include "search/draft/tidy.hpp"
#include "search/parameters.hpp"

namespace covergram {
namespace {

Draft with_rule(Draft draft, Variable head, std::initializer_list<Cells> body) {
  draft.add(head, body);
  return draft;
}

// Gives `copy` the rules of `original`.
void add_copies(const Draft& draft, Variable original, Variable copy, const Offer& offer) {
  for (const Variable inner : {original, copy}) {
    Draft split = draft;
    for (int rule = 0; rule < draft.rules(); ++rule) {
      if (draft.head(rule) != original) continue;
      std::vector<Cell> body(draft.body(rule).begin(), draft.body(rule).end());
      std::ranges::replace(body, cell_of(original), cell_of(inner));
      split.add(copy, {body});
    }
    offer(split);
  }
}

// Reverses the right side, or puts one of the symbols into it, or in the place of another.
void respell_rule(const Draft& draft, int rule, Cells symbols, const Offer& offer) {
  const Variable head = draft.head(rule);
  const Cells body = draft.body(rule);
  const Draft rest = draft.without(rule);
  offer(with_rule(rest, head, {std::vector<Cell>(body.rbegin(), body.rend())}));
  for (const Cell& symbol : symbols) {
    for (std::size_t from = 0; from <= body.size(); ++from) {
      for (std::size_t to = from; to <= std::min(body.size(), from + 1); ++to)
        offer(with_rule(rest, head, {body.first(from), {&symbol, 1}, body.subspan(to)}));
    }
  }
}

// A → x, xA, Ax, AxA and xAy.
void add_short_rules(const Draft& draft, Variable head, Cells symbols, const Offer& offer) {
  const Cell own = cell_of(head);
  const Cells self(&own, 1);
  for (const Cell& symbol : symbols) {
    const Cells first(&symbol, 1);
    offer(with_rule(draft, head, {first}));
    offer(with_rule(draft, head, {first, self}));
    offer(with_rule(draft, head, {self, first}));
    offer(with_rule(draft, head, {self, first, self}));
    for (const Cell& last : symbols) offer(with_rule(draft, head, {first, self, {&last, 1}}));
  }
}

}  // namespace

void merge_variables(const Draft& draft, const Offer& offer) {
  for (Variable gone = 1; gone < draft.variables(); ++gone) {
    for (Variable kept = 0; kept < gone; ++kept) {
      Draft merged = draft;
      merged.merge(gone, kept);
      offer(merged);
    }
  }
}

void reduce_rule(const Draft& draft, int rule, int shortest_body, const Offer& offer) {
  const Variable head = draft.head(rule);
  const Cells body = draft.body(rule);
  const Draft rest = draft.without(rule);
  offer(rest);
  for (Variable other = 0; other < draft.variables(); ++other) offer(with_rule(rest, other, {body}));
  for (int place = 0; place < std::ssize(body); ++place) {
    offer(with_rule(rest, head, {body.first(place), body.subspan(place + 1)}));
    if (is_variable(body[place])) offer(unfolded(draft, rule, place));
  }
  for (std::size_t from = 0; from <= body.size(); ++from) {
    for (std::size_t to = from + shortest_body; to <= body.size(); ++to) {
      for (Variable variable = 0; variable < draft.variables(); ++variable) {
        const Cell symbol = cell_of(variable);
        offer(with_rule(rest, head, {body.first(from), {&symbol, 1}, body.subspan(to)}));
      }
    }
  }
}

void pump_rule(const Draft& draft, int rule, const Offer& offer) {
  const auto end = static_cast<int>(draft.body(rule).size());
  for (int from = 0; from < end; ++from) {
    for (int to = from + 1; to <= std::min(end, from + param::longest_pumped_stretch); ++to) {
      const Cells stretch = draft.symbols({rule, from, to});
      Draft base = draft.with(draft.variables(), {rule, from, to});
      const Variable fresh = base.new_variable();
      const Cell symbol = cell_of(fresh);
      base.add(fresh, {stretch});
      for (std::size_t open = 0; open <= stretch.size(); ++open) {
        for (std::size_t close = open; close <= stretch.size() - (open == 0 ? 1 : 0); ++close)
          offer(with_rule(base, fresh, {stretch.first(open), {&symbol, 1}, stretch.subspan(close)}));
      }
    }
  }
}

void split_variables(const Draft& draft, const Offer& offer) {
  Draft base = draft;
  const Variable copy = base.new_variable();
  if (base.overflowed()) return;
  for (int rule = 0; rule < draft.rules(); ++rule) {
    const Cells body = draft.body(rule);
    for (int place = 0; place < std::ssize(body); ++place) {
      if (is_variable(body[place]))
        add_copies(base.with(copy, {rule, place, place + 1}), variable_of(body[place]), copy, offer);
    }
  }
  // The start is a use too.
  base.swap(kStart, copy);
  add_copies(base, copy, kStart, offer);
}

void add_images(const Draft& draft, WordView alphabet, const Offer& offer) {
  const auto offer_with = [&](auto change) {
    Draft whole = draft;
    for (int rule = 0; rule < draft.rules(); ++rule) {
      std::vector<Cell> image(draft.body(rule).begin(), draft.body(rule).end());
      change(image);
      const auto is_image = [&](int other) {
        return draft.head(other) == draft.head(rule) && std::ranges::equal(draft.body(other), image);
      };
      if (std::ranges::none_of(std::views::iota(0, draft.rules()), is_image))
        whole.add(draft.head(rule), {image});
    }
    offer(whole);
  };
  offer_with(std::ranges::reverse);
  for (const Symbol one : alphabet) {
    for (const Symbol other : alphabet) {
      if (one >= other) continue;
      offer_with([&](std::vector<Cell>& body) {
        for (Cell& symbol : body)
          symbol = static_cast<Cell>(symbol == one || symbol == other ? one + other - symbol : symbol);
      });
    }
  }
}

std::vector<Draft> neighbours(const Draft& draft, WordView alphabet, Runtime& runtime) {
  std::vector<Cell> symbols(alphabet.begin(), alphabet.end());
  for (Variable variable = 0; variable < draft.variables(); ++variable) symbols.push_back(cell_of(variable));
  runtime.random.shuffle(symbols);
  symbols.resize(std::min<std::size_t>(symbols.size(), param::most_symbols_brought_in));

  std::vector<Draft> found;
  Set<std::uint64_t> seen{draft.hash()};
  const Offer keep = [&](const Draft& edited) {
    runtime.spend(20 + edited.size());
    if (!edited.overflowed() && seen.insert(edited.hash()).second) found.push_back(edited);
  };
  merge_variables(draft, keep);
  for (int rule = 0; rule < draft.rules(); ++rule) {
    const Offer instead_or_beside = [&](const Draft& edited) {
      keep(edited);
      keep(with_rule(edited, draft.head(rule), {draft.body(rule)}));
    };
    reduce_rule(draft, rule, 0, instead_or_beside);
    respell_rule(draft, rule, symbols, instead_or_beside);
    pump_rule(draft, rule, keep);
  }
  for (Variable head = 0; head < draft.variables(); ++head) add_short_rules(draft, head, symbols, keep);
  split_variables(draft, [&](const Draft& split) {
    for (int rule = draft.rules(); rule < split.rules(); ++rule) keep(split.without(rule));
  });

  runtime.random.shuffle(found);
  found.resize(std::min<std::size_t>(found.size(), param::most_neighbours));
  return found;
}

std::vector<Grammar> neighbours(const Grammar& grammar, WordView alphabet, Runtime& runtime) {
  std::vector<Grammar> grammars;
  if (const auto draft = Draft::of(grammar)) {
    for (const Draft& edited : neighbours(*draft, alphabet, runtime)) grammars.push_back(edited.grammar());
  }
  runtime.spend(std::ssize(grammars) * 20 * size(grammar));
  return grammars;
}

}  // namespace covergram
