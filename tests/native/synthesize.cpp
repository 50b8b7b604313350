// One run of the core without WebAssembly, to compare with it. tests/native/native.ts calls it.
//
// Reads numbers: method, form, seed and depth, then for each word its label, length and terminals.
// Writes the grammar and the times as JSON.
#include <chrono>
#include <ctime>
#include <iostream>
#include <utility>

#include "run/synthesis.hpp"

int main() {
  using namespace covergram;
  int method = 0;
  int form = 0;
  std::uint32_t seed = 0;
  Sample sample;
  std::cin >> method >> form >> seed >> sample.depth;
  for (int accepted = 0, count = 0; std::cin >> accepted >> count;) {
    Word& word = (accepted != 0 ? sample.accepted : sample.rejected).emplace_back();
    for (int terminal = 0; count > 0 && std::cin >> terminal; --count)
      word += static_cast<Terminal>(terminal);
  }

  const auto elapsed = [began = std::chrono::steady_clock::now()] {
    return std::chrono::duration<double, std::milli>(std::chrono::steady_clock::now() - began).count();
  };
  Synthesis run(std::move(sample),
                {.method = static_cast<Method>(method), .form = static_cast<Form>(form), .seed = seed});
  double found = 0;
  for (Step step = run.step(); step != Step::ended; step = run.step()) {
    if (step == Step::improved) found = elapsed();
  }

  std::cout << R"({"ms":{"found":)" << found << R"(,"total":)" << elapsed();
  std::cout << R"(,"cpu":)" << 1000.0 * std::clock() / CLOCKS_PER_SEC << R"(},"rules":[)";
  for (const char* comma = ""; const Rule& rule : run.outcome().findings.grammar.rules) {
    std::cout << std::exchange(comma, ",") << R"({"head":)" << rule.head << R"(,"body":[)";
    for (const char* inner = ""; const Symbol symbol : rule.body)
      std::cout << std::exchange(inner, ",") << symbol;
    std::cout << "]}";
  }
  std::cout << "]}\n";
  return run.outcome().ending == Ending::found ? 0 : 1;
}
