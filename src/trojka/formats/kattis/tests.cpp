#include "trojka/formats/kattis/tests.hpp"

#include <algorithm>

#include "trojka/files/paths.hpp"
#include "trojka/formats/phrases.hpp"
#include "trojka/text/format.hpp"
#include "trojka/text/words.hpp"

namespace trojka::formats {
namespace {

task::Words comparison_of(const std::vector<std::string>& flags) {
    task::Words comparison{.letter_case = task::Words::Case::ignored_in_ascii};
    for (std::size_t index = 0; index < flags.size(); ++index) {
        const std::string& flag = flags[index];
        if (flag == "case_sensitive") {
            comparison.letter_case = task::Words::Case::counts;
        } else if (flag == "space_change_sensitive") {
            comparison.gaps = task::Words::Gaps::exact;
        } else {
            const bool is_absolute =
                flag == "float_tolerance" || flag == "float_absolute_tolerance";
            const bool is_relative =
                flag == "float_tolerance" || flag == "float_relative_tolerance";
            const std::optional<double> tolerance =
                ++index < flags.size() ? text::number_in(flags[index]) : std::nullopt;
            if (!tolerance || !(is_absolute || is_relative))
                throw UsageError(phrases::bad_flags, text::list_names(flags));
            if (is_absolute) comparison.absolute_tolerance = tolerance;
            if (is_relative) comparison.relative_tolerance = tolerance;
        }
    }
    return comparison;
}

Yaml group_settings(const files::Tree& folder, const std::string& place) {
    if (folder.has(place + "/test_group.yaml") && folder.has(place + "/testdata.yaml"))
        throw UsageError(phrases::two_group_files, place);
    return Yaml(folder, place + "/test_group.yaml").or_else(Yaml(folder, place + "/testdata.yaml"));
}

bool lacks_an_answer(const files::Tree& folder, const std::string& path) {
    return path.ends_with(".in") && !folder.has(path.substr(0, path.rfind('.')) + ".ans");
}

}  // namespace

KattisTests::KattisTests(Package& package, Yaml problem, bool is_legacy)
    : package_(package), problem_(std::move(problem)) {
    const files::Tree& folder = package.folder;
    std::vector<std::string> checkers = folder.inside("output_validators");
    std::erase_if(checkers, files::is_header);
    if (!folder.below("output_validator").empty()) checkers = {"output_validator"};
    for (const char* key : {"type", "validation"})
        is_interactive_ |= std::ranges::count(problem_[key].words(), "interactive") > 0;
    if (is_interactive_ ||
        (is_legacy ? problem_["validation"].text().starts_with("custom") : !checkers.empty())) {
        if (checkers.size() > 1) refuse_feature(phrases::several_checkers, text::some_of(checkers));
        checker_ = package.program(is_interactive_ ? task::Role::interactor : task::Role::checker,
                                   checkers.empty() ? "output_validators/" : checkers[0]);
    }
    for (const char* place : {"input_validators", "input_format_validators"}) {
        for (const std::string& path : folder.inside(place)) {
            const auto is_usable = [&](const std::string& file) {
                return folder.files.at(file).read != nullptr;
            };
            const std::vector<std::string> files = package.files_of(path);
            // A validator never changes a score, so one in checktestdata's language is left out.
            if (std::ranges::all_of(files, is_usable) && package.can_run(files))
                validators_.emplace_back(std::filesystem::path(path).stem(),
                                         package.program(task::Role::validator, path));
        }
    }
}

void KattisTests::read_children(KattisGroup& group, std::vector<std::string>& files) const {
    const files::Tree& folder = package_.folder;
    const std::string place = group.path.empty() ? "data" : "data/" + group.path;
    group.levels.push_back(group_settings(folder, place));
    for (const std::string& path : folder.inside(place)) {
        KattisGroup child{path.substr(path.find('/') + 1), group.levels};
        child.overruling = group.overruling;
        if (group.path.empty() && child.path != "sample" && child.path != "secret") continue;
        if (path.ends_with(".files")) refuse_feature(phrases::tests_with_files, path);
        const std::string stem = path.substr(0, path.rfind('.'));
        const bool is_lone_input = is_interactive_ && lacks_an_answer(folder, path);
        if (!folder.has(path)) {
            // These folders hold the samples as the statement shows them, and are not judged.
            if (text::is_among(child.path, "sample/statement sample/download")) continue;
            read_children(child, files);
            if (!child.is_test()) group.children.push_back(std::move(child));
        } else if (path.ends_with(".in") && !is_lone_input) {
            files.insert(files.end(), {path, stem + ".ans"});
        } else if (is_lone_input || (path.ends_with(".ans") && folder.has(stem + ".in"))) {
            // problemtools puts tests in the order of their answers' names.
            child.path = stem.substr(path.find('/') + 1);
            child.levels.emplace_back(folder, stem + ".yaml");
            group.children.push_back(std::move(child));
        } else if (path.ends_with(".ans") && !folder.has(stem + ".in.statement")) {
            files.push_back(stem + ".in");
        } else if (std::filesystem::path(path).extension().empty() &&
                   !folder.files.at(path).fault.empty()) {
            files.push_back(path);  // perhaps a whole group
        }
    }
}

KattisGroup KattisTests::read_tree() const {
    KattisGroup root;
    root.overruling = problem_["grading"];
    std::vector<std::string> files;
    read_children(root, files);
    require_tests(package_.folder, files);
    if (!root.children.empty() && root.children.back().path == "secret") return root;
    for (const auto& [path, command] :
         {std::pair{"generators/generators.yaml", "bt generate"},
          {"data/generator.sh", "cd data && bash generator.sh"},
          {"data/generate.sh", "cd data && bash generate.sh"},
          {"generators/generator.sh", "cd generators && bash generator.sh"}}) {
        if (package_.folder.has(path)) refuse_feature(phrases::kattis_generators_with, command);
    }
    if (!package_.folder.below("generators").empty()) refuse_feature(phrases::kattis_generators);
    throw UsageError(phrases::no_secret);
}

task::Test KattisTests::test_of(const KattisGroup& test,
                                const std::optional<task::ScoreRange>& range) const {
    const std::string answer = "data/" + test.path + ".ans";
    task::Test made = package_.stored_test(test.path, "data/" + test.path + ".in",
                                           package_.folder.has(answer) ? answer : "");
    std::vector<std::string> flags = problem_["validator_flags"].words();
    std::ranges::copy(test["output_validator_args"].or_else(test["output_validator_flags"]).words(),
                      std::back_inserter(flags));
    if (checker_) {
        const task::Checker checker{task::Checker::Protocol::kattis, *checker_, flags, range};
        made.comparison = is_interactive_ ? shared(task::Interactor{checker}) : shared(checker);
    } else {
        made.comparison = shared(comparison_of(flags));
    }
    made.identity +=
        text::list_names(flags) +
        (checker_ && range ? text::decimal(range->worth) + " " + text::decimal(range->most) : "") +
        (range ? text::list_names(range->scorer_flags) : "");

    const Yaml arguments = test["input_validator_args"].or_else(test["input_validator_flags"]);
    std::vector<task::Validator> validators;
    validators.reserve(validators_.size());
    for (const auto& [name, program] : validators_)
        validators.push_back(
            {program, (arguments.is_map() ? arguments[name] : arguments).words(), {42}});
    if (!validators.empty())
        made.validators =
            std::make_shared<const std::vector<task::Validator>>(std::move(validators));
    return made;
}

std::vector<task::Test> KattisTests::tests_of(KattisGroup& group, std::size_t subtask,
                                              const Ranges& ranges) const {
    std::vector<task::Test> tests;
    const std::function<void(KattisGroup&)> add_below = [&](KattisGroup& parent) {
        for (KattisGroup& child : parent.children) {
            add_below(child);
            if (!child.is_test()) continue;
            child.subtask = subtask;
            child.index = tests.size();
            tests.push_back(test_of(child, ranges(parent)));
            tests.back().name.erase(0, group.path.size() + 1);
        }
    };
    add_below(group);
    return tests;
}

}  // namespace trojka::formats
