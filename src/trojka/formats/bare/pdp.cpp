// The TASK file is one call in the style of Python, with a SOLUTION call for each solution.
#include <algorithm>
#include <set>

#include "trojka/formats/open_task.hpp"
#include "trojka/formats/phrases.hpp"
#include "trojka/text/format.hpp"
#include "trojka/text/regex.hpp"
#include "trojka/text/words.hpp"

namespace trojka::formats {
namespace {

namespace fs = std::filesystem;

/// The archive's tester runs in this folder of the clone, so `files_dir` starts from it.
constexpr const char* testers_folder = "_includes/source_code";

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
            refuse_feature(phrases::pdp_key, key);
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
    const task::Outcomes any = task::all_outcomes_but({});
    const task::Outcomes passes{task::TestOutcome::accepted, task::TestOutcome::partial};
    const auto place = [](double number) {
        return static_cast<std::size_t>(std::clamp(number, 0.0, double{files::most_files}));
    };
    task::DeclaredOutcomes outcomes{exceptions ? passes : any, {{1, place(last), passes}}};
    for (const std::string& word : text::words_of(list)) {
        if (const std::size_t number = place(text::number_in(word).value_or(0)))
            outcomes.ranges.push_back({number, number, exceptions ? any : passes});
    }
    package.add_example(path, declared, outcomes);
}

/// A folder that the clone lacks is an empty tree.
files::Tree part_of(const fs::path& root, const fs::path& folder) {
    return fs::is_directory(root / folder) ? files::open_tree(root / folder, root) : files::Tree();
}

/// Adds the files of `files_dir`, unless the task has its tests beside it.
void add_tests(Package& package, const fs::path& root) {
    const std::string keys = without_solutions(package.folder.text("TASK"));
    const std::string input = value_of(keys, "input_file").value_or("") + "1";
    const std::string output = value_of(keys, "output_file").value_or("") + "1";
    const text::Regex test(R"(.*\.(in|out)\d+$)");
    if (std::ranges::any_of(package.folder.below(""),
                            [&](const std::string& path) { return test.is_in(path); }))
        return;
    const fs::path folder =
        (fs::path(testers_folder) / value_of(keys, "files_dir").value_or("")).lexically_normal();
    if (folder.is_absolute() || *folder.begin() == "..") throw UsageError(phrases::pdp_outside);
    const files::Tree tests = part_of(root, folder);
    if (package.needs_tests && !tests.has(input))
        throw UsageError(phrases::pdp_no_tests, input, output, (root / folder).string());
    package.folder.fingerprint += tests.fingerprint;
    for (const auto& [name, file] : tests.files) {
        if (test.match(name)) package.folder.files.emplace(name, file);
    }
}

}  // namespace

fs::path pdp_root_of(const fs::path& folder) {
    const fs::path root = (folder / "../../../../../").lexically_normal().parent_path();
    const bool is_in_place = folder.parent_path().parent_path() == root / testers_folder / "code";
    return is_in_place && fs::exists(folder / "TASK") ? root : fs::path();
}

void read_from_pdp_clone(Package& package, const fs::path& folder) {
    const fs::path root = pdp_root_of(folder);
    const std::string contest = folder.parent_path().filename();
    const std::string name = folder.filename();
    package.folder = files::open_tree(folder, root);
    add_tests(package, root);
    package.facts.title =
        Yaml(part_of(root, "_data/contests"), contest + ".yml")[name]["full_name"].text();
    read_package(package);

    // These files come last, so that none of them is taken for a test or for settings.
    const std::string statements = "contests/_" + contest + "/";
    for (const files::Tree texts = part_of(root, statements);
         const auto& [path, file] : texts.files) {
        if (!package.statement.empty() || !path.ends_with("-" + name + "-statement.md")) continue;
        package.statement = {{Language::greek, statements + path}};
        package.folder.files.emplace(statements + path, file);
    }
    for (const files::Tree assets = part_of(root, "assets");
         const auto& [path, file] : assets.files)
        package.folder.files.emplace("assets/" + path, file);
}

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
    const auto count = static_cast<std::size_t>(std::clamp(
        number_of(package.folder.text("TASK"), "test_count"), 0.0, double{files::most_files}));
    std::set<std::string> wanted;
    for (std::size_t number = 1; number <= count; ++number) wanted.insert(std::to_string(number));
    std::set<std::string> missing = wanted;
    for (const task::Subtask& subtask : package.subtasks) {
        for (const task::Test& test : subtask.tests) {
            const std::string number =
                test.name.substr(test.name.find_last_not_of("0123456789") + 1);
            if (count > 0 && !wanted.contains(number))
                throw UsageError(phrases::past_test_count, test.name);
            missing.erase(number);
        }
    }
    std::vector<std::string> names;
    names.reserve(missing.size());
    for (const std::string& number : missing) names.push_back(package.facts.name + ".in" + number);
    if (!names.empty()) throw UsageError(phrases::tests_missing, text::some_of(names));
}

}  // namespace trojka::formats
