#include "search/evaluate/batch.hpp"

#include <algorithm>
#include <utility>

#include "search/evaluate/lexicon.hpp"

namespace covergram {

void Batch::add(WordView word) {
  for (int position = 0; const Terminal terminal : word) {
    if (terminal >= row_of_.size()) row_of_.resize(terminal + 1);
    if (row_of_[terminal] == 0) {
      row_of_[terminal] = static_cast<int>(rows_.size());
      rows_.emplace_back();
    }
    insert(rows_[row_of_[terminal]][position++], size_);
  }
  insert(of_length_[word.size()], size_++);
  longest_ = std::max(longest_, length(word));
}

const Lanes* Batch::with(Symbol terminal) const {
  return rows_[std::cmp_less(terminal, row_of_.size()) ? row_of_[terminal] : 0].data();
}

void BatchParser::load(const Draft& draft) {
  draft_ = &draft;
  nullable_ = needed_ = 0;
  const auto vanishes = [&](Cell symbol) {
    return is_variable(symbol) && has(nullable_, variable_of(symbol));
  };
  for (bool changed = true; std::exchange(changed, false);) {
    for (int rule = 0; rule < draft.rules(); ++rule) {
      if (has(nullable_, draft.head(rule)) || !std::ranges::all_of(draft.body(rule), vanishes)) continue;
      nullable_ |= bit(draft.head(rule));
      needed_ |= bit(rule);
      changed = true;
    }
  }
  by_terminal_.clear();
  for (Variable variable = 0; variable < draft.variables(); ++variable) {
    by_variable_[variable].clear();
    fingerprints_[variable] = (has(nullable_, variable) ? 1 : 0) + (variable == kStart ? 2 : 0);
  }
  for (int rule = 0; rule < draft.rules(); ++rule) {
    for (Cells rest = draft.body(rule); !rest.empty();) {
      const Cell symbol = rest.front();
      rest = rest.subspan(1);
      (is_variable(symbol) ? by_variable_[variable_of(symbol)] : by_terminal_)
          .push_back({rule, symbol, rest});
      if (!vanishes(symbol)) break;
    }
  }
  runtime_.spend(draft.size());
}

Lanes BatchParser::parse(const Batch& batch) {
  batch_ = &batch;
  stride_ = batch.longest() + 1;
  const std::size_t entries = static_cast<std::size_t>(draft_->variables()) * stride_ * stride_;
  if (chart_.size() < entries) chart_.resize(entries);
  for (int start = batch.longest(); start >= 0; --start) parse_from(start);

  Lanes generated{};
  for (const int end : each(ends_[kStart][0])) generated |= spans(kStart, 0)[end] & batch.of_length(end);
  for (Variable variable = 0; variable < draft_->variables(); ++variable) {
    for (int start = 0; start < std::min(stride_, 3); ++start) {
      for (const int end : each(ends_[variable][start])) {
        const Lanes lanes = spans(variable, start)[end];
        fingerprints_[variable] =
            (std::rotl(fingerprints_[variable], 23) + lanes[0] + end) * kPowers[1] + lanes[1];
      }
    }
  }
  runtime_.spend(std::exchange(work_, 0));
  return generated;
}

std::uint64_t BatchParser::fingerprint() const {
  std::uint64_t total = 0;
  for (Variable variable = 0; variable < draft_->variables(); ++variable)
    total += scramble(fingerprints_[variable]);
  return total;
}

void BatchParser::parse_from(int start) {
  for (Variable variable = 0; variable < draft_->variables(); ++variable) {
    ends_[variable][start] = has(nullable_, variable) ? bit(start) : 0;
    spans(variable, start)[start] = ~Lanes{};
  }
  for (const Opening& opening : by_terminal_) {
    const Lanes lanes = batch_->with(opening.symbol)[start];
    if (any(lanes)) finish(opening, start, start + 1, lanes);
  }
  while (waiting_ends_ != 0) {
    const int end = lowest(waiting_ends_);
    const Variable variable = lowest(waiting_[end]);
    waiting_[end] &= ~bit(variable);
    if (waiting_[end] == 0) waiting_ends_ &= ~bit(end);
    for (const Opening& opening : by_variable_[variable])
      finish(opening, start, end, spans(variable, start)[end]);
  }
  work_ += draft_->rules();
}

// Reads the rest of a rule from a position, in the given words, and enters the spans that result.
void BatchParser::finish(const Opening& opening, int start, int position, Lanes lanes) {
  Row* row = rows_.data();
  Row* next = &rows_[1];
  row->ends = bit(position);
  row->lanes[position] = lanes;
  work_ += 2;
  for (const Cell symbol : opening.rest) {
    advance(*row, symbol, *next);
    if (next->ends == 0) return;
    std::swap(row, next);
  }
  const Variable head = draft_->head(opening.rule);
  Bits& ends = ends_[head][start];
  Lanes* known = spans(head, start);
  for (const int end : each(row->ends)) {
    ++work_;
    const Lanes before = has(ends, end) ? known[end] : Lanes{};
    if (!any(row->lanes[end] & ~before)) continue;
    known[end] = before | row->lanes[end];
    ends |= bit(end);
    needed_ |= bit(opening.rule);
    if (by_variable_[head].empty()) continue;
    waiting_[end] |= bit(head);
    waiting_ends_ |= bit(end);
  }
}

void BatchParser::advance(const Row& from, Cell symbol, Row& to) {
  Bits ends = 0;
  if (is_variable(symbol)) {
    const Variable variable = variable_of(symbol);
    for (const int middle : each(from.ends)) {
      const Lanes before = from.lanes[middle];
      const Lanes* onward = spans(variable, middle);
      for (const int end : each(ends_[variable][middle])) {
        const Lanes lanes = (before & onward[end]) | (has(ends, end) ? to.lanes[end] : Lanes{});
        to.lanes[end] = lanes;
        ends |= static_cast<Bits>(any(lanes)) << end;
      }
      work_ += 1 + std::popcount(ends_[variable][middle]);
    }
  } else {
    const Lanes* with = batch_->with(symbol);
    for (const int middle : each(from.ends & ~bit(kLongestSearched))) {
      to.lanes[middle + 1] = from.lanes[middle] & with[middle];
      ends |= static_cast<Bits>(any(to.lanes[middle + 1])) << (middle + 1);
      ++work_;
    }
  }
  to.ends = ends;
}

}  // namespace covergram
