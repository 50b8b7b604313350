// Prints the module's TypeScript types. The files of bindings declare theirs before `main` starts.
#include "../describe.hpp"

#include <cstdio>
#include <set>

namespace covergram::bind::detail {
namespace {

std::string& members() {
  static std::string text;
  return text;
}

}  // namespace

// covergram::query::Answer::About is CoreQueryAnswerAbout.
std::string typescript_name(std::string cpp_name) {
  std::string name = "Core";
  for (auto at = cpp_name.find("::"); at != std::string::npos; at = cpp_name.find("::")) {
    cpp_name.erase(0, at + 2);
    const std::string part = cpp_name.substr(0, cpp_name.find("::"));
    if (std::isalpha(part.front()) != 0)
      name += static_cast<char>(std::toupper(part.front())) + camel_case(part.substr(1));
  }
  return name;
}

bool is_new(const std::string& name) {
  static std::set<std::string> known;
  return known.insert(name).second;
}

void print_type(const std::string& name, const std::string& definition) {
  std::printf("export type %s = %s;\n", name.c_str(), definition.c_str());
}

void add_member(const std::string& member) { members() += "  " + member + ";\n"; }

}  // namespace covergram::bind::detail

int main() {
  std::printf(R"(/** Each code unit is a terminal's number. */
export type CoreWord = string;
export interface Handle { delete(): void }
export interface CoreJob<Result> extends Handle {
  /** True once the result is there. */
  step(): boolean;
  result(): Result;
}
export interface Core {
%s}
export default function instantiate(): Promise<Core>;
)",
              covergram::bind::detail::members().c_str());
}
