#include "search/queues/frontier.hpp"

#include <algorithm>

#include <utility>

#include "search/draft/tidy.hpp"

namespace covergram {
namespace {

constexpr std::size_t kQueueLength = 256;
constexpr std::size_t kMostRemembered = 1 << 21;
constexpr int kMostKin = 3;
constexpr std::int64_t kSurplusDemerit = 1 << 20;
constexpr int kTieBreaks = 1024;
constexpr Work kPolishShare = 3;

}  // namespace

Frontier::Frontier(Judge& judge, const Taste& taste, Pace pace, Context& context)
    : judge_(judge), taste_(taste), pace_(pace), context_(context), queues_(Draft::kMaxSize + 1) {}

void Frontier::offer(Draft draft) {
  if (!taste_.allows(draft)) return;
  context_.spend(2 * draft.size());
  prune(draft);
  while (!draft.overflowed() && !taste_.is_normal_form() && inline_one(draft)) {
  }
  if (!is_new(draft)) return;
  if (const auto verdict = judge_.judge(draft)) admit(draft, *verdict);
}

void Frontier::offer_extension(const Draft& draft) {
  if (!is_new(draft)) return;
  const auto verdict = judge_.judge_extension(draft);
  if (!verdict) return;
  if (Draft smaller = draft; !taste_.is_normal_form() && inline_one(smaller)) {
    offer(smaller);
  } else {
    admit(draft, *verdict);
  }
}

bool Frontier::is_new(const Draft& draft) {
  context_.spend(10 + draft.size());
  if (!taste_.allows(draft) || taste_.rank(draft) > limit_) return false;
  if (seen_.size() > kMostRemembered) seen_.clear();
  return seen_.insert(draft.hash()).second;
}

void Frontier::admit(const Draft& draft, const Verdict& verdict) {
  const int rank = taste_.rank(draft);
  const bool complete = judge_.is_complete(verdict);
  if (shed_rule(draft, verdict)) return;
  const std::int64_t merit = verdict.merit - (verdict.surplus * kSurplusDemerit);
  const std::int64_t priority = ((complete ? -rank : merit) * kTieBreaks) + context_.random.below(kTieBreaks);
  if (complete) complete_.push_back({draft, verdict, rank});
  Queue& queue = complete ? finished_ : queues_[rank];
  if (priority <= queue.floor || has_many_kin(verdict, rank)) return;
  context_.spend(50);
  push(queue, {priority, std::make_shared<Candidate>(draft, verdict, rank)});
}

// Offers the draft without a rule that it can spare, if it has one.
bool Frontier::shed_rule(const Draft& draft, const Verdict& verdict) {
  for (int rule = 0; rule < draft.rules(); ++rule) {
    if (has(verdict.needed, rule)) continue;
    const Draft rest = draft.without(rule);
    if (const auto without = judge_.judge(rest); without && without->covered == verdict.covered) {
      offer(rest);
      return true;
    }
  }
  return false;
}

bool Frontier::has_many_kin(const Verdict& verdict, int rank) {
  if (kin_.size() > kMostRemembered) kin_.clear();
  Kin& kin = kin_.try_emplace(verdict.print, rank, 0).first->second;
  if (rank < kin.rank) kin = {rank, 0};
  return rank > kin.rank + 1 || ++kin.count > kMostKin;
}

void Frontier::push(Queue& queue, Entry entry) {
  if (entry.priority > queue.record.priority) queue.record = entry;
  queue.heap.push_back(std::move(entry));
  std::ranges::push_heap(queue.heap, {}, &Entry::priority);
  if (queue.heap.size() < 2 * kQueueLength) return;
  // A falling order is a heap too.
  std::ranges::stable_sort(queue.heap, std::greater{}, &Entry::priority);
  queue.floor = queue.heap[kQueueLength].priority;
  queue.heap.resize(kQueueLength);
}

Frontier::Queue* Frontier::whose_turn() {
  Queue* chosen = nullptr;
  double least = 0;
  for (int rank = 0; rank <= limit_; ++rank) {
    if (queues_[rank].heap.empty()) continue;
    const double height = std::max(rank - pace_.ground, pace_.plateau);
    const double due =
        (static_cast<double>(queues_[rank].spent) + (pace_.toll * height * height)) * height * height;
    if (chosen == nullptr || due < least) {
      chosen = &queues_[rank];
      least = due;
    }
  }
  const bool polish = !finished_.heap.empty() && finished_.heap.front().candidate->rank <= limit_;
  return polish && (chosen == nullptr || finished_.spent <= spent_ / kPolishShare) ? &finished_ : chosen;
}

std::optional<Candidate> Frontier::next() {
  turn_began_ = context_.spent();
  current_ = whose_turn();
  if (current_ == nullptr) return std::nullopt;
  std::ranges::pop_heap(current_->heap, {}, &Entry::priority);
  const Candidate candidate = *current_->heap.back().candidate;
  current_->heap.pop_back();
  if (current_->heap.empty()) current_->floor = INT64_MIN;
  return candidate;
}

void Frontier::end_turn() {
  current_->spent += context_.spent() - turn_began_;
  spent_ += context_.spent() - turn_began_;
}

std::vector<const Candidate*> Frontier::elite() const {
  std::vector<const Candidate*> records;
  for (const Queue& queue : queues_) {
    if (queue.record.candidate) records.push_back(queue.record.candidate.get());
  }
  return records;
}

}  // namespace covergram
