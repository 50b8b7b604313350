#include "run/synthesis.hpp"

#include <algorithm>
#include <utility>

#include "ants/ants.hpp"
#include "language/check.hpp"
#include "language/parser.hpp"

namespace covergram {
namespace {

// A check that outlasts a step is followed by this many times as much searching before the next.
constexpr Work kSearchPerCheck = 4;

}  // namespace

Synthesis::Synthesis(Sample sample, SynthesisOptions options)
    : sample_(std::move(sample)),
      options_(options),
      context_(options.seed),
      journal_(options.trace),
      task_(run()) {
  put_in_order(sample_.accepted);
  put_in_order(sample_.rejected);
}

Step Synthesis::step() {
  if (!task_.step()) return std::exchange(last_step_, Step::worked);
  outcome_.ending = task_.finish();
  return Step::ended;
}

double Synthesis::fraction() const {
  if (options_.method == Method::ants) return journal_.fraction;
  return std::min(1.0, static_cast<double>(context_.spent()) / kWorkPerEffort / options_.effort);
}

Pause Synthesis::announce(Step step) {
  last_step_ = step;
  return {};
}

Task<Findings> Synthesis::run_ants() {
  unchecked_ = co_await ants::synthesize(sample_, options_.lead, journal_, context_);
  last_step_ = Step::improved;
  co_return {.grammar = *unchecked_};
}

Task<Findings> Synthesis::run_search() {
  const SearchOptions wanted{.form = options_.form,
                             .lead = options_.lead,
                             .budget = kWorkPerEffort * options_.effort,
                             .look_for_omissions = sample_.depth != kNoDepth};
  return search(sample_, wanted, context_, [this](const Grammar& grammar) {
    unchecked_ = grammar;
    last_step_ = Step::improved;
    context_.end_step();
  });
}

Task<bool> Synthesis::report() {
  if (co_await check(*unchecked_, sample_, checking_)) co_return false;
  checked_ = *std::exchange(unchecked_, std::nullopt);
  co_await announce(Step::reported);
  co_return true;
}

// The result stands without these suggestions, so one that fails its check is only left out.
Task<> Synthesis::drop_unproven(Findings& findings) {
  if (findings.omission) {
    Sample fuller = sample_;
    std::ranges::copy(findings.omission->words, std::back_inserter(fuller.accepted));
    put_in_order(fuller.accepted);
    if (co_await check(findings.omission->grammar, fuller, checking_)) findings.omission.reset();
  }
  std::vector<Rival> offered = std::exchange(findings.rivals, {});
  for (Rival& rival : offered) {
    const bool is_told_apart = Parser(rival.grammar).accepts(rival.word, checking_) == rival.accepts &&
                               Parser(findings.grammar).accepts(rival.word, checking_) != rival.accepts;
    if (is_told_apart && !co_await check(rival.grammar, sample_, checking_)) {
      findings.rivals.push_back(std::move(rival));
    }
  }
}

Task<Ending> Synthesis::run() {
  const bool by_ants = options_.method == Method::ants;
  if (by_ants && !ants::is_within_limit(sample_)) co_return Ending::too_large_for_ants;
  Task<Findings> engine = by_ants ? run_ants() : run_search();
  for (Work next_report = 0;;) {
    const bool has_ended = engine.step();
    co_await Pause{};
    if (has_ended) break;
    if (!options_.report || !unchecked_ || context_.spent() < next_report) continue;
    const Work before = checking_.spent();
    if (!co_await report()) co_return Ending::failed_check;
    const Work cost = checking_.spent() - before;
    if (cost > Context::kWorkPerStep) next_report = context_.spent() + kSearchPerCheck * cost;
  }
  Findings findings = engine.finish();
  if (unchecked_ || findings.grammar != checked_) {
    unchecked_ = findings.grammar;
    if (!co_await report()) co_return Ending::failed_check;
  }
  co_await drop_unproven(findings);
  outcome_ = {.findings = std::move(findings), .trace = std::move(journal_.trace)};
  co_return Ending::found;
}

}  // namespace covergram
