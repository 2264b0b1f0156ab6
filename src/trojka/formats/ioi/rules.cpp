#include "trojka/formats/ioi/rules.hpp"

#include <algorithm>

#include "trojka/formats/find_graders.hpp"
#include "trojka/text/format.hpp"
#include "trojka/text/regex.hpp"

namespace trojka::formats {
namespace {

/// What CMS calls the parameters of a task's type. A value that is not stated is empty.
struct TypeParameters {
    Yaml compilation;
    Yaml input;
    Yaml output;
    Yaml processes;
    Yaml user_io;
};

/// The export's first version has a JSON text of named values, and its second has CMS's own list.
TypeParameters type_parameters(const Yaml& problem, bool is_batch) {
    Yaml given = problem["task_type_params"].or_else(problem["type_params"]);
    if (given.is_list()) {
        std::vector<Yaml> list = given.items();
        list.resize(3);
        if (!is_batch) return {list[1], {}, {}, list[0], list[2]};
        std::vector<Yaml> names = list[1].items();
        names.resize(2);
        return {list[0], names[0], names[1], {}, {}};
    }
    if (!given.is_map()) {
        files::Tree inner;
        inner.files["task_type_params"] = files::file_with(given.text());
        given = Yaml(inner, "task_type_params");
    }
    const std::string start = "task_type_parameters_";
    const Yaml processes = given[start + "Communication_num_processes"];
    if (!is_batch)
        return {{}, {}, {}, problem["num_processes"].or_else(processes), problem["user_io"]};
    return {given[start + "Batch_compilation"],
            given[start + "Batch_io_0_inputfile"],
            given[start + "Batch_io_1_outputfile"],
            {},
            {}};
}

task::Grader ioi_grader(const Package& package, const Yaml& problem, bool is_batch) {
    const bool is_working = is_working_form(package.folder);
    std::vector<std::string> paths = package.folder.below(is_working ? "grader" : "graders");
    for (const auto& [key, place] : {std::pair{"cpp_enabled", "grader/cpp/"},
                                     {"java_enabled", "grader/java/"},
                                     {"pascal_enabled", "grader/pas/"},
                                     {"python_enabled", "grader/py/"}}) {
        if (problem[key].is_true(true)) continue;
        std::erase_if(paths, [start = place](const auto& path) { return path.starts_with(start); });
    }
    const bool has_stub = !is_batch && std::ranges::any_of(paths, [](const std::string& path) {
        return std::filesystem::path(path).stem() == "stub";
    });
    return grader_among(package, paths, problem["grader_name"].text(has_stub ? "stub" : "grader"));
}

/// problem.json seldom says how the two sides talk. The older stubs open the two FIFOs that their
/// arguments name, and the newer ones have at most one argument.
bool opens_fifos(const Package& package) {
    static const text::Regex second_argument(
        R"((?i)argv\s*\[\s*2|args\s*\[\s*1|paramstr\s*\(\s*2)");
    if (!package.grader) return true;
    return std::ranges::any_of(package.grader->by_language, [&](const auto& named) {
        const task::Grader::Build& build = named.second;
        return second_argument.is_in(package.folder.text(build.files.at(build.entry)));
    });
}

void read_ioi_facts(Package& package, const Yaml& problem) {
    const bool is_working = is_working_form(package.folder);
    problem.refuse_other_keys(
        std::string("code time_limit memory_limit score_precision score_mode feedback_level ") +
        (is_working ? "type type_params tps_web_url has_grader grader_name has_checker has_manager "
                      "num_processes user_io cpp_enabled java_enabled pascal_enabled python_enabled"
                    : "protocol_version task_type task_type_params"));
    task::Facts& facts = package.facts;
    facts.macro = "EVAL";
    facts.name = problem[is_working ? "name" : "code"].text(facts.name);
    facts.title = problem[is_working ? "title" : "name"].text();
    facts.seconds = problem["time_limit"].number();
    facts.memory_mib =
        whole_mib(problem["memory_limit"].number() / (is_working ? 1 : double{sandbox::mebibyte}));
    package.decimals = std::min(problem["score_precision"].number(2), 6.0);
}

}  // namespace

task::Comparison read_ioi_rules(Package& package) {
    const Yaml problem(package.folder, "problem.json");
    const bool is_working = is_working_form(package.folder);
    const std::string type = problem[is_working ? "type" : "task_type"].text();
    const bool is_batch = text::lower_case(type) == "batch";
    if (text::lower_case(type) == "outputonly") refuse_feature(phrases::output_only);
    if (!is_batch && text::lower_case(type) != "communication")
        refuse_feature(phrases::cms_task_type, type);
    read_ioi_facts(package, problem);
    if (const Yaml mixed = problem[is_batch ? "has_manager" : "has_checker"]; mixed.is_true())
        mixed.refuse(phrases::cannot_be, is_batch ? "has_manager" : "has_checker", mixed.text());
    const TypeParameters given = type_parameters(problem, is_batch);
    if (problem["has_grader"].is_true(given.compilation.choice("grader stub alone") != "alone"))
        package.grader = ioi_grader(package, problem, is_batch);

    const auto with = [&](task::Role role, const std::string& path) {
        return task::Checker{task::Checker::Protocol::cms, package.program(role, path)};
    };
    if (!is_batch) {
        task::Interactor manager{with(task::Role::interactor,
                                      is_working ? "grader/manager.cpp" : "graders/manager.cpp")};
        manager.processes = processes_in(given.processes);
        manager.names_fifos = given.user_io ? given.user_io.choice("fifo_io std_io") == "fifo_io"
                                            : opens_fifos(package);
        return manager;
    }
    package.facts.files = {given.input.text(), given.output.text()};
    if (problem["has_checker"].is_true(is_working || !package.folder.below("checker").empty()))
        return with(task::Role::checker, "checker/checker.cpp");
    return task::Words{task::Words::Gaps::lines};
}

}  // namespace trojka::formats
