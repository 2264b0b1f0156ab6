// The TASK file is one call in the style of Python, with a SOLUTION call for each solution.
#include <algorithm>
#include <set>

#include "trojka/packages/package.hpp"
#include "trojka/packages/regex.hpp"

namespace trojka::packages {
namespace {

/// Gives what follows "key =" without its quotes or brackets. A key that stands alone gives "".
std::optional<std::string> value_of(const std::string& call, const std::string& key) {
    return Regex(R"((?s).*?\b)" + key +
                 R"re(\b(\s*=\s*(?|"(?P<value>[^"]*)"|\[(?P<value>[^]]*)\]|(?P<value>[\d.]+)))?)re")
        .match(call, "value");
}

double number_of(const std::string& call, const std::string& key) {
    return number_in(value_of(call, key).value_or("")).value_or(0);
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
    const std::vector<std::string> listed = words_of(list);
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
    constexpr std::string_view solution = "SOLUTION(";
    const std::string text = package.folder.text("TASK");
    const std::string call = text.substr(0, text.find(solution));
    task::Facts& facts = package.facts;
    facts.name = value_of(call, "name").value_or(facts.name);
    facts.seconds = number_of(call, "time_limit");
    facts.memory_mib = whole_mib(number_of(call, "mem_limit"));
    facts.macro = "CONTEST";
    if (!value_of(call, "uses_stdio"))
        facts.files = {value_of(call, "input_file").value_or(""),
                       value_of(call, "output_file").value_or("")};

    std::set<std::string> present;
    for (const auto& tests : package.suite.subtasks) {
        for (const task::Test& test : tests)
            present.insert(test.name.substr(test.name.find_last_not_of("0123456789") + 1));
    }
    std::vector<std::string> missing;
    const auto count = static_cast<std::size_t>(
        std::clamp(number_of(call, "test_count"), 0.0, double{most_files}));
    for (std::size_t number = 1; number <= count; ++number) {
        if (!present.contains(std::to_string(number)))
            missing.push_back(facts.name + ".in" + std::to_string(number));
    }
    if (!missing.empty()) throw Unreadable("tests are missing: " + some_of(missing));
    for (std::size_t at = call.size(), end = 0; at < text.size(); at = end) {
        end = std::min(text.find(solution, at + 1), text.size());
        add_solution(package, text.substr(at, end - at));
    }
}

}  // namespace trojka::packages
