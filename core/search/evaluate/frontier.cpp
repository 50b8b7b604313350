#include "search/evaluate/frontier.hpp"

#include <algorithm>
#include <cassert>
#include <utility>

#include "search/draft/tidy.hpp"
#include "steps/sort.hpp"

namespace covergram {
namespace {

// So many that no two priorities are equal: standard libraries order a heap's equal items differently.
constexpr std::int64_t kTieBreaks = std::int64_t{1} << 32;

}  // namespace

Frontier::Frontier(Evaluator& evaluator, const CostModel& costs, int ground, Runtime& runtime)
    : evaluator_(evaluator),
      costs_(costs),
      ground_(ground),
      runtime_(runtime),
      queues_(Draft::kMaxSize + 1) {}

void Frontier::offer(Draft draft) {
  if (!costs_.allows(draft)) return;
  runtime_.spend(2 * draft.size());
  prune(draft);
  while (!draft.overflowed() && !costs_.is_normal_form() && inline_one(draft)) {
  }
  if (!is_new(draft)) return;
  if (const auto evaluation = evaluator_.evaluate(draft)) admit(draft, *evaluation);
}

void Frontier::offer_extension(const Draft& draft) {
  if (!is_new(draft)) return;
  const auto evaluation = evaluator_.evaluate_extension(draft);
  if (!evaluation) return;
  if (Draft smaller = draft; !costs_.is_normal_form() && inline_one(smaller)) {
    offer(smaller);
  } else {
    admit(draft, *evaluation);
  }
}

bool Frontier::is_new(const Draft& draft) {
  runtime_.spend(10 + draft.size());
  if (!costs_.allows(draft) || costs_.rank(draft) > limit_) return false;
  if (std::ssize(seen_) > param::most_remembered) seen_.clear();
  return seen_.insert(draft.hash()).second;
}

void Frontier::admit(const Draft& draft, const Evaluation& evaluation) {
  const Candidate candidate{draft, evaluation, costs_.rank(draft)};
  const int rank = candidate.rank;
  assert(rank <= limit_);
  if (candidate.estimate() > ceiling_) return;
  const bool complete = evaluator_.is_complete(evaluation);
  if (shed_rule(draft, evaluation)) return;
  const std::int64_t priority = ((complete ? -candidate.estimate() : evaluation.merit) * kTieBreaks) +
                                runtime_.random.below(kTieBreaks);
  if (complete) complete_.push_back(candidate);
  Queue& queue = complete ? complete_queue_ : queues_[std::min(candidate.level(), limit_)];
  if (priority <= queue.floor || has_many_alike(evaluation, rank)) return;
  runtime_.spend(50);
  push(queue, {priority, std::make_shared<Candidate>(candidate)});
}

// Offers the draft without a rule that it can spare, if it has one.
bool Frontier::shed_rule(const Draft& draft, const Evaluation& evaluation) {
  for (int rule = 0; rule < draft.rules(); ++rule) {
    if (has(evaluation.needed, rule)) continue;
    const Draft rest = draft.without(rule);
    if (const auto without = evaluator_.evaluate(rest); without && without->covered == evaluation.covered) {
      offer(rest);
      return true;
    }
  }
  return false;
}

bool Frontier::has_many_alike(const Evaluation& evaluation, int rank) {
  if (std::ssize(alike_) > param::most_remembered) alike_.clear();
  Alike& alike = alike_.try_emplace(evaluation.fingerprint, rank, 0).first->second;
  if (rank < alike.rank) alike = {rank, 0};
  return rank > alike.rank + 1 || ++alike.count > param::most_alike;
}

void Frontier::push(Queue& queue, Entry entry) {
  if (entry.priority > queue.record.priority) queue.record = entry;
  queue.heap.push_back(std::move(entry));
  std::ranges::push_heap(queue.heap, {}, &Entry::priority);
  if (std::ssize(queue.heap) < 2 * param::queue_length) return;
  // A falling order is a heap too.
  sort_stably(queue.heap, std::greater{}, &Entry::priority);
  queue.floor = queue.heap[param::queue_length].priority;
  queue.heap.resize(param::queue_length);
}

Frontier::Queue* Frontier::next_queue() {
  Queue* chosen = nullptr;
  double least = 0;
  for (int rank = 0; rank <= limit_; ++rank) {
    if (queues_[rank].heap.empty()) continue;
    const double height = std::max(rank - ground_, param::plateau);
    const Entry& first = queues_[rank].heap.front();
    const bool is_record =
        first.candidate == queues_[rank].record.candidate && first.candidate->evaluation.estimate > 0;
    const double spent = static_cast<double>(queues_[rank].spent) * (is_record ? param::record_discount : 1);
    const double due = (spent + (param::toll * height * height)) * height * height;
    if (chosen == nullptr || due < least) {
      chosen = &queues_[rank];
      least = due;
    }
  }
  const bool shrinks =
      !complete_queue_.heap.empty() && complete_queue_.heap.front().candidate->rank <= limit_;
  return shrinks && (chosen == nullptr || complete_queue_.spent <= spent_ / param::complete_share)
             ? &complete_queue_
             : chosen;
}

std::optional<Candidate> Frontier::next() {
  turn_began_ = runtime_.spent();
  current_ = next_queue();
  if (current_ == nullptr) return std::nullopt;
  std::ranges::pop_heap(current_->heap, {}, &Entry::priority);
  const Candidate candidate = *current_->heap.back().candidate;
  current_->heap.pop_back();
  if (current_->heap.empty()) current_->floor = INT64_MIN;
  return candidate;
}

void Frontier::end_turn() {
  assert(current_ != nullptr);
  current_->spent += runtime_.spent() - turn_began_;
  spent_ += runtime_.spent() - turn_began_;
}

std::vector<const Candidate*> Frontier::elite() const {
  std::vector<const Candidate*> records;
  for (const Queue& queue : queues_) {
    if (queue.record.candidate) records.push_back(queue.record.candidate.get());
  }
  return records;
}

}  // namespace covergram
