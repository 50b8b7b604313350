// One lesson without WebAssembly, to compare with it and to measure parameters. teach.mjs calls it.
//
// Each argument is a parameter's name=value. The input is numbers: the learner, the kind of teacher, the
// seed, the length to compare up to, the hidden grammar and the accepted words. A list
// is its length and then its items. The output is JSON.
#include <algorithm>
#include <array>
#include <ctime>
#include <functional>
#include <iostream>
#include <ranges>
#include <string>
#include <utility>

#include "language/compare.hpp"
#include "language/random_words.hpp"
#include "run/lesson.hpp"
#include "steps/parameter.hpp"

namespace covergram {
namespace {

using About = query::Answer::About;
using Wants = query::Prompt::Wants;

enum class Teacher { grammar, yes_no, clicks, random_counterexamples };

// As much as the library gives to words of single characters.
constexpr int kRoom = 100;
constexpr int kMostAnswers = 100;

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

// A word that the guess has on the wrong side, if the teacher sees one.
using Objection = std::function<std::optional<Word>(const Grammar& guess, const query::Examples& shown)>;

std::vector<query::Answer> converse(Lesson& lesson, Parser& target, const Objection& object,
                                    Runtime& runtime) {
  std::vector<query::Answer> answers;
  query::Prompt prompt = lesson.hear({}, 0, runtime).finish().prompt;
  while (std::ssize(answers) < kMostAnswers && prompt.wants != Wants::confirmed) {
    const auto shown = lesson.show(kRoom, runtime).finish();
    const bool is_member = prompt.wants == Wants::member;
    const auto word = is_member ? prompt.words.front() : object(shown.grammar, shown.examples);
    const About about = is_member ? About::member : About::counterexample;
    answers.push_back(word ? query::Answer{about, *word, target.accepts(*word, runtime)}
                           : query::Answer{About::confirmed});
    prompt = lesson.hear({answers.back()}, 0, runtime).finish().prompt;
  }
  return answers;
}

// With only a mouse, a person clicks the first such word that is shown. Another teacher tries random words of
// both grammars, and only then the shortest.
std::vector<query::Answer> teach_in_person(Lesson& lesson, Teacher teacher, const Grammar& target, int depth,
                                           Runtime& runtime) {
  Parser parser(target);
  const auto object = [&](const Grammar& guess, const query::Examples& shown) -> std::optional<Word> {
    const auto drawn = [&](const Grammar& grammar) {
      Words words =
          draw_words(grammar, 10, 0, depth, runtime.random.next(), runtime).finish().value_or(Words());
      runtime.random.shuffle(words);
      return words;
    };
    const auto& [generated, misses] = shown;
    const auto lists =
        teacher == Teacher::clicks ? std::array{generated, misses} : std::array{drawn(guess), drawn(target)};
    Parser guessed(guess);
    for (const Word& word : lists | std::views::join) {
      if (guessed.accepts(word, runtime) != parser.accepts(word, runtime)) return word;
    }
    if (teacher == Teacher::clicks) return std::nullopt;
    return compare(guess, target, depth, runtime).finish().difference.transform([](const Difference& found) {
      return found.word;
    });
  };
  return converse(lesson, parser, object, runtime);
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
  const auto answers = teacher >= Teacher::clicks ? teach_in_person(lesson, teacher, target, depth, runtime)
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
