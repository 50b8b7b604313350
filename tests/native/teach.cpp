// One lesson without WebAssembly, to compare with it and to measure parameters. teach.mjs calls it.
//
// Each argument is a parameter's name=value. The input is numbers: the learner, the kind of teacher, the
// seed, the length to compare up to, the hidden grammar and the accepted words. A list
// is its length and then its items. The output is JSON.
#include <algorithm>
#include <ctime>
#include <iostream>
#include <string>
#include <utility>

#include "language/compare.hpp"
#include "run/lesson.hpp"
#include "steps/parameter.hpp"

namespace covergram {
namespace {

using About = query::Answer::About;
using Wants = query::Prompt::Wants;

enum class Teacher { grammar, yes_no, clicks };

// As much as the library gives to words of single characters.
constexpr int kRoom = 100;
constexpr int kMostClicks = 60;

template <class T = int>
T read() {
  long long number = 0;
  std::cin >> number;
  return static_cast<T>(number);
}

template <class List>
List read_list(typename List::value_type (*read_item)() = read) {
  List list;
  list.resize(read());
  std::ranges::generate(list, read_item);
  return list;
}

Word read_word() { return read_list<Word>(); }
Rule read_rule() { return {read(), read_list<Body>()}; }

// A person with only a mouse, who clicks the first word on the wrong side and otherwise says yes.
std::vector<query::Answer> click_through(Lesson& lesson, const Grammar& target, Runtime& runtime) {
  Parser parser(target);
  const auto belongs = [&](const Word& word) { return parser.accepts(word, runtime); };
  std::vector<query::Answer> answers;
  query::Prompt prompt = lesson.hear({}, 0, runtime).finish().prompt;
  while (std::ssize(answers) < kMostClicks && prompt.wants != Wants::confirmed) {
    const auto [generated, misses] = lesson.show(kRoom, runtime).finish().examples;
    if (prompt.wants == Wants::member) {
      answers.push_back({About::member, prompt.words.front(), belongs(prompt.words.front())});
    } else if (const auto wrong = std::ranges::find_if_not(generated, belongs); wrong != generated.end()) {
      answers.push_back({About::counterexample, *wrong, false});
    } else if (const auto right = std::ranges::find_if(misses, belongs); right != misses.end()) {
      answers.push_back({About::counterexample, *right, true});
    } else {
      answers.push_back({About::confirmed});
    }
    prompt = lesson.hear({answers.back()}, 0, runtime).finish().prompt;
  }
  return answers;
}

void print_list(const auto& list, auto print_item) {
  std::cout << '[';
  for (const char* comma = ""; const auto& item : list) {
    std::cout << std::exchange(comma, ",");
    print_item(item);
  }
  std::cout << ']';
}

void print_symbols(const auto& symbols) {
  print_list(symbols, [](int symbol) { std::cout << symbol; });
}

void teach() {
  LessonOptions options{.learner = read<LearnerName>()};
  const auto teacher = read<Teacher>();
  options.questions = teacher == Teacher::yes_no ? query::Questions::yes_no : query::Questions::any;
  options.seed = read<std::uint32_t>();
  const int depth = options.depth.emplace(read());
  const Grammar target = options.teacher.emplace(read_list<std::vector<Rule>>(read_rule));
  options.words.accepted = read_list<Words>(read_word);

  Runtime runtime;
  Lesson lesson(options);
  const auto answers = teacher == Teacher::clicks ? click_through(lesson, target, runtime)
                                                  : lesson.hear({}, 1 << 30, runtime).finish().answers;
  const Grammar guess = lesson.show(0, runtime).finish().grammar;
  std::cout << R"({"cpu":)" << 1000.0 * std::clock() / CLOCKS_PER_SEC << R"(,"exact":)" << std::boolalpha
            << !compare(guess, target, depth, runtime).finish().difference << R"(,"words":)";
  print_list(answers, [](const query::Answer& answer) { print_symbols(answer.word); });
  std::cout << R"(,"rules":)";
  print_list(guess.rules, [](const Rule& rule) {
    std::cout << R"({"head":)" << rule.head << R"(,"body":)";
    print_symbols(rule.body);
    std::cout << '}';
  });
  std::cout << "}\n";
}

}  // namespace
}  // namespace covergram

int main(int count, char** arguments) {
  for (const std::string setting : std::span(arguments, count).subspan(1)) {
    const auto sign = setting.find('=');
    if (sign == std::string::npos ||
        !covergram::set_parameter(setting.substr(0, sign), std::stod(setting.substr(sign + 1)))) {
      std::cerr << "No such parameter, or out of its range: " << setting << '\n';
      return 2;
    }
  }
  covergram::teach();
}
