// Reads a Polygon package. Tests and answers that it does not store are made by its own generators
// and its main solution, when they are first needed.
#include <pugixml.hpp>

#include <algorithm>
#include <set>

#include "trojka/packages/package.hpp"
#include "trojka/packages/protocols.hpp"
#include "trojka/packages/regex.hpp"

namespace trojka::packages {
namespace {

using pugi::xml_node;
using task::TestOutcome;

std::string source_of(xml_node asset) { return asset.child("source").attribute("path").value(); }

/// Fills in a pattern such as tests/%02d.
std::string numbered_path(const std::string& pattern, std::size_t number) {
    const Regex form(R"((?P<start>[^%]*)%0?(?P<width>\d?)d(?P<end>.*))");
    if (!form.match(pattern))
        throw Unreadable("problem.xml has the path pattern \"" + pattern +
                         "\", with no place for a number");
    const auto part = [&](const char* name) { return form.match(pattern, name).value_or(""); };
    std::string digits = std::to_string(number);
    digits.insert(0, std::max(std::stoul("0" + part("width")), digits.size()) - digits.size(), '0');
    return part("start") + digits + part("end");
}

class PolygonTests {
public:
    PolygonTests(const Package& package, xml_node problem, xml_node testset)
        : package_(package),
          problem_(problem),
          testset_(testset),
          checker_(package.tool("checker", source_of(problem.child("assets").child("checker")))) {}

    task::Test make(xml_node node, std::size_t number) {
        const Folder& folder = package_.folder;
        const std::string input = numbered_path(testset_.child_value("input-path-pattern"), number);
        const std::string answer =
            numbered_path(testset_.child_value("answer-path-pattern"), number);
        const std::vector<std::string> command = words_of(node.attribute("cmd").value());
        const bool is_stored = folder.has(input) || command.empty();
        if (is_stored) require_tests(folder, {input});
        task::Test test{name_of(input),
                        is_stored ? folder.at(input).read : generated(command, node),
                        {},
                        is_stored ? folder.at(input).size : 0};
        test.input = [read = test.input] { return with_unix_lines(read()); };
        test.answer = folder.has(answer) ? folder.at(answer).read : solved(test.input);
        test.points = node.attribute("points").as_double();
        test.identity = input;
        const bool in_percents =
            problem_.child("judging").attribute("treat-points-from-checker-as-percents").as_bool();
        test.check = testlib_checker(checker_, in_percents ? 100 : *test.points);
        if (const xml_node validator =
                problem_.child("assets").child("validators").child("validator")) {
            std::vector<std::string> flags{"--testset", "tests"};
            if (const std::string group = node.attribute("group").value(); !group.empty())
                flags.insert(flags.end(), {"--group", group});
            test.validate =
                exit_code_validator(tool("validator", source_of(validator)), flags, {0});
        }
        return test;
    }

private:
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
        throw Unreadable("the generator " + command[0] + " is missing");
    }

    task::Text solved(const task::Text& input) {
        const xml_node main =
            problem_.child("assets").child("solutions").find_child_by_attribute("tag", "main");
        if (!main) throw Unreadable("it stores no answers, and has no main solution to make them");
        return [solution = tool("main solution", source_of(main)), input,
                files = package_.facts.files] {
            const std::string text = input();
            Tool::Call call{.input = text, .products = files.output};
            if (!files.input.empty()) call.files[files.input] = text;
            return solution.cached_output(call);
        };
    }

    const Package& package_;
    xml_node problem_;
    xml_node testset_;
    Tool checker_;
    std::map<std::string, Tool> tools_;
};

using Groups = std::vector<std::pair<std::string, std::vector<task::Test>>>;

void add_polygon_subtasks(Package& package, xml_node testset, const Groups& groups) {
    for (const auto& [name, tests] : groups) {
        const xml_node node = testset.child("groups").find_child_by_attribute("name", name.c_str());
        const bool is_whole =
            node.attribute("points-policy").value() == std::string("complete-group");
        task::Subtask subtask{0, Message(first_line(name)),
                              is_whole ? task::Scoring::all_tests : task::Scoring::each_test};
        for (const task::Test& test : tests) subtask.points += test.points.value_or(0);
        for (const xml_node dependency : node.child("dependencies")) {
            const auto needed = std::ranges::find(groups, dependency.attribute("group").value(),
                                                  &Groups::value_type::first);
            const auto number = static_cast<std::size_t>(needed - groups.begin()) + 1;
            if (number > package.facts.subtasks.size())
                refuse_feature("a group that depends on a later one, as " + name + " does");
            subtask.needs.push_back(number);
        }
        package.add_subtask(std::move(subtask), tests);
    }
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
        throw Unreadable(std::string("problem.xml is not XML: ") + result.description());
    const xml_node problem = document.child("problem");
    const xml_node judging = problem.child("judging");
    const xml_node testset = judging.find_child_by_attribute("testset", "name", "tests");
    if (!testset) throw Unreadable("problem.xml has no testset named \"tests\"");
    if (!problem.child("assets").child("interactor").empty()) refuse_feature("interactive tasks");
    if (judging.attribute("run-count").as_int() > 1) refuse_feature("multi-pass tasks");
    for (const xml_node file : problem.child("files").child("resources")) {
        if (!file.child("assets").find_child_by_attribute("name", "solution").empty())
            refuse_feature("tasks that link the student's code with a grader, such as " +
                           std::string(file.attribute("path").value()));
    }
    task::Facts& facts = package.facts;
    facts.name = problem.attribute("short-name").as_string(facts.name.c_str());
    facts.title = problem.child("names").first_child().attribute("value").value();
    facts.seconds = testset.child("time-limit").text().as_double() / 1000;
    facts.memory_mib = testset.child("memory-limit").text().as_ullong() / sandbox::mebibyte;
    facts.files = {judging.attribute("input-file").value(),
                   judging.attribute("output-file").value()};
    for (std::string* const name : {&facts.files.input, &facts.files.output}) {
        if (*name == "stdin" || *name == "stdout") name->clear();
    }
    package.statement = problem.child("statements")
                            .find_child_by_attribute("type", "application/x-tex")
                            .attribute("path")
                            .value();

    PolygonTests maker(package, problem, testset);
    const bool has_points = std::ranges::any_of(testset.child("tests"), [](xml_node node) {
        return node.attribute("points").as_double() > 0;
    });
    Groups groups;
    std::size_t count = 0;
    for (const xml_node node : testset.child("tests")) {
        task::Test test = maker.make(node, ++count);
        if (!has_points) test.points.reset();
        const std::string name = has_points ? node.attribute("group").value() : "";
        auto group = std::ranges::find(groups, name, &Groups::value_type::first);
        if (group == groups.end()) group = groups.insert(group, {name, {}});
        group->second.push_back(test);
        if (node.attribute("sample").as_bool()) package.suite.samples.push_back(test);
    }
    if (groups.empty()) throw Unreadable("problem.xml lists no tests");
    has_points ? add_polygon_subtasks(package, testset, groups)
               : package.add_subtask({100}, groups[0].second);
    add_polygon_solutions(package, problem.child("assets").child("solutions"));
}

}  // namespace trojka::packages
