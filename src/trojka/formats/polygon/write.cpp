// Makes numbered tests and a checker with testlib's protocol. The protocol has no subtasks, so
// scoring.yaml tells the host's admin how to group the tests.
#include "trojka/formats/bundle.hpp"
#include "trojka/formats/writer.hpp"

namespace trojka::formats {

Export testlib_export(const Request& request) {
    const judge::RunnableTask& task = request.task;
    const task::Facts& facts = task.facts;
    Export package;
    Entries& entries = package.entries;
    std::size_t count = 0;
    const auto add_tests = [&](const std::vector<task::Test>& tests) {
        YAML::Node numbers;
        numbers.SetStyle(YAML::EmitterStyle::Flow);
        for (const task::Test& test : tests) {
            numbers.push_back(++count);
            const std::string name = (count < 10 ? "0" : "") + std::to_string(count);
            entries["tests/" + name] = {task.input(test)};
            entries["tests/" + name + ".a"] = {task.answer(test)};
            // oj looks in test/. It would follow a link and refuse its target's name.
            entries["test/" + name + ".in"] = entries["tests/" + name];
            entries["test/" + name + ".out"] = entries["tests/" + name + ".a"];
        }
        return numbers;
    };

    YAML::Node scoring;
    scoring["seconds"] = facts.seconds;
    scoring["memory_mib"] = facts.memory_mib;
    scoring["subtask_earns"] = task.subtasks[0].scoring == task::Scoring::lowest_test
                                   ? "its points times its lowest test"
                                   : "its points times the mean of its tests";
    scoring["samples"] = add_tests(task.samples);
    for (std::size_t index = 0; index < task.subtasks.size(); ++index) {
        YAML::Node subtask;
        subtask["points"] = static_cast<int>(task.subtasks[index].points);
        subtask["tests"] = add_tests(task.subtasks[index].tests);
        scoring["subtasks"].push_back(subtask);
    }
    entries["scoring.yaml"] = {yaml_text(scoring)};
    entries["checker.cpp"] = {checker_source(request, "testlib")};
    add_programs(entries, request.task);
    add_markdown(entries, request.task);

    package.steps = {
        "Give the host checker.cpp, validator.cpp and tests/, with limits of " +
            limits_text(facts) + ".",
        "Group the tests as scoring.yaml says. The checker's points are a fraction of the test, "
        "from 0 to 1.",
        "Or, with oj, in the folder: g++ -std=c++17 -O2 -o checker checker.cpp && "
        "oj test -c ./PROGRAM --judge-command ./checker"};
    warn_of_messages(package, request);
    return package;
}

}  // namespace trojka::formats
