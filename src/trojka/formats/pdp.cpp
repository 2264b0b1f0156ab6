// The TASK file is one call in the style of Python, with a SOLUTION call for each solution.
#include <algorithm>
#include <set>

#include "trojka/formats/package.hpp"
#include "trojka/text/format.hpp"
#include "trojka/text/regex.hpp"
#include "trojka/text/words.hpp"

namespace trojka::formats {
namespace {

constexpr std::string_view solution_call = "SOLUTION(";

/// Gives the TASK call's own keys, which may come before or after its solutions.
std::string without_solutions(const std::string& text) {
    static const text::Regex solution(R"re(SOLUTION(\((?:"[^"]*+"|[^()"]++|(?1))*+\)))re");
    return solution.replaced(text, "");
}

/// The keys are those of the archive's utils/test_parser.cc, except its weights for tests.
void refuse_other_keys(const std::string& text) {
    static const text::Regex not_a_key(R"re("[^"]*"|\bTASK\b|[^A-Za-z_])re");
    for (const std::string& key :
         text::words_of(not_a_key.replaced(without_solutions(text), " "))) {
        if (!text::is_among(key,
                            "name files_dir input_file output_file test_count mem_limit time_limit "
                            "uses_stdio solutions"))
            refuse_feature("the key \"" + key + "\" in TASK");
    }
}

/// Gives what follows "key =" without its quotes or brackets. A key that stands alone gives "".
std::optional<std::string> value_of(const std::string& call, const std::string& key) {
    return text::Regex(
               R"((?s).*?\b)" + key +
               R"re(\b(\s*=\s*(?|"(?P<value>[^"]*)"|\[(?P<value>[^]]*)\]|(?P<value>[\d.]+)))?)re")
        .match(call, "value");
}

double number_of(const std::string& call, const std::string& key) {
    return text::number_in(value_of(call, key).value_or("")).value_or(0);
}

/// A solution promises to pass some tests, and says nothing of the others.
void add_solution(Package& package, const std::string& call) {
    const std::string path = value_of(call, "source").value_or("");
    if (value_of(call, "passes_all")) {
        package.add_right_example(path, "passes all");
        return;
    }
    const std::optional<std::string> exceptions = value_of(call, "passes_all_except_for");
    std::string list = exceptions.value_or(value_of(call, "passes_only").value_or(""));
    const double last = number_of(call, "passes_up_to");
    const std::string declared = last > 0 ? "passes up to " + task::points_text(last)
                                          : (exceptions ? "passes all but " : "passes ") + list;
    std::ranges::replace(list, ',', ' ');
    const std::vector<std::string> listed = text::words_of(list);
    package.add_example(path, declared, [=](const task::Trial& trial) {
        if (trial.marks.empty()) return false;
        for (std::size_t number = 1; number <= trial.marks.back().size(); ++number) {
            const bool is_listed = std::ranges::count(listed, std::to_string(number)) > 0;
            const bool is_promised =
                static_cast<double>(number) <= last || is_listed != exceptions.has_value();
            if (is_promised && !trial.marks.back()[number - 1].passed()) return false;
        }
        return true;
    });
}

}  // namespace

void read_pdp(Package& package) {
    const std::string text = package.folder.text("TASK");
    const std::string call = text.substr(0, text.find(solution_call));
    refuse_other_keys(text);
    task::Facts& facts = package.facts;
    facts.name = value_of(call, "name").value_or(facts.name);
    const std::string keys = without_solutions(text);
    facts.seconds = number_of(keys, "time_limit");
    facts.memory_mib = whole_mib(number_of(keys, "mem_limit"));
    facts.macro = "CONTEST";
    if (!value_of(keys, "uses_stdio"))
        facts.files = {value_of(keys, "input_file").value_or(""),
                       value_of(keys, "output_file").value_or("")};
    for (std::size_t at = call.size(), end = 0; at < text.size(); at = end) {
        end = std::min(text.find(solution_call, at + 1), text.size());
        add_solution(package, text.substr(at, end - at));
    }
}

void require_pdp_tests(const Package& package) {
    const auto count = static_cast<std::size_t>(
        std::clamp(number_of(package.folder.text("TASK"), "test_count"), 0.0, double{most_files}));
    std::set<std::string> wanted;
    for (std::size_t number = 1; number <= count; ++number) wanted.insert(std::to_string(number));
    std::set<std::string> missing = wanted;
    for (const auto& tests : package.suite.subtasks) {
        for (const task::Test& test : tests) {
            const std::string number =
                test.name.substr(test.name.find_last_not_of("0123456789") + 1);
            if (count > 0 && !wanted.contains(number))
                throw UsageError("the test " + test.name + " is past the test_count of TASK");
            missing.erase(number);
        }
    }
    std::vector<std::string> names;
    names.reserve(missing.size());
    for (const std::string& number : missing) names.push_back(package.facts.name + ".in" + number);
    if (!names.empty()) throw UsageError("tests are missing: " + text::some_of(names).text());
}

}  // namespace trojka::formats
