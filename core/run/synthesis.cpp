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
  if (task_.step() || outcome_.ending != Ending::found) return Step::ended;
  return std::exchange(last_step_, Step::worked);
}

double Synthesis::fraction() const {
  if (options_.method == Method::ants) return journal_.fraction;
  return std::min(1.0, static_cast<double>(context_.spent()) / kWorkPerEffort / options_.effort);
}

Task<Findings> Synthesis::run_ants() {
  const auto result = co_await ants::synthesize(sample_, options_.lead, journal_, context_);
  if (!result) {
    outcome_.ending =
        result.error() == ants::Limit::symbols ? Ending::too_many_symbols : Ending::too_many_neighbours;
  }
  last_step_ = Step::improved;
  co_return {.grammar = result.value_or(Grammar())};
}

Task<Findings> Synthesis::run_search() {
  const SearchOptions wanted{.form = options_.form,
                             .lead = options_.lead,
                             .budget = kWorkPerEffort * options_.effort,
                             .look_for_omissions = sample_.depth != kNoDepth};
  return search(sample_, wanted, context_, [this](const Grammar& grammar) {
    if (options_.report) unchecked_ = grammar;
    last_step_ = Step::improved;
    context_.end_step();
  });
}

Task<> Synthesis::report(Grammar grammar) {
  if (co_await check(grammar, sample_, checking_)) {
    outcome_.ending = Ending::failed_check;
  } else {
    checked_ = std::move(grammar);
    last_step_ = Step::reported;
  }
  co_await Pause{};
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

// Setting an ending other than `found` ends the run at the next pause.
Task<> Synthesis::run() {
  Task<Findings> engine = options_.method == Method::ants ? run_ants() : run_search();
  for (Work next_report = 0;;) {
    const bool has_ended = engine.step();
    co_await Pause{};
    if (has_ended) break;
    if (!unchecked_ || context_.spent() < next_report) continue;
    const Work before = checking_.spent();
    co_await report(*std::exchange(unchecked_, std::nullopt));
    const Work cost = checking_.spent() - before;
    if (cost > Context::kWorkPerStep) next_report = context_.spent() + kSearchPerCheck * cost;
  }
  Findings findings = engine.finish();
  if (findings.grammar != checked_) co_await report(findings.grammar);
  co_await drop_unproven(findings);
  outcome_ = {.findings = std::move(findings), .trace = std::move(journal_.trace)};
}

}  // namespace covergram
