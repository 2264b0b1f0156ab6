// Reads a Polygon package. Tests and answers that it does not store are made by its own generators
// and its main solution, when they are first needed.
#include <pugixml.hpp>

#include <algorithm>
#include <cmath>
#include <iomanip>
#include <sstream>

#include "trojka/files/paths.hpp"
#include "trojka/formats/package.hpp"
#include "trojka/formats/protocols.hpp"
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
    if (!form.match(pattern))
        throw UsageError("problem.xml has the path pattern \"" + pattern +
                         "\", with no place for a number");
    const auto part = [&](const char* name) { return form.match(pattern, name).value_or(""); };
    std::string digits = std::to_string(number);
    digits.insert(0, std::max(std::stoul("0" + part("width")), digits.size()) - digits.size(), '0');
    return part("start") + digits + part("end");
}

/// Refuses an attribute or a child that is not among these words, since it could change a score.
void refuse_other_parts(xml_node node, const char* attributes, const char* children) {
    const std::string place = "\" in <" + std::string(node.name()) + "> of problem.xml";
    for (const pugi::xml_attribute attribute : node.attributes()) {
        if (!text::is_among(attribute.name(), attributes))
            refuse_feature("the attribute \"" + std::string(attribute.name()) + place);
    }
    for (const xml_node child : node) {
        if (child.type() == pugi::node_element && !text::is_among(child.name(), children))
            refuse_feature("the element \"" + std::string(child.name()) + place);
    }
}

/// An empty text is 0.
double amount_in(const std::string& text) {
    const std::optional<double> amount = text.empty() ? 0 : text::number_in(text::first_line(text));
    if (!amount || *amount < 0) throw UsageError("problem.xml has \"" + text + "\" for a number");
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
          checker_(package.tool("checker", checker_path_)) {}

    task::Test make(xml_node node, std::size_t number) {
        const Folder& folder = package_.folder;
        const std::string input = numbered_path(testset_.child_value("input-path-pattern"), number);
        const std::string answer =
            numbered_path(testset_.child_value("answer-path-pattern"), number);
        const std::vector<std::string> command = command_of(node);
        const bool is_stored = folder.has(input) || command.empty();
        if (is_stored) require_tests(folder, {input});
        task::Test test = package_.stored_test(files::name_of(input), is_stored ? input : "",
                                               folder.has(answer) ? answer : "");
        // A package for Windows has CR, which a program there never sees.
        test.input = changed(is_stored ? test.input : generated(command, node), text::as_typed);
        if (!folder.has(answer)) test.answer = solved(test.input);
        test.identity = input;
        std::vector<std::string> flags{"--testset", "tests"};
        if (const std::string group = node.attribute("group").value(); !group.empty())
            flags.insert(flags.end(), {"--group", group});
        if (const xml_node validator =
                problem_.child("assets").child("validators").child("validator"))
            test.validate =
                exit_code_validator(tool("validator", source_of(validator)), flags, {0});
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
        std::optional<ScoreRange> range;
        if (worth_ == Worth::from_the_checker && !in_percents) {
            // A test is worth what the checker gives to the jury's own answer.
            const task::Ruling best = testlib_checker(checker_, flags, ScoreRange{0, INFINITY})(
                test.input(), test.answer(), test.answer);
            test.points = best.points.value_or(0);
            range = {*test.points, INFINITY};
        } else if (worth_ == Worth::stated && in_percents) {
            range = {100, 100, true};
        } else if (worth_ == Worth::stated && *test.points > 0) {
            range = {*test.points, *test.points, true};
        } else if (worth_ == Worth::stated &&
                   (!is_complete(group) || node.attribute("sample").as_bool())) {
            range = {0, INFINITY, true};
        }
        test.check = testlib_checker(checker_, flags, range);
    }

    const Tool& tool(const char* role, const std::string& path) {
        if (!tools_.contains(path)) tools_.emplace(path, package_.tool(role, path));
        return tools_.at(path);
    }

    task::Text generated(const std::vector<std::string>& command, xml_node test) {
        for (const xml_node executable : problem_.child("files").child("executables")) {
            if (std::filesystem::path(source_of(executable)).stem() !=
                std::filesystem::path(command[0]).stem())
                continue;
            const Tool::Call call{.arguments = {command.begin() + 1, command.end()},
                                  .products = test.attribute("from-file").value()};
            return [generator = tool("generator", source_of(executable)), call] {
                return generator.cached_output(call);
            };
        }
        throw UsageError("the generator " + command[0] + " is missing");
    }

    task::Text solved(const task::Text& input) {
        const xml_node main =
            problem_.child("assets").child("solutions").find_child_by_attribute("tag", "main");
        if (!main) throw UsageError("it stores no answers, and has no main solution to make them");
        package_.largest_answer = largest_file / 2;
        return [solution = tool("main solution", source_of(main)), input,
                files = package_.facts.files] {
            const std::string text = input();
            Tool::Call call{.input = text, .products = files.output};
            if (!files.input.empty()) call.files[files.input] = text;
            return solution.cached_output(call);
        };
    }

    Package& package_;
    xml_node problem_;
    xml_node testset_;
    Worth worth_;
    std::string checker_path_;
    Tool checker_;
    /// An old testlib fails on these flags, so only a checker that asks for them gets them.
    bool checker_wants_flags_ = text::Regex(R"(--(group|testset)|checker\s*\.\s*(group|testset))")
                                    .is_in(package_.folder.text(checker_path_));
    std::map<std::string, Tool> tools_;
};

using NamedGroups = std::vector<std::pair<std::string, std::vector<task::Test>>>;

/// A complete group earns its points times the lowest share among its tests. No test earns a larger
/// share than the lowest in the groups that its own depends on.
task::Points polygon_points(const task::Facts& facts, const task::Suite& suite,
                            const task::Marks& marks) {
    task::Points points;
    std::vector<double> lowest_shares{1};
    for (const task::Subtask& subtask : facts.subtasks) {
        const std::size_t number = lowest_shares.size();
        double cap = 1;
        for (const std::size_t needed : subtask.needs) cap = std::min(cap, lowest_shares[needed]);
        double lowest = cap;
        double sum = 0;
        for (std::size_t index = 0; index < marks[number].size(); ++index) {
            const task::Mark& mark = marks[number][index];
            const double share = std::min(cap, mark.score.value());
            lowest = std::min(lowest, share);
            sum += cap == 1 && mark.points ? *mark.points
                                           : share * suite.group(number)[index].points.value_or(0);
        }
        lowest_shares.push_back(lowest);
        points.subtasks.push_back(
            subtask.scoring == task::Scoring::each_test ? sum : lowest * subtask.points);
        points.total += points.subtasks.back();
    }
    return points;
}

void add_polygon_subtasks(Package& package, xml_node testset, const NamedGroups& groups) {
    for (const auto& [name, tests] : groups) {
        const xml_node node = testset.child("groups").find_child_by_attribute("name", name.c_str());
        task::Subtask subtask{
            0, Message(text::first_line(name)),
            is_complete(node) ? task::Scoring::lowest_test : task::Scoring::each_test};
        for (const task::Test& test : tests) subtask.points += test.points.value_or(0);
        if (subtask.points == 0 && is_complete(node)) subtask.points = points_on(node);
        if (points_on(node) > 0 && std::abs(points_on(node) - subtask.points) > 0.01)
            throw UsageError("the group " + name +
                             " has other points than its tests have together");
        for (const xml_node dependency : node.child("dependencies")) {
            const auto needed = std::ranges::find(groups, dependency.attribute("group").value(),
                                                  &NamedGroups::value_type::first);
            const auto number = static_cast<std::size_t>(needed - groups.begin()) + 1;
            if (number > package.facts.subtasks.size())
                refuse_feature("a group that depends on a later one, as " + name + " does");
            subtask.needs.push_back(number);
        }
        package.add_subtask(std::move(subtask), tests);
    }
    package.score = std::bind_front(polygon_points, package.facts, package.suite);
}

/// The names are those of real packages, since Polygon's source is closed.
void refuse_other_rules(xml_node problem, xml_node testset) {
    const xml_node judging = problem.child("judging");
    const xml_node assets = problem.child("assets");
    if (!assets.child("interactor").empty()) refuse_feature("interactive tasks");
    if (judging.attribute("run-count").as_int() > 1) refuse_feature("multi-pass tasks");
    for (const xml_node file : problem.child("files").child("resources")) {
        if (!file.child("assets").find_child_by_attribute("name", "solution").empty())
            refuse_feature("tasks that link the student's code with a grader, such as " +
                           std::string(file.attribute("path").value()));
    }
    refuse_other_parts(assets, "", "checker validator validators solutions");
    if (const std::string type = assets.child("checker").attribute("type").as_string("testlib");
        type != "testlib")
        refuse_feature("checkers of the type " + type);
    refuse_other_parts(
        judging,
        "cpu-name cpu-speed input-file output-file run-count treat-points-from-checker-as-percent",
        "testset");
    for (const xml_node other : judging) {
        const std::string name = other.attribute("name").value();
        if (other != testset && name != "pretests" && !other.child("tests").first_child().empty())
            refuse_feature("several testsets, and this task also has " + name);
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
        throw UsageError("the test-count of problem.xml is not the number of its tests");
    for (const xml_node group : testset.child("groups")) {
        refuse_other_parts(group, "name points points-policy feedback-policy", "dependencies");
        if (const std::string policy = group.attribute("points-policy").as_string("each-test");
            !text::is_among(policy, "each-test complete-group"))
            refuse_feature("the points-policy " + policy);
        for (const xml_node dependency : group.child("dependencies"))
            refuse_other_parts(dependency, "group", "");
    }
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
bool fits_tag(const task::Trial& trial, const std::string& tag) {
    const auto has = [&](const char* words) { return tag.find(words) != std::string::npos; };
    if (trial.marks.empty()) return false;
    if (is_all_accepted(trial)) return has("accepted");
    if (has("rejected") || has("failed")) return true;
    const bool is_wrong =
        has_outcome(trial, TestOutcome::wrong) || has_outcome(trial, TestOutcome::partial);
    return !has_outcome(trial, TestOutcome::runtime_error) &&
           (has("wrong") || has("presentation") || !is_wrong) &&
           (has("time") || !has_outcome(trial, TestOutcome::time_limit)) &&
           (has("memory") || !has_outcome(trial, TestOutcome::memory_limit));
}

void add_polygon_solutions(Package& package, xml_node solutions) {
    for (const xml_node solution : solutions) {
        const std::string tag = solution.attribute("tag").value();
        const std::string path = source_of(solution);
        task::Example& example =
            tag == "main" || tag == "accepted"
                ? package.add_right_example(path, tag)
                : package.add_example(
                      path, tag, [tag](const task::Trial& trial) { return fits_tag(trial, tag); });
        const std::string type = solution.child("source").attribute("type").value();
        if (tag == "do-not-run" || type == "python.2" || type == "python.pypy2")
            example.source = {};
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
        throw UsageError(std::string("problem.xml is not XML: ") + result.description());
    const xml_node problem = document.child("problem");
    const xml_node judging = problem.child("judging");
    const xml_node testset = judging.find_child_by_attribute("testset", "name", "tests");
    if (!testset) throw UsageError("problem.xml has no testset named \"tests\"");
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
        if (*name == "stdin" || *name == "stdout") name->clear();
    }
    package.statement = problem.child("statements")
                            .find_child_by_attribute("type", "application/x-tex")
                            .attribute("path")
                            .value();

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
        if (node.attribute("sample").as_bool()) package.suite.samples.push_back(test);
    }
    if (groups.empty()) throw UsageError("problem.xml lists no tests");
    if (has_points) {
        add_polygon_subtasks(package, testset, groups);
    } else {
        for (task::Test& test : all) test.points.reset();
        package.add_subtask({100}, std::move(all));
    }
    add_polygon_solutions(package, problem.child("assets").child("solutions"));
}

}  // namespace trojka::formats
