// Cuts a word into the spans that a person sees in it: numbers, words, quoted text and punctuation.
#pragma once

#include <vector>

#include "language/sample.hpp"

namespace covergram {

enum class SpanKind { fixed, digits, lower, upper, mixed, quoted };

struct Span {
  SpanKind kind;
  Word text;
};

// Which neighbouring digits and letters make one span.
enum class Joining {
  nothing,      // Each symbol stands alone.
  alike,        // Digits, small letters and capitals are kept apart, as in Fe2O3.
  but_numbers,  // Letters and digits join, as in row3. Digits alone are still a number.
  everything,   // Those too are the same kind of span, as in the colours c0ffee and 123456.
};

class Cutter {
 public:
  // The sample must outlive it.
  Cutter(const Sample& sample, Joining joining);

  [[nodiscard]] SpanKind kind_of(Terminal terminal) const;
  [[nodiscard]] std::vector<Span> cut(WordView word) const;

 private:
  [[nodiscard]] Span first_span(WordView rest, bool after_space) const;
  [[nodiscard]] bool is_space(const Span& span) const;

  const Spelling& spelling_;
  Joining joining_;
  Word quotes_;  // Those that come in pairs in every example.
  // Punctuation that has a space before it, or after it, wherever it stands. The space joins its span.
  Words spaced_before_;
  Words spaced_after_;
};

}  // namespace covergram
