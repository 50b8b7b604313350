#include "search/evaluate/examples.hpp"

#include <algorithm>
#include <utility>

#include "steps/sort.hpp"

namespace covergram {

Examples::Examples(std::vector<Example> examples, Tolerance tolerance, Runtime& runtime)
    : examples_(std::move(examples)), parser_(runtime), most_contradicted_(tolerance.doubtful ? 1 : 0) {
  sort_stably(examples_, Shortlex{}, &Example::word);
  for (const Example& example : examples_) {
    if (groups_.empty() || groups_.back().batch.size() == kLanes) groups_.emplace_back();
    Group& group = groups_.back();
    const std::array of_kind{&group.accepted, &group.rejected, &group.probes};
    insert(*of_kind[std::to_underlying(example.kind)], group.batch.size());
    group.batch.add(example.word);
  }
}

template <class Choose, class Visit>
void Examples::for_each(Choose chosen, Visit visit) const {
  for (int first = 0; const Group& group : groups_) {
    const Lanes lanes = chosen(group);
    for (const int half : {0, 1}) {
      for (const int lane : each(lanes[half])) visit(examples_[first + lane]);
      first += kLanes / 2;
    }
  }
}

bool Examples::evaluate(const Draft& draft, Evaluation& evaluation) {
  parser_.load(draft);
  for (Group& group : groups_) {
    group.generated = parser_.parse(group.batch);
    evaluation.contradicted += count(group.generated & group.rejected);
    if (evaluation.contradicted > most_contradicted_) return false;
  }
  for_each([](const Group& group) { return group.generated & group.accepted; },
           [&](const Example& example) {
             evaluation.merit += example.weight;
             ++evaluation.covered;
           });
  evaluation.needed |= parser_.needed();
  evaluation.fingerprint += parser_.fingerprint();
  return true;
}

std::vector<WordView> Examples::uncovered() const {
  std::vector<WordView> words;
  for_each([](const Group& group) { return group.accepted & ~group.generated; },
           [&](const Example& example) { words.emplace_back(example.word); });
  return words;
}

int Examples::asymmetry_cost(const Symmetries& symmetries, int known, Runtime& runtime) const {
  std::vector<WordView> words;
  for_each([](const Group& group) { return group.generated; },
           [&](const Example& example) { words.emplace_back(example.word); });
  const auto has = [&](const Word& word) {
    const auto found = std::ranges::lower_bound(examples_, word, Shortlex{}, &Example::word);
    if (found == examples_.end() || found->word != word) return length(word) > known;
    const auto place = static_cast<int>(found - examples_.begin());
    return covergram::has(groups_[place / kLanes].generated, place % kLanes);
  };
  return symmetries.cost(words, has, runtime);
}

Generated Examples::generated() const {
  Generated found;
  for (const Group& group : groups_) {
    for (int length = 0; length <= group.batch.longest(); ++length) {
      const Lanes lanes = group.generated & group.batch.of_length(length);
      found.examples[length] += count(lanes & group.accepted);
      found.probes[length] += count(lanes & group.probes);
    }
  }
  return found;
}

}  // namespace covergram
