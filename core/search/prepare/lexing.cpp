#include "search/prepare/lexing.hpp"

#include <algorithm>
#include <array>
#include <optional>
#include <utility>

#include "grammar/hash.hpp"
#include "language/parser.hpp"
#include "search/parameters.hpp"
#include "search/prepare/classes.hpp"
#include "search/prepare/spans.hpp"
#include "steps/logarithm.hpp"
#include "steps/sort.hpp"

namespace covergram {
namespace {

using Cut = std::vector<Span>;

struct Style {
  Joining joining;
  bool is_tight = false;  // A class has only what lies between the symbols seen in its place.
  Word apart;             // Symbols that belong to no class.
};

bool is_word(const Span& span) {
  return span.kind == SpanKind::lower || span.kind == SpanKind::upper || span.kind == SpanKind::mixed;
}

// A span's *slot* is its kind, and what stands on either side of it.
Word slot_of(const Cut& spans, std::size_t at) {
  const auto side = [&](std::size_t place) {
    if (place >= spans.size()) return Word();
    return static_cast<Terminal>(spans[place].kind) +
           (spans[place].kind == SpanKind::fixed ? spans[place].text : Word());
  };
  return static_cast<Terminal>(spans[at].kind) + side(at - 1) + u'\xffff' + side(at + 1);
}

class Lexer {
 public:
  Lexer(const Sample& sample, const Style& style)
      : sample_(sample), style_(style), cutter_(sample, style.joining), tokens_(sample) {
    for (const Word& word : sample.accepted) examples_.push_back(cutter_.cut(word));
    for_each_span([&](const Span& span, const Word& slot) {
      fillers_[slot].push_back(span.text);
      uses_[span.text] += is_word(span) ? 1 : 0;
    });
    find_keywords();
    for_each_span([&](const Span& span, const Word& slot) {
      if (!is_literal(span, slot)) groups_[group_of(span, slot)].push_back(span.text);
    });
  }

  // Nothing, if it would change nothing, or if some token cannot tell a rejected word from an accepted one.
  std::optional<Lexing> lex(Runtime& runtime) {
    if (!groups_.empty() && !shows_ranges()) return std::nullopt;
    Sample lexed{.spelling = {.brackets = sample_.spelling.brackets}};
    lexed.spelling.spaces = sample_.spelling.spaces;
    for (const Cut& spans : examples_) {
      const Word& image = lexed.accepted.emplace_back(image_of(spans));
      // Words are to the tokens what letters are to the symbols.
      for (std::size_t at = 0; at < spans.size(); ++at) {
        if (is_word(spans[at]) && !lexed.spelling.lower.contains(image[at]))
          lexed.spelling.lower += image[at];
      }
    }
    if (tokens_.empty()) return std::nullopt;
    const int cost = static_cast<int>(param::spelling_bit_cost * bits_) +
                     (param::token_cost * static_cast<int>(groups_.size()));
    const int promise = cost + promise_of(lexed.accepted);
    const Set<Word> images(lexed.accepted.begin(), lexed.accepted.end());
    for (const Word& word : sample_.rejected) {
      Word image = image_of(cutter_.cut(word));
      if (!images.contains(image)) {
        lexed.rejected.push_back(std::move(image));
      } else if (Parser(tokens_.expanded({{{kStart, body_of(image)}}})).accepts(word, runtime)) {
        return std::nullopt;
      }
    }
    Lexing lexing{{std::move(tokens_), std::move(lexed)}, cost, promise};
    lexing.put_in_order();
    return lexing;
  }

 private:
  template <class Visit>
  void for_each_span(Visit visit) const {
    for (const Cut& spans : examples_) {
      for (std::size_t at = 0; at < spans.size(); ++at) visit(spans[at], slot_of(spans, at));
    }
  }

  // If few words occur only once, there are few more to come (Good, 1953), and all are keywords. Otherwise a
  // keyword is a frequent word that keeps to slots in which other words are rare: `http`, but not `example`.
  void find_keywords() {
    double words = 0;
    double singles = 0;
    int letters = 0;
    for (const auto& [text, uses] : uses_) {
      words += uses;
      singles += uses == 1 ? 1 : 0;
      letters += uses > 0 && text.size() == 1 ? 1 : 0;
    }
    has_only_keywords_ =
        singles <= param::share_of_new_words * words && letters < param::most_letters_as_keywords;
    const auto is_frequent = [&](const Word& text) {
      return uses_[text] >= (text.size() == 1 ? param::uses_of_letter_keyword : 2);
    };
    Map<Word, int> in_closed_slots;
    for (const auto& [slot, texts] : fillers_) {
      if (static_cast<double>(std::ranges::count_if(texts, is_frequent)) <
          param::keyword_share * static_cast<double>(texts.size()))
        continue;
      closed_slots_.insert(slot);
      for (const Word& text : texts) ++in_closed_slots[text];
    }
    for (const auto& [text, uses] : in_closed_slots) {
      if (is_frequent(text) && uses >= param::keyword_share * uses_[text]) keywords_.insert(text);
    }
  }

  [[nodiscard]] bool is_literal(const Span& span, const Word& slot) const {
    if (span.kind == SpanKind::fixed || span.text == style_.apart) return true;
    return is_word(span) &&
           (has_only_keywords_ || (keywords_.contains(span.text) && closed_slots_.contains(slot)));
  }

  // Spans of one group share a token. A code has a fixed width if many examples agree on it; a word never
  // has.
  Word group_of(const Span& span, const Word& slot) {
    const Words& texts = fillers_[slot];
    const auto agrees = [&](const Word& text) { return text.size() == span.text.size(); };
    const auto is_small = [&](Terminal terminal) { return cutter_.kind_of(terminal) == SpanKind::lower; };
    const auto is_small_word = [&](const Word& text) { return std::ranges::all_of(text, is_small); };
    const bool is_fixed =
        span.kind != SpanKind::quoted && span.text.size() > 1 &&
        std::ssize(texts) >= std::max<std::ptrdiff_t>(param::fillers_for_width, std::ssize(examples_) / 2) &&
        std::ranges::all_of(texts, agrees) && !std::ranges::all_of(texts, is_small_word);
    const Word group{static_cast<Terminal>(span.kind),
                     static_cast<Terminal>(is_fixed ? span.text.size() : 0)};
    if (span.kind == SpanKind::quoted) return group + span.text[0];
    return is_fixed && style_.is_tight ? group + slot : group;
  }

  // Whether there are enough different digits or letters to suggest that any would do.
  [[nodiscard]] bool shows_ranges() const {
    Set<Terminal> digits;
    Set<Terminal> letters;
    for (const auto& [group, texts] : groups_) {
      for (const Word& text : texts) {
        for (const Terminal terminal : text) {
          const SpanKind kind = cutter_.kind_of(terminal);
          if (kind != SpanKind::fixed) (kind == SpanKind::digits ? digits : letters).insert(terminal);
        }
      }
    }
    return std::ssize(digits) >= param::least_digits || std::ssize(letters) >= param::least_letters;
  }

  // The class that these symbols were drawn from: whole ranges, unless chance would not keep to a part of
  // one.
  [[nodiscard]] Word class_around(const Word& seen) const {
    Word members = seen;
    for (const Word* range : {&sample_.spelling.digits, &sample_.spelling.lower, &sample_.spelling.upper}) {
      const auto first = range->find_first_of(seen);
      if (first == Word::npos) continue;
      const Word part = range->substr(first, range->find_last_of(seen) + 1 - first);
      const auto draws =
          std::ranges::count_if(seen, [&](Terminal terminal) { return part.contains(terminal); });
      const double surprise = static_cast<double>(draws) * bits_of(1.0 * length(*range) / length(part));
      const bool is_part =
          surprise >= param::bits_for_part_of_range && part.find_first_not_of(seen) == Word::npos;
      members += style_.is_tight || is_part ? part : *range;
    }
    std::ranges::sort(members);
    members.erase(std::ranges::unique(members).begin(), members.end());
    std::erase_if(members, [&](Terminal terminal) { return style_.apart.contains(terminal); });
    return members;
  }

  // The token of a group, and the bits of each symbol that it stands for.
  std::pair<Terminal, double> define(const Word& group) {
    const bool is_quoted = static_cast<SpanKind>(group[0]) == SpanKind::quoted;
    const Words& texts = groups_[group];
    // The symbols at each place, and at all places.
    Words places(1);
    Word all;
    bool may_be_empty = false;
    for (const Word& whole : texts) {
      const Word text = is_quoted ? whole.substr(1, whole.size() - 2) : whole;
      may_be_empty |= text.empty();
      all += text;
      places.resize(std::max(places.size(), text.size()));
      for (std::size_t at = 0; at < text.size(); ++at) places[at] += text[at];
    }
    if (all.empty()) return {tokens_.any_of(texts), 0};
    const Word members = class_around(all);
    const Terminal any = tokens_.any_symbol_of(members);
    const double bits = bits_of(length(members));
    if (group[1] > 0 || (places.size() == 1 && !is_quoted)) {
      Word symbols;
      for (const Word& seen : places)
        symbols += style_.is_tight ? tokens_.any_symbol_of(class_around(seen)) : any;
      return {tokens_.any_of({symbols}), bits};
    }
    // A name may begin with no digit, although it may hold one.
    Word first = style_.is_tight ? class_around(places[0]) : members;
    if (group[0] == static_cast<Terminal>(SpanKind::mixed) &&
        places[0].find_first_of(sample_.spelling.digits) == Word::npos)
      std::erase_if(first, [&](Terminal terminal) { return cutter_.kind_of(terminal) == SpanKind::digits; });
    const Terminal run = tokens_.run_of(tokens_.any_symbol_of(first), any);
    if (!is_quoted) return {run, bits + param::width_bits};
    Words forms{{group[2], run, group[2]}};
    if (may_be_empty) forms.push_back({group[2], group[2]});
    return {tokens_.any_of(std::move(forms)), bits + param::width_bits};
  }

  Word image_of(const Cut& spans) {
    Word image;
    for (std::size_t at = 0; at < spans.size(); ++at) {
      const Span& span = spans[at];
      const Word slot = slot_of(spans, at);
      const Word group = group_of(span, slot);
      const bool is_new = spelled_.insert(span.text).second;
      if (is_literal(span, slot) || !groups_.contains(group)) {
        bits_ += is_new ? param::keyword_symbol_bits * (length(span.text) - 1) : 0;
        image += tokens_.any_of({span.text});
        continue;
      }
      if (!defined_.contains(group)) defined_.emplace(group, define(group));
      const auto [token, bits] = defined_[group];
      // People use a name again, and then it is only picked from the earlier ones.
      const double in_full = bits * length(span.text);
      bits_ += is_new ? in_full : std::min(in_full, 1 + bits_of(static_cast<double>(groups_[group].size())));
      image += token;
    }
    return image;
  }

  const Sample& sample_;
  Style style_;
  Cutter cutter_;
  Tokens tokens_;
  std::vector<Cut> examples_;
  Map<Word, Words> fillers_;  // By slot.
  Map<Word, int> uses_;       // Of each word.
  bool has_only_keywords_ = false;
  Set<Word> closed_slots_;
  Set<Word> keywords_;
  Map<Word, Words> groups_;
  Map<Word, std::pair<Terminal, double>> defined_;
  Set<Word> spelled_;
  double bits_ = 0;
};

}  // namespace

int promise_of(const Words& accepted) { return static_cast<int>(param::pair_bit_cost * pair_bits(accepted)); }

std::vector<Lexing> lexings_of(const Sample& sample, Runtime& runtime) {
  std::vector<Lexing> lexings;
  const Work symbols = symbol_count(sample.accepted) + symbol_count(sample.rejected);
  if (symbols > param::most_symbols_to_lex) return lexings;
  const auto try_style = [&](const Style& style) {
    runtime.spend(150 * symbols);
    auto lexing = Lexer(sample, style).lex(runtime);
    if (lexing && !std::ranges::contains(lexings, lexing->promise, &Lexing::promise))
      lexings.push_back(std::move(*lexing));
  };
  // Narrower tokens are for when rejected words rule the usual ones out.
  for (const bool is_tight : {false, true}) {
    if (is_tight && (!lexings.empty() || sample.rejected.empty())) break;
    for (const Joining joining : {Joining::alike, Joining::but_numbers, Joining::everything})
      try_style({joining, is_tight});
  }
  if (lexings.empty() && !sample.rejected.empty()) {
    try_style({Joining::nothing});
    const Word& shortest = sample.rejected.front();
    for (std::size_t at = 0; at < shortest.size() && lexings.empty(); ++at) {
      if (shortest.find(shortest[at]) == at) try_style({Joining::nothing, false, {shortest[at]}});
    }
  }
  sort_stably(lexings, {}, &Lexing::promise);
  return lexings;
}

}  // namespace covergram
