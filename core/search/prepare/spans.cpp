#include "search/prepare/spans.hpp"

#include <algorithm>
#include <utility>

#include "grammar/hash.hpp"

namespace covergram {

Cutter::Cutter(const Sample& sample, Joining joining) : spelling_(sample.spelling), joining_(joining) {
  for (const Terminal quote : spelling_.quotes) {
    const auto is_paired = [&](const Word& word) { return std::ranges::count(word, quote) % 2 == 0; };
    if (std::ranges::all_of(sample.accepted, is_paired)) quotes_ += quote;
  }
  if (spelling_.spaces.empty()) return;
  Map<Word, std::pair<bool, bool>> always;
  for (const Word& word : sample.accepted) {
    const std::vector<Span> spans = cut(word);
    for (std::size_t at = 0; at < spans.size(); ++at) {
      if (spans[at].kind != SpanKind::fixed || is_space(spans[at]) ||
          spelling_.brackets.contains(spans[at].text[0]))
        continue;
      auto& [before, after] = always.try_emplace(spans[at].text, true, true).first->second;
      before &= at > 0 && is_space(spans[at - 1]);
      after &= at + 1 < spans.size() && is_space(spans[at + 1]);
    }
  }
  for (const auto& [text, sides] : always) {
    if (sides.first) spaced_before_.push_back(text);
    if (sides.second) spaced_after_.push_back(text);
  }
}

SpanKind Cutter::kind_of(Terminal terminal) const {
  if (spelling_.digits.contains(terminal)) return SpanKind::digits;
  if (spelling_.lower.contains(terminal)) return SpanKind::lower;
  return spelling_.upper.contains(terminal) ? SpanKind::upper : SpanKind::fixed;
}

bool Cutter::is_space(const Span& span) const {
  return span.text.size() == 1 && spelling_.spaces.contains(span.text[0]);
}

Span Cutter::first_span(WordView rest, bool after_space) const {
  const auto run = [&](auto belongs) { return Word(rest.begin(), std::ranges::find_if_not(rest, belongs)); };
  const SpanKind kind = kind_of(rest[0]);
  if (const auto closing = rest.find(rest[0], 1); quotes_.contains(rest[0]) && closing != WordView::npos)
    return {SpanKind::quoted, Word(rest.substr(0, closing + 1))};
  if (kind == SpanKind::fixed) {
    // Punctuation between two spaces is one operator.
    const Word signs = run([&](Terminal next) {
      return kind_of(next) == kind && !(spelling_.spaces + spelling_.brackets + quotes_).contains(next);
    });
    const bool is_operator = after_space && signs.size() > 1 && signs.size() < rest.size() &&
                             spelling_.spaces.contains(rest[signs.size()]);
    return {kind, is_operator ? signs : Word(1, rest[0])};
  }
  if (joining_ == Joining::nothing) return {kind, {rest[0]}};
  Word alike = run([&](Terminal next) { return kind_of(next) == kind; });
  if (joining_ == Joining::alike) return {kind, std::move(alike)};
  Word joined = run(
      [&](Terminal next) { return kind_of(next) != SpanKind::fixed || spelling_.connectors.contains(next); });
  const bool is_number = joining_ == Joining::but_numbers && kind == SpanKind::digits && joined == alike;
  return {is_number ? kind : SpanKind::mixed, std::move(joined)};
}

std::vector<Span> Cutter::cut(WordView word) const {
  std::vector<Span> spans;
  bool takes_space = false;
  for (std::size_t at = 0; at < word.size();) {
    Span span = first_span(word.substr(at), at > 0 && spelling_.spaces.contains(word[at - 1]));
    at += span.text.size();
    const bool is_space_after =
        std::exchange(takes_space, std::ranges::contains(spaced_after_, span.text)) && is_space(span);
    if (is_space_after ||
        (!spans.empty() && is_space(spans.back()) && std::ranges::contains(spaced_before_, span.text))) {
      spans.back().text += span.text;
    } else {
      spans.push_back(std::move(span));
    }
  }
  return spans;
}

}  // namespace covergram
