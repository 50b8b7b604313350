#include "query/program/trials.hpp"

#include <algorithm>
#include <utility>

#include "query/program/nesting.hpp"
#include "query/program/probes.hpp"

namespace covergram::query::program {
namespace {

constexpr int kSpecimens = 6;
// After so many symbols of one offer have failed alone, the fault is not theirs.
constexpr int kMostFailures = 3;
// The first few test words refute most wrong offers, and are asked before the rest.
constexpr int kFirstTests = 3;
constexpr int kDrawn = 40;
constexpr int kUsualTests = 4;
constexpr int kMostTests = 10;
constexpr int kComparisons = 16;
constexpr int kMostRetractions = 3;

// Names an offer of one group in a way that outlasts changes elsewhere in its form.
Body key_of(const Sketch& sketch, const Offer& offer, const Body& group) {
  const auto [form, from, to] = offer.place;
  const int margin = sketch.slot_at(offer.place) ? 0 : 1;
  Body key = sketch.stretch(
      {form, std::max(0, from - margin), std::min<int>(sketch.forms[form].size(), to + margin)});
  key.insert(key.end(), {margin * form, margin * from, to - from, static_cast<int>(offer.as)});
  key.insert(key.end(), group.begin(), group.end());
  return key;
}

}  // namespace

bool keeps_words(const Guess& first, const Guess& second, Slot slot, const Body& members,
                 const Shapes& shapes) {
  if (members.empty()) return true;
  Prober prober(first, shapes, slot);
  const auto stays = [&](const Word& word) { return second.generates(word); };
  return std::ranges::all_of(prober.extremes(slot, members), stays) &&
         std::ranges::all_of(prober.varied(slot, members, kComparisons), stays);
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
  Prober prober(guess_, shapes, 1);
  const bool is_form = group.size() == 1 && is_variable(group.front());
  const bool repeats = offer.as == Offer::As::repetition;
  const int tries = repeats && group.size() <= 1 ? 1 : kSpecimens;
  for (int at = 0; at < tries; ++at) {
    Word middle;
    if (group.empty()) {
      middle = guess_.shortest_word(offer.place);
    } else if (is_form && at > 0) {
      middle = prober.specimen(group.front());
    } else {
      // A range begins with its least typical symbol, the zero.
      middle = guess_.shortest_word(group[(at == 0 ? 1 : (at - 1) * (group.size() - 1)) % group.size()]);
    }
    const auto [before, after] =
        at == 0 || repeats ? guess_.context(offer.place) : prober.context(offer.place);
    Word word = before + middle;
    if (repeats) word += middle;
    word += after;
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
  if (std::erase_if(offer.members, [&](Symbol member) { return !guess_.has_words(member); }) > 0 && repeats)
    co_return false;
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
      if (offer.place.form == kRoot || !std::ranges::contains(guess_.forms(), offer.place.form)) break;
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
  if (!co_await adopt(std::move(next), slot, std::move(members), retracts)) co_return false;
  if (is_new && is_variable(original.front()) && original.front() != kNothing) {
    next = guess_.sketch();
    next.remove(slot, original);
    if (Guess leaner(std::move(next), runtime); keeps_words(guess_, leaner, slot, original, shapes)) {
      guess_ = std::move(leaner);
    }
  }
  co_return true;
}

Task<bool> Trials::counts_against(Word word, const Guess& other) {
  Word renamed = word;
  for (int from = 0, to = 0; from < length(word); from = to + 1) {
    for (to = from; to < length(word) && shapes.is_letter(word[to]);) ++to;
    const auto has_keyword = [&](Form form) {
      return !std::ranges::search(other.form(form), WordView(word).substr(from, to - from)).empty();
    };
    if (to - from < 2 || std::ranges::none_of(other.forms(), has_keyword)) continue;
    const Body& range = shapes.all(shapes.kind(word[to - 1]));
    renamed[to - 1] = static_cast<Terminal>(word[to - 1] == range.back() ? range.front() : range.back());
    if (!other.generates(renamed)) renamed[to - 1] = word[to - 1];
  }
  if (renamed == word || oracle.transcript().source(word) == kGiven) co_return true;
  co_await oracle.ask({renamed});
  if (!oracle.accepts(renamed)) co_return true;
  std::erase(forbidden_, word);
  co_return false;
}

bool Trials::is_refuted(const Guess& other) const {
  return std::ranges::any_of(forbidden_, [&](const Word& word) { return other.generates(word); });
}

// A rejected word of the candidate, if its tests bring one up.
Task<std::optional<Word>> Trials::refute(const Guess& candidate, Slot slot, Body members) {
  for (const Word& word : Words(forbidden_)) {
    if (!candidate.generates(word)) continue;
    if (!co_await counts_against(word, candidate)) continue;
    if (guess_.generates(word)) suspects.push_back(word);
    co_return word;
  }
  Prober prober(candidate, shapes, slot);
  Words tests = prober.extremes(slot, members);
  const Words varied = prober.varied(slot, members, kDrawn);
  for (const Word& word : novelty.pick(varied, kMostTests)) tests.push_back(word);
  tests.insert(tests.end(), varied.begin(), varied.begin() + kUsualTests);
  std::erase_if(tests, [&](const Word& word) { return guess_.generates(word); });
  runtime.spend(kDrawn * Prober::kWorkPerWord);
  co_await runtime.checkpoint();
  for (const int count : {0, kFirstTests, static_cast<int>(tests.size())}) {
    co_await oracle.ask({tests.begin(), tests.begin() + std::min<int>(count, tests.size())});
    for (const Word& word : tests) {
      if (!oracle.rejects(word) || !co_await counts_against(word, candidate)) continue;
      forbid(word);
      suspects.push_back(word);
      co_return word;
    }
  }
  co_return std::nullopt;
}

Task<bool> Trials::adopt(Sketch next, Slot slot, Body members, bool may_retract) {
  next.add(slot, members);
  std::vector<Body> retracted;
  for (int round = 0; round <= kMostRetractions && oracle.left() > 0; ++round) {
    Guess candidate(next, runtime);
    const auto has_words = [&](Symbol member) { return candidate.has_words(member); };
    if (!std::ranges::contains(candidate.slots(), slot) || !std::ranges::all_of(members, has_words)) break;
    const auto is_sure = [&](Slot own, Symbol member) {
      return nesting_of(candidate.place_of(own), member, candidate, shapes) <= Nesting::sure;
    };
    const std::optional<Word> rejected = co_await refute(candidate, slot, members);
    if (!rejected) {
      if (oracle.left() <= 0) break;
      guess_ = std::move(candidate);
      for (const Body& key : retracted) tried_.erase(key);
      if (!retracted.empty()) idle_.clear();
      co_return true;
    }
    if (!may_retract || !std::ranges::all_of(members, [&](Symbol member) {
          return is_sure(slot, member) && !shapes.is_blank(candidate.shortest_word(member));
        }))
      break;
    const std::size_t before = retracted.size();
    for (const auto [own, member] : co_await candidate.edges_in(*rejected)) {
      if (is_sure(own, member) || next.slots[own].size() == 1) continue;
      retracted.push_back(key_of(next, {candidate.place_of(own)}, {member}));
      next.remove(own, {member});
    }
    if (retracted.size() == before) break;
  }
  co_return false;
}

}  // namespace covergram::query::program
