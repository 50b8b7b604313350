#include "query/program/trials.hpp"

#include <algorithm>
#include <utility>

#include "query/program/probes.hpp"

namespace covergram::query::program {
namespace {

constexpr int kSpecimens = 3;
// After so many symbols of one offer have failed alone, the fault is not theirs.
constexpr int kMostFailures = 3;
// The first few test words refute most wrong offers, and are asked before the rest.
constexpr int kFirstTests = 3;

// Names an offer of one group in a way that outlasts changes elsewhere in its form.
Body key_of(const Sketch& sketch, const Offer& offer, const Body& group) {
  const auto [form, from, to] = offer.place;
  const int margin = sketch.slot_at(offer.place) ? 0 : 1;
  Body key = sketch.stretch(
      {form, std::max(0, from - margin), std::min<int>(sketch.forms[form].size(), to + margin)});
  key.insert(key.end(), {margin * form, margin * from, to - from, offer.as == Offer::As::repetition});
  key.insert(key.end(), group.begin(), group.end());
  return key;
}

}  // namespace

bool keeps_words(const Guess& first, const Guess& second, Slot slot, const Body& members,
                 const Shapes& shapes) {
  return members.empty() || std::ranges::all_of(Prober(first, shapes, slot).through(slot, members, 2),
                                                [&](const Word& word) { return second.generates(word); });
}

void Trials::forbid(Word word) {
  forbidden_.push_back(std::move(word));
  put_in_order(forbidden_);
}

void Trials::reconsider(bool failed_too) {
  idle_.clear();
  if (failed_too) tried_.clear();
}

// A short word that the group would add, unless it adds none or has had its trial.
std::optional<Word> Trials::witness(const Offer& offer, const Body& group) {
  const Body key = key_of(guess_.sketch(), offer, group);
  runtime.spend(40);
  if (tried_.contains(key) || idle_.contains(key)) return std::nullopt;
  const auto [before, after] = guess_.context(offer.place);
  Prober prober(guess_, shapes, 1);
  const bool is_form = group.size() == 1 && is_variable(group.front());
  for (int at = 0; at < (is_form ? kSpecimens : std::clamp<int>(group.size(), 1, kSpecimens)); ++at) {
    Word middle;
    if (group.empty()) {
      middle = guess_.shortest_word(offer.place);
    } else if (is_form && at > 0) {
      middle = prober.specimen(group.front());
    } else {
      // A range begins with its least typical symbol, the zero.
      middle = guess_.shortest_word(group[(1 + at * group.size() / 2) % group.size()]);
    }
    const Word word = before + middle + (offer.as == Offer::As::repetition ? middle : u"") + after;
    if (guess_.generates(word)) continue;
    tried_.insert(key);
    return word;
  }
  idle_.insert(key);
  return std::nullopt;
}

Task<bool> Trials::consider(Offer offer) {
  const std::optional<Slot> slot = guess_.sketch().slot_at(offer.place);
  const bool repeats = offer.as == Offer::As::repetition;
  if (!repeats) {
    const Body present = slot ? guess_.members(*slot) : guess_.sketch().stretch(offer.place);
    if (slot || present.size() == 1) {
      std::erase_if(offer.members, [&](Symbol member) { return std::ranges::contains(present, member); });
    }
  }
  std::vector<Body> groups;
  Words witnesses;
  for (Body& group : repeats ? std::vector<Body>{offer.members} : shapes.groups(offer.members)) {
    if (auto word = witness(offer, group)) {
      witnesses.push_back(*word);
      groups.push_back(std::move(group));
    }
  }
  co_await runtime.checkpoint();
  co_await oracle.ask(witnesses);
  if (repeats)
    co_return !witnesses.empty() && oracle.accepts(witnesses.front()) && co_await adopt(offer, offer.members);

  std::vector<Body> passed;
  Body together;
  for (std::size_t at = 0; at < groups.size(); ++at) {
    if (oracle.accepts(witnesses[at])) {
      passed.push_back(groups[at]);
      together.insert(together.end(), groups[at].begin(), groups[at].end());
    } else if (offer.as == Offer::As::any_part && groups[at].size() > 1) {
      co_return co_await consider_singly(offer, groups[at]);
    }
  }
  if (passed.size() > 1 && co_await adopt(offer, together)) co_return true;
  bool grown = false;
  for (int failures = 0; const Body& group : passed) {
    const bool is_symbol = !is_variable(group.front());
    if (is_symbol && failures >= kMostFailures) continue;
    if (co_await adopt(offer, group) || (group.size() > 1 && co_await consider_singly(offer, group))) {
      grown = true;
      offer.place.to = offer.place.from + 1;
    } else if (is_symbol) {
      ++failures;
    }
  }
  co_return grown;
}

Task<bool> Trials::consider_singly(Offer offer, Body range) {
  const auto [before, after] = guess_.context(offer.place);
  const auto word_of = [&](Symbol member) { return before + guess_.shortest_word(member) + after; };
  Words words;
  for (const Symbol member : range) words.push_back(word_of(member));
  std::erase_if(words, [&](const Word& word) { return guess_.generates(word); });
  co_await oracle.ask(words);
  const auto dropped = std::erase_if(range, [&](Symbol member) { return !oracle.accepts(word_of(member)); });
  if (range.empty()) co_return false;
  if (dropped > 0 && co_await adopt(offer, range)) co_return true;
  // All fit a short word, and yet not every word. One of them may be the cause, as a leading zero is.
  range.erase(range.begin());
  co_return !range.empty() && co_await adopt(offer, range);
}

Task<bool> Trials::adopt(const Offer& offer, Body members) {
  Sketch next = guess_.sketch();
  const bool is_new = !next.slot_at(offer.place);
  const Slot slot = next.open(offer.place);
  const Body original = next.slots[slot];
  if (offer.as == Offer::As::repetition) members = {next.repetition_of(members.empty() ? original : members)};
  if (!co_await adopt(std::move(next), slot, std::move(members))) co_return false;
  if (is_new && is_variable(original.front()) && original.front() != kNothing) {
    next = guess_.sketch();
    next.remove(slot, original);
    if (Guess leaner(std::move(next), runtime); keeps_words(guess_, leaner, slot, original, shapes)) {
      guess_ = std::move(leaner);
    }
  }
  co_return true;
}

Task<bool> Trials::adopt(Sketch next, Slot slot, Body members) {
  next.add(slot, members);
  Guess candidate(std::move(next), runtime);
  Words tests = Prober(candidate, shapes, slot).through(slot, members);
  std::erase_if(tests, [&](const Word& word) { return guess_.generates(word); });
  if (std::ranges::any_of(tests, [&](const Word& word) { return oracle.rejects(word); }) ||
      std::ranges::any_of(forbidden_, [&](const Word& word) { return candidate.generates(word); })) {
    co_return false;
  }
  co_await runtime.checkpoint();
  for (const int count : {kFirstTests, static_cast<int>(tests.size())}) {
    const Words batch(tests.begin(), tests.begin() + std::min<int>(count, tests.size()));
    co_await oracle.ask(batch);
    for (const Word& word : batch) {
      if (oracle.rejects(word)) forbid(word);
      if (!oracle.accepts(word)) co_return false;
    }
  }
  guess_ = std::move(candidate);
  co_return true;
}

}  // namespace covergram::query::program
