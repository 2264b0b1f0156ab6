// Applies the keys of trojka.yaml that any package may lack. bare/read.cpp reads the others.
#include "trojka/formats/find_graders.hpp"
#include "trojka/formats/reader.hpp"

namespace trojka::formats {
namespace {

void read_facts(task::Facts& facts, const Yaml& settings) {
    facts.name = settings["name"].text(facts.name);
    facts.title = settings["title"].text(facts.title);
    facts.seconds = settings["seconds"].number(facts.seconds);
    if (settings["seconds"] && facts.seconds == 0)
        settings["seconds"].refuse(phrases::zero_seconds);
    for (const auto& [key, limit] :
         {std::pair{"memory_mib", &facts.memory_mib}, {"output_mib", &facts.output_mib}}) {
        if (settings[key] && (*limit = whole_mib(settings[key].number())) == 0)
            settings[key].refuse(phrases::at_least_one, key);
    }
}

void read_solutions(Package& package, const Yaml& settings) {
    const Yaml solution = settings["solution"];
    if (solution) {
        package.solution = named_program(package, task::Role::solution, solution);
        if (!package.add_right_example(solution.text(), "").can_run)
            solution.refuse(phrases::solution_language);
        package.examples.back().declared = task::points_text(package.max_points());
        std::rotate(package.examples.begin(), package.examples.end() - 1, package.examples.end());
    }
    for (const auto& [path, points] : settings["submissions"].entries()) {
        if (!package.folder.has(path)) points.refuse(phrases::no_such_file, path);
        if (!points) points.refuse(phrases::needs_points, path);
        const bool is_right = task::rounded(points.number()) >= task::rounded(package.max_points());
        if (path == solution.text() && is_right) continue;
        std::erase_if(package.examples, [&, &named = path](const task::Example& one) {
            return one.path == named && named != solution.text();
        });
        package.add_example(path, points.text(), task::DeclaredTotal{points.number()}).is_right =
            is_right;
    }
}

/// The samples get the last subtask's arguments, which usually allow the most.
void read_validator(Package& package, const Yaml& settings) {
    const std::vector<Yaml> subtasks = settings["subtasks"].items();
    for (std::size_t index = 0; index < package.subtasks.size(); ++index) {
        const Yaml arguments = subtasks.empty() ? Yaml() : subtasks[index]["validator_args"];
        if (!settings["validator"]) {
            if (arguments) arguments.refuse(phrases::needs_key, "validator_args", "validator");
            continue;
        }
        const task::Program program =
            named_program(package, task::Role::validator, settings["validator"]);
        const auto validators = std::make_shared<const std::vector<task::Validator>>(
            1, task::Validator{program, arguments.words(), {0, 42}});
        for (task::Test& test : package.subtasks[index].tests) test.validators = validators;
        for (task::Test& test : package.samples) test.validators = validators;
    }
}

}  // namespace

task::Program named_program(const Package& package, task::Role role, const Yaml& path) {
    if (!package.folder.has(path.text())) path.refuse(phrases::no_such_file, path.text());
    return package.program(role, path.text());
}

void read_settings(Package& package) {
    const Yaml settings(package.folder, "trojka.yaml");
    for (const char* key :
         {"files", "compare", "checker", "interactor", "generator", "samples", "subtasks"}) {
        if (settings[key] && package.facts.format != "bare")
            settings[key].refuse(phrases::only_for_bare, key);
    }
    read_facts(package.facts, settings);
    find_statements(package, settings);
    find_handed_out(package);
    read_include(package, settings["include"]);
    read_solutions(package, settings);
    read_validator(package, settings);
}

}  // namespace trojka::formats
