// Makes a package for CMS's italy_yaml loader. A CMS group takes its lowest test, so a task whose
// tests count on their own gets a group for each test.
#include "trojka/formats/bundle.hpp"
#include "trojka/formats/phrases.hpp"
#include "trojka/formats/writer.hpp"

namespace trojka::formats {
namespace {

/// The source is trojka's own, so it needs no isolation.
std::string compiled_statically(const std::string& source) {
    languages::Toolchain toolchain = languages::cpp_toolchain();
    toolchain.dialects.resize(1);
    toolchain.compile = {"g++",
                         "-std=c++17",
                         "-O2",
                         "-static",
                         "-s",
                         "-o",
                         toolchain.products,
                         toolchain.source_name};
    const sandbox::Sandbox sandbox("/proc/self/exe", sandbox::Isolation::none);
    const languages::Program program =
        languages::Compiler(sandbox, languages::Cache("")).compile(toolchain, source);
    if (!program.error.empty())
        throw sandbox::MachineFault(phrases::cannot_build_checker, program.error);
    return program.files.at(toolchain.products);
}

/// Sets the keys that describe the tests.
void add_tests(Entries& entries, YAML::Node& settings, const judge::RunnableTask& task) {
    std::size_t count = 0;
    const auto add_files = [&](const task::Test& test) {
        const std::string ending = std::to_string(count++) + ".txt";
        entries["input/input" + ending] = {task.input(test)};
        entries["output/output" + ending] = {task.answer(test)};
    };
    YAML::Node groups;
    const auto add_group = [&](int points, std::size_t tests) {
        YAML::Node group(std::vector<int>{points, static_cast<int>(tests)});
        group.SetStyle(YAML::EmitterStyle::Flow);
        groups.push_back(group);
    };

    const bool lowest = task.subtasks[0].scoring == task::Scoring::lowest_test;
    for (std::size_t index = 0; index < task.subtasks.size(); ++index) {
        for (const task::Test& test : task.subtasks[index].tests) {
            add_files(test);
            if (!lowest) add_group(points_of_a_test(task, index), 1);
        }
        if (lowest) add_group(points_of_a_test(task, index), task.subtasks[index].tests.size());
    }
    // The samples come last, since the released CMS numbers the groups from 1.
    for (const task::Test& sample : task.samples) add_files(sample);
    add_group(0, task.samples.size());
    settings["n_input"] = count;
    settings["score_type"] = "GroupMin";
    settings["score_type_parameters"] = groups;
}

}  // namespace

Export cms_export(const Request& request) {
    const task::Facts& facts = request.task.facts;
    Export package;
    Entries& entries = package.entries;
    YAML::Node settings;
    settings["name"] = facts.name;
    settings["title"] = facts.title;
    settings["primary_language"] = document::language_code(request.language);
    settings["time_limit"] = facts.seconds;
    settings["memory_limit"] = facts.memory_mib;
    settings["infile"] = "";
    settings["outfile"] = "";
    settings["token_mode"] = "disabled";
    settings["public_testcases"] = "all";
    // By default CMS gives the last submission's score, and rounds half points away.
    settings["score_mode"] = "max";
    settings["score_precision"] = 2;
    add_tests(entries, settings, request.task);
    entries["task.yaml"] = {yaml_text(settings)};

    const std::string checker = checker_source(request, "cms");
    entries["check/checker.cpp"] = {checker};
    entries["check/checker"] = {compiled_statically(checker), Entry::Kind::executable};
    add_programs(entries, request.task);
    add_markdown(entries, request.task);
    // Contestants can download attachments, so the statements go there in place of a PDF.
    for (const auto& [path, entry] : Entries(entries)) {
        if (path.starts_with("statement/") && !path.starts_with("statement/editorial"))
            entries["att" + path.substr(path.find('/'))] = entry;
    }

    package.zip_prefix = request.folder_name + "/";
    package.steps = {
        "Import it: cmsImportTask -L italy_yaml --no-statement -c CONTEST_ID FOLDER",
        ("Set the contest's own score decimal places (score_precision) to 2, or its ranking rounds "
         "half points away."),
        ("CMS has one time limit for all languages, so Python and Java cannot get the longer time "
         "that trojka gives them."),
        ("The statements arrive as Markdown attachments. For a PDF, convert them and upload it in "
         "the admin site."),
        ("check/checker is built for this kind of processor. For workers of another kind, build it "
         "there before you import: g++ -std=c++17 -O2 -static -o checker checker.cpp")};
    warn_of_messages(package, request);
    return package;
}

}  // namespace trojka::formats
