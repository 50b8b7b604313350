// One run of the core without WebAssembly, to compare with it and to measure parameters. native.mjs calls it.
//
// Its arguments override parameters, as name=value. It reads numbers: method,
// form, seed and depth, the seven lists of the spelling, and then each word after its label. A list or a word
// is its length and its terminals. It writes the findings, the times and the work as JSON.
#include <chrono>
#include <ctime>
#include <iostream>
#include <string>
#include <utility>

#include "run/synthesis.hpp"
#include "search/parameters.hpp"

namespace covergram {
namespace {

Word read_word() {
  Word word;
  int count = 0;
  std::cin >> count;
  for (int terminal = 0; count > 0 && std::cin >> terminal; --count) word += static_cast<Terminal>(terminal);
  return word;
}

template <class Items, class Write>
void write_list(const Items& items, Write write) {
  std::cout << "[";
  for (const char* comma = ""; const auto& item : items) {
    std::cout << std::exchange(comma, ",");
    write(item);
  }
  std::cout << "]";
}

template <class Symbols>
void write_symbols(const Symbols& symbols) {
  write_list(symbols, [](Symbol symbol) { std::cout << symbol; });
}

void write_findings(const Findings& findings) {
  std::cout << R"("rules":)";
  write_list(findings.grammar.rules, [](const Rule& rule) {
    std::cout << R"({"head":)" << rule.head << R"(,"body":)";
    write_symbols(rule.body);
    std::cout << "}";
  });
  std::cout << R"(,"rivals":)";
  write_list(findings.rivals, [](const Rival& rival) { write_symbols(rival.word); });
  std::cout << R"(,"doubtful":)";
  write_list(findings.suspects, [](const Suspect& suspect) { write_symbols(suspect.word); });
  std::cout << R"(,"missing":)";
  write_list(findings.omission && findings.omission->likely ? findings.omission->words : Words(),
             write_symbols<Word>);
}

int run() {
  int method = 0;
  int form = 0;
  std::uint32_t seed = 0;
  Sample sample;
  std::cin >> method >> form >> seed >> sample.depth;
  sample.spelling = {read_word(), read_word(), read_word(), read_word(),
                     read_word(), read_word(), read_word()};
  for (int accepted = 0; std::cin >> accepted;)
    (accepted != 0 ? sample.accepted : sample.rejected).push_back(read_word());

  const auto elapsed = [began = std::chrono::steady_clock::now()] {
    return std::chrono::duration<double, std::milli>(std::chrono::steady_clock::now() - began).count();
  };
  Synthesis run(std::move(sample),
                {.method = static_cast<Method>(method), .form = static_cast<Form>(form), .seed = seed});
  double found = 0;
  Work work_to_find = 0;
  for (Step step = run.step(); step != Step::ended; step = run.step()) {
    if (step != Step::improved) continue;
    found = elapsed();
    work_to_find = run.work();
  }

  std::cout << R"({"ms":{"found":)" << found << R"(,"total":)" << elapsed();
  std::cout << R"(,"cpu":)" << 1000.0 * std::clock() / CLOCKS_PER_SEC << "},";
  std::cout << R"("work":{"found":)" << work_to_find << R"(,"total":)" << run.work() << "},";
  write_findings(run.outcome().findings);
  std::cout << "}\n";
  return run.outcome().ending == Ending::found ? 0 : 1;
}

}  // namespace
}  // namespace covergram

int main(int count, char** arguments) {
  for (int at = 1; at < count; ++at) {
    const std::string setting = arguments[at];
    const auto equals = setting.find('=');
    if (equals == std::string::npos ||
        !covergram::set_parameter(setting.substr(0, equals), std::stod(setting.substr(equals + 1)))) {
      std::cerr << setting << " names no parameter, or is out of its range.\n";
      return 2;
    }
  }
  return covergram::run();
}
