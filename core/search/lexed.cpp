#include "search/lexed.hpp"

#include <algorithm>
#include <list>
#include <utility>

#include "language/check.hpp"
#include "search/free_form.hpp"
#include "search/parameters.hpp"
#include "search/prepare/lexing.hpp"

namespace covergram {
namespace {

// The search of the sample in one lexing, or as it is. It counts its own work, so that it can be left and
// taken up again.
class ReadingSearch {
 public:
  // Everything that it is given must outlive it.
  ReadingSearch(const Lexing* lexing, const Sample& sample, const Score& score,
                const std::vector<Grammar>& hints, Work budget, Incumbents& incumbents, std::uint64_t seed)
      : lexing_(lexing),
        sample_(sample),
        score_(score),
        incumbents_(incumbents),
        runtime_(seed),
        own_(incumbents.margin(), [this](const Incumbent& best) { enter(best); }),
        task_(search(hints, budget)) {}

  // Returns the work that it took.
  Work step() {
    const Work began = spent();
    has_ended_ = task_.step();
    return spent() - began;
  }

  Task<> hand_over(Runtime& runtime) {
    for (const Incumbent& incumbent : own_.all()) {
      const Work began = spent();
      enter(incumbent);
      runtime.spend(spent() - began);
      co_await runtime.checkpoint();
    }
  }

  [[nodiscard]] Work spent() const { return runtime_.spent(); }

  // After a trial, a reading goes on only while it keeps up with the best.
  [[nodiscard]] bool is_in_the_race() const {
    if (has_ended_) return false;
    const Work trial = param::reading_trial + (param::complete_trial_per_word * std::ssize(sample_.accepted));
    return spent() < trial || incumbents_.empty() || cost_ <= param::promise_spread * incumbents_.best().cost;
  }

 private:
  Task<> search(const std::vector<Grammar>& hints, Work budget) {
    if (lexing_ == nullptr)
      co_return co_await search_free_form(sample_, score_, hints, budget, own_, runtime_);
    co_await search_free_form(lexing_->sample, score_.of_other(*lexing_), {}, budget, own_, runtime_);
  }

  void enter(Incumbent own) {
    if (lexing_ != nullptr) {
      own.cost += lexing_->cost;
      if (own.cost >= cost_ && !incumbents_.has_place_for(own.cost)) return;
      own.grammar = lexing_->tokens.expanded(std::move(own.grammar));
      runtime_.spend(300 * size(own.grammar));
      // A token may stand for a word that the sample rules out.
      const bool rules_out = sample_.depth != kNoDepth || !sample_.rejected.empty();
      if (rules_out && check(own.grammar, sample_, runtime_).finish()) return;
      own.legibility_cost = score_.costs().cost(own.grammar);
      own.fingerprint += lexing_->promise;
    }
    cost_ = std::min(cost_, own.cost);
    incumbents_.enter(std::move(own));
  }

  const Lexing* lexing_;
  const Sample& sample_;
  const Score& score_;
  Incumbents& incumbents_;
  Runtime runtime_;
  Incumbents own_;
  Task<> task_;
  int cost_ = kNever;
  bool has_ended_ = false;
};

}  // namespace

Task<> search_lexed(const Sample& sample, const Score& score, const std::vector<Grammar>& hints,
                    Work deadline, Incumbents& incumbents, Runtime& runtime) {
  auto lexings =
      param::use_lexing && score.data_cost().matters() ? lexings_of(sample, runtime) : std::vector<Lexing>();
  if (lexings.empty())
    co_return co_await search_free_form(sample, score, hints, deadline, incumbents, runtime);

  const double worst = param::promise_spread * std::min(promise_of(sample.accepted), lexings.front().promise);
  const Work budget = runtime.share(param::reading_share, deadline);
  std::list<ReadingSearch> readings;
  for (const Lexing& lexing : lexings) {
    if (lexing.promise <= worst)
      readings.emplace_back(&lexing, sample, score, hints, budget, incumbents, runtime.random.next());
  }
  // The promise knows nothing of recursion, so the words as they are get their trial in any case.
  readings.emplace_back(nullptr, sample, score, hints, budget, incumbents, runtime.random.next());

  while (runtime.spent() < deadline || incumbents.empty()) {
    ReadingSearch* next = nullptr;
    for (ReadingSearch& reading : readings) {
      if (reading.is_in_the_race() && (next == nullptr || reading.spent() < next->spent())) next = &reading;
    }
    if (next == nullptr) break;
    runtime.spend(next->step());
    co_await runtime.checkpoint();
  }
  for (ReadingSearch& reading : readings) co_await reading.hand_over(runtime);
}

}  // namespace covergram
