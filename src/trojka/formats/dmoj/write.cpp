// DMOJ's site takes the lowest case of a batch, and adds up the batches and the cases outside them.
#include "trojka/formats/bundle.hpp"
#include "trojka/formats/export.hpp"
#include "trojka/formats/writer.hpp"
#include "trojka/text/format.hpp"

namespace trojka::formats {
namespace {

YAML::Node add_case(Entries& tests, const judge::RunnableTask& task, const std::string& folder,
                    const task::Test& test) {
    const std::string stem = "tests/" + folder + "/" + test.name;
    tests[stem + ".in"] = {task.input(test)};
    tests[stem + ".out"] = {task.answer(test)};
    YAML::Node node;
    node["in"] = stem + ".in";
    node["out"] = stem + ".out";
    return node;
}

YAML::Node add_cases(Entries& tests, const judge::RunnableTask& task) {
    YAML::Node cases;
    const auto add_alone = [&](YAML::Node node, int points) {
        node["points"] = points;
        cases.push_back(node);
    };
    const bool batched = task.subtasks[0].scoring == task::Scoring::lowest_test;
    for (std::size_t index = 0; index < task.subtasks.size(); ++index) {
        const int points = points_of_a_test(task, index);
        YAML::Node batch;
        for (const task::Test& test : task.subtasks[index].tests) {
            const YAML::Node node = add_case(tests, task, std::to_string(index + 1), test);
            batched ? batch["batched"].push_back(node) : add_alone(node, points);
        }
        if (batched) add_alone(batch, points);
    }
    // The samples come last, because failing a case of 0 points skips all that follow it.
    for (const task::Test& sample : task.samples)
        add_alone(add_case(tests, task, "samples", sample), 0);
    return cases;
}

void add_steps(Export& package, const Request& request) {
    const task::Facts& facts = request.task.facts;
    ask_for_a_plain_name(package, request);
    package.steps.insert(
        package.steps.end(),
        {("Copy the folder onto each judge's own disk, into its problem storage. The site cannot "
          "upload it. The judges need the CPP17 executor."),
         "On the site, add a problem whose code is the folder's name, with " +
             std::to_string(total_points(request.task)) + " points, a time limit of " +
             text::decimal(facts.seconds) + " s and a memory limit of " +
             std::to_string(facts.memory_mib * 1024) +
             " KB. The form also demands its types, its group and the allowed languages.",
         ("Switch on \"allows partial points\" and \"manually managed\". Leave \"short circuit\" "
          "off."),
         "Under \"language-specific resource limits\", give Python and Java " +
             text::decimal(task::slow_language_factor * facts.seconds) + " s, as trojka does.",
         "Paste in statement/statement.en.md and its Greek translation."});
    warn_of_messages(package, request);
}

}  // namespace

Export dmoj_export(const Request& request) {
    constexpr int compile_seconds = 60;
    Export package;
    YAML::Node settings;
    Entries tests;
    if (request.zip) settings["archive"] = "tests.zip";
    settings["output_limit_length"] = request.task.facts.output_mib << 20U;
    settings["checker"]["name"] = "bridged";
    YAML::Node arguments = settings["checker"]["args"];
    arguments["files"].push_back("checker.cpp");
    arguments["lang"] = "CPP17";
    arguments["type"] = "coci";
    arguments["compiler_time_limit"] = compile_seconds;
    settings["test_cases"] = add_cases(tests, request.task);

    package.entries = request.zip ? Entries{{"tests.zip", {zip_of(tests)}}} : std::move(tests);
    package.entries["init.yml"] = {yaml_text(settings)};
    package.entries["checker.cpp"] = {checker_source(request, "dmoj")};
    add_programs(package.entries, request.task);
    // The site refuses a long source, and the short example is as right as the bundled solution.
    constexpr std::size_t longest_source = 65'536;
    if (Entry& solution = package.entries["solution.cpp"];
        solution.contents.size() > longest_source)
        solution = package.entries.at("submissions/right.cpp");
    // The site cannot show an SVG, and a statement is whole without its picture.
    add_markdown(package.entries, request.task, '~', false);
    package.zip_prefix = request.folder_name + "/";
    add_steps(package, request);
    return package;
}

}  // namespace trojka::formats
