#include "query/transcript.hpp"

#include <cassert>
#include <span>
#include <utility>

namespace covergram::query {

Transcript::Transcript(Sample given) : given_(std::move(given)) {
  put_in_order(given_.accepted);
  put_in_order(given_.rejected);
}

std::optional<Contradiction> Transcript::add(const Answer& answer) {
  const int position = static_cast<int>(answers_.size());
  if (answer.about == Answer::About::member || answer.about == Answer::About::counterexample) {
    const auto known = label(answer.word);
    if (known && answer.accepted && known != answer.accepted) {
      return Contradiction{answer.word, *known, source(answer.word), position};
    }
    if (!known) sources_[answer.word] = position;
  }
  answers_.push_back(answer);
  return std::nullopt;
}

void Transcript::keep_first(int count) {
  assert(0 <= count && count <= std::ssize(answers_));
  auto answers = std::exchange(answers_, {});
  sources_.clear();
  for (const Answer& answer : std::span(answers).first(count)) add(answer);
}

Sample Transcript::facts() const {
  Sample facts = given_;
  for (const auto& [word, position] : sources_) {
    const auto accepted = answers_[position].accepted;
    if (accepted) (*accepted ? facts.accepted : facts.rejected).push_back(word);
  }
  put_in_order(facts.accepted);
  put_in_order(facts.rejected);
  return facts;
}

std::optional<bool> Transcript::label(const Word& word) const {
  const int position = source(word);
  return position == kGiven ? covergram::label(given_, word) : answers_[position].accepted;
}

bool Transcript::covers(const Word& word) const { return sources_.contains(word) || label(word).has_value(); }

int Transcript::source(const Word& word) const {
  const auto found = sources_.find(word);
  return found == sources_.end() ? kGiven : found->second;
}

}  // namespace covergram::query
