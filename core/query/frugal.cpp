#include "query/frugal.hpp"

#include "language/check.hpp"
#include "language/parser.hpp"
#include "language/words.hpp"
#include "query/examples.hpp"
#include "search/search.hpp"

namespace covergram::query {
namespace {

constexpr int kMostAssumed = 2000;
constexpr int kMostDisappointments = 2;

}  // namespace

using About = Answer::About;
using Wants = Prompt::Wants;

Task<Prompt> FrugalLearner::advance(const Transcript& transcript, Context& context) {
  if (transcript.answers().empty()) {
    if (!transcript.given().accepted.empty()) co_await guess_again(transcript, context);
  } else if (const Answer& last = transcript.answers().back(); last.about == About::unsure) {
    unsure_ = true;
  } else if (last.accepted && *last.accepted != co_await generates(last.word, context)) {
    learn_from(last);
    co_await guess_again(transcript, context);
  }
  if (questions_ == Questions::any && !unsure_) co_return {Wants::equivalent};
  if (!quiz_) {
    const Examples examples = co_await examples_of(guess_, transcript, context);
    quiz_ = examples.generated;
    quiz_->insert(quiz_->end(), examples.near_misses.begin(), examples.near_misses.end());
  }
  for (const Word& word : *quiz_) {
    if (!transcript.covers(word)) co_return {Wants::member, word};
  }
  co_return {Wants::settled};
}

void FrugalLearner::learn_from(const Answer& refutation) {
  if (length(refutation.word) <= trusted_depth_) {
    ++disappointments_;
    trusted_depth_ = kNoDepth;
  }
  if (refutation.about == About::counterexample && disappointments_ < kMostDisappointments) {
    trusted_ = guess_;
    trusted_depth_ = length(refutation.word) - 1;
  }
}

Task<Sample> FrugalLearner::with_assumptions(Sample facts, Context& context) const {
  if (trusted_depth_ <= facts.depth) co_return facts;
  Words words =
      (co_await list_words(trusted_, {.depth = trusted_depth_, .limit = kMostAssumed}, context)).words;
  const int depth = std::ssize(words) < kMostAssumed ? trusted_depth_ : length(words.back()) - 1;
  facts.depth = std::max(facts.depth, depth);
  std::erase_if(words, [&](const Word& word) { return length(word) > depth; });
  std::erase_if(facts.rejected, [&](const Word& word) { return length(word) <= depth; });
  facts.accepted.insert(facts.accepted.end(), words.begin(), words.end());
  put_in_order(facts.accepted);
  co_return facts;
}

Task<> FrugalLearner::guess_again(const Transcript& transcript, Context& context) {
  const Sample sample = co_await with_assumptions(transcript.facts(), context);
  earlier_.push_back(guess_);
  if (std::ssize(earlier_) > 4) earlier_.erase(earlier_.begin());
  const SearchOptions options{.budget = Work(5e7), .look_for_omissions = false, .hints = earlier_};
  guess_ = (co_await search(sample, options, context, [](const Grammar&) {})).grammar;
  ++guesses_;
  quiz_.reset();
}

Task<bool> FrugalLearner::generates(Word word, Context& context) const {
  Parser parser(guess_);
  co_return co_await parser.read(word, context);
}

}  // namespace covergram::query
