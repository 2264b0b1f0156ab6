// Reads a Polygon package. Tests and answers that it does not store are made by its own generators
// and its main solution, when they are first needed.
#include <pugixml.hpp>

#include <algorithm>
#include <cmath>
#include <iomanip>
#include <sstream>

#include "trojka/files/paths.hpp"
#include "trojka/formats/phrases.hpp"
#include "trojka/formats/reader.hpp"
#include "trojka/text/format.hpp"
#include "trojka/text/regex.hpp"
#include "trojka/text/words.hpp"

namespace trojka::formats {
namespace {

using pugi::xml_node;
using task::TestOutcome;

std::string source_of(xml_node asset) { return asset.child("source").attribute("path").value(); }

/// Fills in a pattern such as tests/%02d.
std::string numbered_path(const std::string& pattern, std::size_t number) {
    const text::Regex form(R"((?P<start>[^%]*)%0?(?P<width>\d?)d(?P<end>.*))");
    if (!form.match(pattern)) throw UsageError(phrases::bad_path_pattern, pattern);
    const auto part = [&](const char* name) { return form.match(pattern, name).value_or(""); };
    std::string digits = std::to_string(number);
    digits.insert(0, std::max(std::stoul("0" + part("width")), digits.size()) - digits.size(), '0');
    return part("start") + digits + part("end");
}

/// Refuses an attribute or a child that is not among these words, since it could change a score.
void refuse_other_parts(xml_node node, const char* attributes, const char* children) {
    for (const pugi::xml_attribute attribute : node.attributes()) {
        if (!text::is_among(attribute.name(), attributes))
            refuse_feature(phrases::polygon_attribute, attribute.name(), node.name());
    }
    for (const xml_node child : node) {
        if (child.type() == pugi::node_element && !text::is_among(child.name(), children))
            refuse_feature(phrases::polygon_element, child.name(), node.name());
    }
}

/// An empty text is 0.
double amount_in(const std::string& text) {
    const std::optional<double> amount = text.empty() ? 0 : text::number_in(text::first_line(text));
    if (!amount || *amount < 0) throw UsageError(phrases::polygon_number, text);
    return *amount;
}

double points_on(xml_node node) { return amount_in(node.attribute("points").value()); }

bool is_complete(xml_node group) {
    return group.attribute("points-policy").value() == std::string("complete-group");
}

/// Splits a generator's command, in which quotes keep words together.
std::vector<std::string> command_of(xml_node test) {
    std::istringstream line(test.attribute("cmd").value());
    std::vector<std::string> words;
    for (std::string word; line >> std::quoted(word, '"', '\0');) words.push_back(word);
    return words;
}

/// How the package gives points.
enum class Worth {
    /// It gives none, and so a program passes or fails.
    none,
    stated,
    /// Every test has 0 points, and the checker gives them all.
    from_the_checker
};

class PolygonTests {
public:
    PolygonTests(Package& package, xml_node problem, xml_node testset, Worth worth)
        : package_(package),
          problem_(problem),
          testset_(testset),
          worth_(worth),
          checker_path_(source_of(problem.child("assets").child("checker"))),
          checker_(package.program(task::Role::checker, checker_path_)) {
        if (const xml_node interactor = problem.child("assets").child("interactor"))
            interactor_ = package.program(task::Role::interactor, source_of(interactor));
    }

    task::Test make(xml_node node, std::size_t number) {
        const files::Tree& folder = package_.folder;
        const std::string input = numbered_path(testset_.child_value("input-path-pattern"), number);
        const std::string answer =
            numbered_path(testset_.child_value("answer-path-pattern"), number);
        const std::vector<std::string> command = command_of(node);
        const bool is_stored = folder.has(input) || command.empty();
        if (is_stored) require_tests(folder, {input});
        task::Test test = package_.stored_test(files::name_of(input), is_stored ? input : "",
                                               folder.has(answer) ? answer : "");
        if (!is_stored) test.input = {generator_output(command, node)};
        // A package for Windows has CR, which a program there never sees.
        test.input.lines = task::Text::Lines::as_typed;
        if (!folder.has(answer)) test.answer = missing_answer();
        test.identity = input;
        std::vector<std::string> flags{"--testset", "tests"};
        if (const std::string group = node.attribute("group").value(); !group.empty())
            flags.insert(flags.end(), {"--group", group});
        if (const xml_node validator =
                problem_.child("assets").child("validators").child("validator"))
            test.validators = std::make_shared<const std::vector<task::Validator>>(
                1, task::Validator{
                       package_.program(task::Role::validator, source_of(validator)), flags, {0}});
        add_checker(test, node, checker_wants_flags_ ? flags : std::vector<std::string>());
        return test;
    }

private:
    void add_checker(task::Test& test, xml_node node, const std::vector<std::string>& flags) const {
        const bool in_percents =
            problem_.child("judging").attribute("treat-points-from-checker-as-percent").as_bool();
        const xml_node group = testset_.child("groups").find_child_by_attribute(
            "name", node.attribute("group").value());
        test.points = points_on(node);
        std::optional<task::ScoreRange> range;
        if (worth_ == Worth::from_the_checker && !in_percents) {
            // A test is worth what the checker gives to the jury's own answer.
            test.comparison = checker_with(flags, task::ScoreRange{0, INFINITY});
            test.points = package_.points_of_the_answer(package_, test);
            range = {*test.points, INFINITY};
        } else if (worth_ == Worth::stated && in_percents) {
            range = {100, 100, true};
        } else if (worth_ == Worth::stated && *test.points > 0) {
            range = {*test.points, *test.points, true};
        } else if (worth_ == Worth::stated &&
                   (!is_complete(group) || node.attribute("sample").as_bool())) {
            range = {0, INFINITY, true};
        }
        test.comparison = checker_with(flags, range);
        if (!interactor_) return;
        task::Interactor interactor{{task::Checker::Protocol::testlib, *interactor_}};
        if (worth_ == Worth::stated) interactor.talker.range = range;
        interactor.checker = std::get<task::Checker>(*test.comparison);
        test.comparison = shared(std::move(interactor));
    }

    [[nodiscard]] std::shared_ptr<const task::Comparison> checker_with(
        const std::vector<std::string>& flags, const std::optional<task::ScoreRange>& range) const {
        return shared(task::Checker{task::Checker::Protocol::testlib, checker_, flags, range});
    }

    [[nodiscard]] task::ProgramOutput generator_output(const std::vector<std::string>& command,
                                                       xml_node test) const {
        for (const xml_node executable : problem_.child("files").child("executables")) {
            if (std::filesystem::path(source_of(executable)).stem() !=
                std::filesystem::path(command[0]).stem())
                continue;
            return {package_.program(task::Role::generator, source_of(executable)),
                    {command.begin() + 1, command.end()},
                    test.attribute("from-file").value()};
        }
        throw UsageError(phrases::generator_missing, command[0]);
    }

    /// On Polygon an interactive test's answer is what the interactor wrote for the main solution.
    task::Text missing_answer() {
        if (interactor_) {
            static const text::Regex reads(R"(\bans\s*\.\s*(read|seek|eof)|[rR]ead\w*\(\s*ans\b)");
            for (const std::string& path : {checker_path_, interactor_->paths[0]}) {
                if (reads.is_in(package_.folder.text(path)))
                    throw UsageError(phrases::needs_full_package, path);
            }
            return {};
        }
        const xml_node main =
            problem_.child("assets").child("solutions").find_child_by_attribute("tag", "main");
        if (!main) throw UsageError(phrases::no_answers);
        package_.largest_answer = files::largest_file / 2;
        return {task::ProgramOutput{package_.program(task::Role::solution, source_of(main))}};
    }

    Package& package_;
    xml_node problem_;
    xml_node testset_;
    Worth worth_;
    std::string checker_path_;
    task::Program checker_;
    std::optional<task::Program> interactor_;
    /// An old testlib fails on these flags, so only a checker that asks for them gets them.
    bool checker_wants_flags_ = text::Regex(R"(--(group|testset)|checker\s*\.\s*(group|testset))")
                                    .is_in(package_.folder.text(checker_path_));
};

using NamedGroups = std::vector<std::pair<std::string, std::vector<task::Test>>>;

void add_polygon_subtasks(Package& package, xml_node testset, const NamedGroups& groups) {
    for (const auto& [name, tests] : groups) {
        const xml_node node = testset.child("groups").find_child_by_attribute("name", name.c_str());
        task::Subtask subtask{
            0, Message(text::first_line(name)),
            is_complete(node) ? task::Scoring::lowest_test : task::Scoring::each_test};
        for (const task::Test& test : tests) subtask.points += test.points.value_or(0);
        if (subtask.points == 0 && is_complete(node)) subtask.points = points_on(node);
        if (points_on(node) > 0 && std::abs(points_on(node) - subtask.points) > 0.01)
            throw UsageError(phrases::group_points, name);
        for (const xml_node dependency : node.child("dependencies")) {
            const auto needed = std::ranges::find(groups, dependency.attribute("group").value(),
                                                  &NamedGroups::value_type::first);
            const auto number = static_cast<std::size_t>(needed - groups.begin()) + 1;
            if (number > package.subtasks.size()) refuse_feature(phrases::later_group, name);
            subtask.needs.push_back(number);
        }
        package.add_subtask(std::move(subtask), tests);
    }
    package.total = task::Total::sum_of_shares;
}

/// The names are those of real packages, since Polygon's source is closed.
void refuse_other_rules(xml_node problem, xml_node testset) {
    const xml_node judging = problem.child("judging");
    const xml_node assets = problem.child("assets");
    if (judging.attribute("run-count").as_int() > 1) refuse_feature(phrases::multi_pass);
    refuse_other_parts(assets, "", "checker interactor validator validators solutions");
    refuse_other_parts(assets.child("interactor"), "", "source binary copy");
    if (const std::string type = assets.child("checker").attribute("type").as_string("testlib");
        type != "testlib")
        refuse_feature(phrases::checker_type, type);
    refuse_other_parts(
        judging,
        "cpu-name cpu-speed input-file output-file run-count treat-points-from-checker-as-percent",
        "testset");
    for (const xml_node other : judging) {
        const std::string name = other.attribute("name").value();
        if (other != testset && name != "pretests" && !other.child("tests").first_child().empty())
            refuse_feature(phrases::several_testsets, name);
    }
    refuse_other_parts(testset, "name",
                       "time-limit memory-limit test-count input-path-pattern output-path-pattern "
                       "answer-path-pattern tests groups");
    double count = 0;
    for (const xml_node test : testset.child("tests")) {
        refuse_other_parts(test, "method cmd from-file sample description group points", "");
        ++count;
    }
    if (!testset.child("test-count").empty() &&
        amount_in(testset.child_value("test-count")) != count)
        throw UsageError(phrases::wrong_test_count);
    for (const xml_node group : testset.child("groups")) {
        refuse_other_parts(group, "name points points-policy feedback-policy", "dependencies");
        if (const std::string policy = group.attribute("points-policy").as_string("each-test");
            !text::is_among(policy, "each-test complete-group"))
            refuse_feature(phrases::points_policy, policy);
        for (const xml_node dependency : group.child("dependencies"))
            refuse_other_parts(dependency, "group", "");
    }
}

/// A resource goes with the solutions whose type fits its mask, such as "cpp.*".
std::optional<task::Grader> polygon_grader(xml_node resources) {
    task::Grader grader{.module = "solution"};
    std::string first;
    for (const xml_node file : resources) {
        if (!file.child("assets").find_child_by_attribute("name", "solution")) continue;
        const std::string path = file.attribute("path").value();
        if (!file.child("stages").find_child_by_attribute("name", "run").empty())
            refuse_feature(phrases::run_resource, path);
        if (first.empty()) first = path;
        for (const auto& [mask, toolchain] :
             {std::pair{R"(\bcpp)", &languages::cpp_toolchain()},
              {R"(\bc\.)", &languages::c_toolchain()},
              {R"(\bjava(?!script))", &languages::java_toolchain()},
              {R"(\bpas)", &languages::pascal_toolchain()},
              {R"(\bpython(?!\.?(pypy)?2))", &languages::python_toolchain()}}) {
            if (!text::Regex(mask).is_in(file.attribute("for-types").value())) continue;
            task::Grader::Build& build = grader.by_language[toolchain->name];
            const std::string name = files::name_of(path);
            build.files[name] = path;
            if (languages::toolchain_for(name) != nullptr &&
                (build.entry.empty() || text::lower_case(name).starts_with("grader.")))
                build.entry = name;
        }
    }
    if (first.empty()) return std::nullopt;
    if (grader.by_language.empty()) throw UsageError(phrases::no_grader, first);
    return grader;
}

Worth worth_in(xml_node testset) {
    Worth worth = Worth::none;
    for (const char* list : {"tests", "groups"}) {
        for (const xml_node node : testset.child(list)) {
            if (points_on(node) > 0) return Worth::stated;
            if (!node.attribute("points").empty()) worth = Worth::from_the_checker;
        }
    }
    return worth;
}

/// A tag names the failures that a solution may have. Unless it allows "accepted", one must occur.
task::DeclaredOutcomes declaration_of(const std::string& tag) {
    const auto has = [&](const char* words) { return tag.find(words) != std::string::npos; };
    task::DeclaredOutcomes declared{.permitted = task::all_outcomes_but({}),
                                    .must_fail = !has("accepted")};
    if (has("rejected") || has("failed")) return declared;
    declared.permitted = {TestOutcome::accepted, TestOutcome::output_limit, TestOutcome::skipped};
    if (has("wrong") || has("presentation"))
        declared.permitted.insert({TestOutcome::wrong, TestOutcome::partial});
    if (has("time")) declared.permitted.insert(TestOutcome::time_limit);
    if (has("memory")) declared.permitted.insert(TestOutcome::memory_limit);
    return declared;
}

void add_polygon_solutions(Package& package, xml_node solutions) {
    for (const xml_node solution : solutions) {
        const std::string tag = solution.attribute("tag").value();
        const std::string path = source_of(solution);
        task::Example& example = tag == "main" || tag == "accepted"
                                     ? package.add_right_example(path, tag)
                                     : package.add_example(path, tag, declaration_of(tag));
        const std::string type = solution.child("source").attribute("type").value();
        if (tag == "do-not-run" || type == "python.2" || type == "python.pypy2")
            example.can_run = false;
        if (tag == "main")
            std::rotate(package.examples.begin(), package.examples.end() - 1,
                        package.examples.end());
    }
}

}  // namespace

void read_polygon(Package& package) {
    const std::string text = package.folder.text("problem.xml");
    pugi::xml_document document;
    if (const pugi::xml_parse_result result = document.load_buffer(text.data(), text.size());
        !result)
        throw UsageError(phrases::not_xml, result.description());
    const xml_node problem = document.child("problem");
    const xml_node judging = problem.child("judging");
    const xml_node testset = judging.find_child_by_attribute("testset", "name", "tests");
    if (!testset) throw UsageError(phrases::no_testset);
    refuse_other_rules(problem, testset);
    task::Facts& facts = package.facts;
    facts.macro = "ONLINE_JUDGE";
    facts.name = problem.attribute("short-name").as_string(facts.name.c_str());
    facts.title = problem.child("names").first_child().attribute("value").value();
    facts.seconds = amount_in(testset.child_value("time-limit")) / 1000;
    facts.memory_mib =
        whole_mib(amount_in(testset.child_value("memory-limit")) / sandbox::mebibyte);
    facts.files = {judging.attribute("input-file").value(),
                   judging.attribute("output-file").value()};
    for (std::string* const name : {&facts.files.input, &facts.files.output}) {
        if (*name == "stdin" || *name == "stdout" ||
            !problem.child("assets").child("interactor").empty())
            name->clear();
    }
    package.grader = polygon_grader(problem.child("files").child("resources"));

    const Worth worth = worth_in(testset);
    PolygonTests maker(package, problem, testset, worth);
    NamedGroups groups;
    std::vector<task::Test> all;
    bool has_points = worth == Worth::stated;
    for (const xml_node node : testset.child("tests")) {
        const task::Test& test = all.emplace_back(maker.make(node, all.size() + 1));
        has_points = has_points || test.points > 0;
        const std::string name = node.attribute("group").value();
        auto group = std::ranges::find(groups, name, &NamedGroups::value_type::first);
        if (group == groups.end()) group = groups.insert(group, {name, {}});
        group->second.push_back(test);
        if (node.attribute("sample").as_bool()) package.samples.push_back(test);
    }
    if (groups.empty()) throw UsageError(phrases::empty_testset);
    if (has_points) {
        add_polygon_subtasks(package, testset, groups);
    } else {
        for (task::Test& test : all) test.points.reset();
        package.add_subtask({100}, std::move(all));
    }
    add_polygon_solutions(package, problem.child("assets").child("solutions"));
}

}  // namespace trojka::formats
