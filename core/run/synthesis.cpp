#include "run/synthesis.hpp"

#include <algorithm>
#include <utility>

#include "ants/ants.hpp"
#include "language/check.hpp"
#include "language/parser.hpp"

namespace covergram {
namespace {

// Between two rounds of reports there is this much searching, and several times the work of the last round.
constexpr Work kWorkBetweenReports = Runtime::kWorkPerStep;
constexpr Work kSearchPerCheck = 4;
// The least that a check costs for each symbol of the grammar.
constexpr Work kWorkPerSymbol = 20;

}  // namespace

Synthesis::Synthesis(Sample sample, SynthesisOptions options)
    : sample_(std::move(sample)),
      options_(options),
      runtime_(options.seed),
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
  return std::min(1.0, static_cast<double>(runtime_.spent()) / kWorkPerEffort / options_.effort);
}

Task<Findings> Synthesis::run_ants() {
  const auto result = co_await ants::synthesize(sample_, options_.lead, journal_, runtime_);
  if (!result) {
    outcome_.ending =
        result.error() == ants::Limit::symbols ? Ending::too_many_symbols : Ending::too_many_neighbours;
  }
  co_return {.grammar = result.value_or(Grammar())};
}

Task<Findings> Synthesis::run_search() {
  const SearchOptions wanted{
      .form = options_.form, .lead = options_.lead, .budget = kWorkPerEffort * options_.effort};
  return search(sample_, wanted, runtime_, [this](const Grammar& grammar) { announce(grammar); });
}

void Synthesis::announce(const Grammar& grammar) {
  if (std::exchange(last_step_, Step::improved) != Step::improved) ++moment_;
  if (!options_.report) unchecked_.clear();
  unchecked_.push_back({.grammar = grammar, .moment = moment_});
  runtime_.end_step();
}

// Reports the waiting improvements in order. Once that has taken a step's work, it skips to the last.
Task<> Synthesis::report() {
  const Work enough = checking_.spent() + Runtime::kWorkPerStep;
  for (Improvement& improvement : unchecked_) {
    const Work least = kWorkPerSymbol * size(improvement.grammar);
    if (checking_.spent() + least > enough && &improvement != &unchecked_.back()) continue;
    if (co_await check(improvement.grammar, sample_, checking_)) outcome_.ending = Ending::failed_check;
    checked_ = std::move(improvement);
    last_step_ = Step::reported;
    co_await Pause{};
  }
  unchecked_.clear();
}

// The result stands without these suggestions, so one that fails its check is only left out.
Task<> Synthesis::drop_unproven(Findings& findings) {
  const auto& omission = findings.omission;
  if (omission && co_await check(omission->grammar, with_flipped(sample_, omission->words), checking_))
    findings.omission.reset();
  for (Suspect& suspect : std::exchange(findings.suspects, {})) {
    const Sample amended = with_flipped(with_flipped(sample_, suspect.forgotten), {suspect.word});
    if (!co_await check(suspect.grammar, amended, checking_)) findings.suspects.push_back(std::move(suspect));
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
  for (Work next_report = Runtime::kWorkPerStep; !engine.step();) {
    co_await Pause{};
    if (!options_.report || unchecked_.empty() || runtime_.spent() < next_report) continue;
    const Work before = checking_.spent();
    co_await report();
    next_report = runtime_.spent() + kWorkBetweenReports + kSearchPerCheck * (checking_.spent() - before);
  }
  Findings findings = engine.finish();
  const Improvement& last = unchecked_.empty() ? checked_ : unchecked_.back();
  if (moment_ < 0 || last.grammar != findings.grammar) announce(findings.grammar);
  co_await Pause{};
  co_await report();
  co_await drop_unproven(findings);
  outcome_ = {.findings = std::move(findings), .trace = std::move(journal_.trace)};
}

}  // namespace covergram
