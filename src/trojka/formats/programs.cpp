#include "trojka/formats/programs.hpp"

#include <algorithm>
#include <set>
#include <sstream>

#include "trojka/files/paths.hpp"
#include "trojka/formats/bundle.hpp"
#include "trojka/formats/writer.hpp"
#include "trojka/text/format.hpp"
#include "trojka/text/regex.hpp"

namespace trojka::formats {
namespace {

namespace fs = std::filesystem;

/// Pastes each of the task's headers where it is first included.
struct Inliner {
    const files::Tree& folder;
    const task::Program& program;
    std::set<std::string> seen{};

    [[nodiscard]] std::string header_for(const std::string& line, const std::string& from) const {
        static const text::Regex include(R"(\s*#\s*include\s*["<](?<name>[^">]+))");
        const std::optional<std::string> name = include.match(line, "name");
        for (std::size_t at = 0; name && at <= program.paths.size(); ++at) {
            std::string path =
                fs::path(files::folder_of(at == 0 ? from : program.paths[at - 1]) + *name)
                    .lexically_normal();
            if (folder.has(path) &&
                (files::is_header(path) || std::ranges::count(program.paths, path) > 0))
                return path;
        }
        return "";
    }

    std::string pasted(const std::string& path, int depth_left = 200) {
        static const text::Regex once(R"(\s*#\s*pragma\s+once)");
        if (!seen.insert(path).second || depth_left == 0) return "";
        std::istringstream lines(folder.text(path));
        std::string text;
        for (std::string line; std::getline(lines, line);) {
            if (line.starts_with("\xef\xbb\xbf")) line.erase(0, 3);
            const std::string header = header_for(line, path);
            if (!once.match(line))
                text += header.empty() ? line + "\n" : pasted(header, depth_left - 1);
        }
        return text;
    }
};

Entries for_kattis(const judge::RunnableTask& task, const task::Validator& validator) {
    Entries own = sources_of(task, validator.program);
    const std::string& main = validator.program.paths[0];
    if (!is_in_c(main) && validator.valid_codes == std::vector{42}) return own;
    const std::string codes =
        text::list_names(validator.valid_codes, [](int code) { return std::to_string(code); });
    const OneFile file =
        is_in_c(main)
            ? built(task,
                    bundled(task, "input validator", {"portable/programs/enclosure.hpp"},
                            "Enclosure& run = run_enclosed(arguments);\n"
                            "        put(stderr, run.written[\"stderr\"]);\n"
                            "        for (const int code : {" +
                                codes +
                                "}) if (run.exit_code == code) return 42;\n        return 43;",
                            own.begin()->second.contents),
                    false)
            : enclosed_python(task, validator.program, "validate(SOURCE, [" + codes + "])");
    return {{"validator" + file.extension, {file.text}}};
}

}  // namespace

bool is_in_c(const std::string& path) {
    const languages::Toolchain* const toolchain = languages::toolchain_for(path);
    return toolchain != nullptr && toolchain->family == languages::c_toolchain().family;
}

Entries sources_of(const task::Task& task, const task::Program& program) {
    Entries sources;
    if (!is_in_c(program.paths[0])) {
        for (const std::string& path : program.paths)
            sources[plain_name(files::name_of(path))] = {task.folder.text(path)};
        return sources;
    }
    std::string& text = sources[plain_name(files::name_of(program.paths[0]))].contents;
    for (const std::string& flag : program.flags) {
        static const text::Regex harmless("-[OW]|-std=|-lm$|-pthread$");
        if (!harmless.match(flag)) cannot_express(phrases::compiler_flag, flag);
    }
    Inliner inliner{task.folder, program};
    for (const std::string& path : program.paths) {
        if (is_in_c(path)) text += inliner.pasted(path);
    }
    return sources;
}

OneFile built(const judge::RunnableTask& task, const std::string& source, bool as_executable) {
    const bool is_foreign = source.find("TrojkaStart") != std::string::npos;
    if (!is_foreign && !as_executable) return {".cpp", source};
    languages::Toolchain toolchain = languages::cpp_toolchain();
    toolchain.dialects = {{"CPP17", "-std=c++17"}, {"CPP20", "-std=c++20"}};
    toolchain.precompiles_headers = false;
    toolchain.cure_for = nullptr;
    // A built-in task's source needs no isolation.
    const sandbox::Sandbox open("/proc/self/exe", sandbox::Isolation::none);
    const languages::Compiler plain(open, languages::Cache(""));
    Message error;
    // Old programs omit headers that older libraries happened to include for them.
    for (const std::string& text : {source, "#include <bits/stdc++.h>\n" + source}) {
        const languages::Program program =
            (task.built_in == nullptr ? task.compiler() : plain)
                .compile(toolchain, text, {}, {{as_executable ? "-O2" : "-O0"}});
        if (program.error.empty())
            return {".cpp", text, program.dialect.name,
                    as_executable ? program.files.at(toolchain.products) : ""};
        if (task.built_in != nullptr)
            throw sandbox::MachineFault(phrases::cannot_build_checker, program.error);
        error = program.error;
    }
    cannot_express(phrases::cannot_enclose, error);
}

OneFile enclosed_python(const task::Task& task, const task::Program& program,
                        const std::string& call) {
    const auto is_source = [](const std::string& path) {
        return languages::toolchain_for(path) != nullptr;
    };
    if (!program.paths[0].ends_with(".py") || std::ranges::count_if(program.paths, is_source) > 1)
        cannot_express(phrases::program_language, text::some_of(program.paths));
    std::string text =
        "#!/usr/bin/python3\n" + embedded_files().at("programs/own_program.py") +
        "\n\n# The task's own program, under its own licence.\nSOURCE = (\n    b\"\"\n";
    std::istringstream lines(task.folder.text(program.paths[0]));
    for (std::string line; std::getline(lines, line);)
        text.append("    b").append(literal(line + "\n")).append("\n");
    return {".py", text + ")\nsys.exit(" + call + ")\n", "PY3"};
}

std::vector<Entries> validators_of(const judge::RunnableTask& task, bool is_for_kattis) {
    if (task.built_in != nullptr) {
        const std::string source = bundled(
            task, "input validator", {"portable/programs/validator.hpp", header_of(task, "input")},
            "return input_is_valid(" + function_of(task, "validate_input") + ", arguments) ? " +
                (is_for_kattis ? "42 : 43;" : "0 : 3;"));
        return {Entries{{"validator.cpp", {source}}}};
    }
    std::vector<Entries> all;
    if (!task.can_validate()) return all;
    for (const task::Validator& validator : *task.subtasks[0].tests[0].validators) {
        try {
            all.push_back(is_for_kattis ? for_kattis(task, validator)
                                        : sources_of(task, validator.program));
        } catch (const UsageError&) {
            // A validator changes no score, so the writer only says that one is missing.
            continue;
        }
    }
    return all;
}

std::optional<std::vector<std::string>> validator_arguments(const task::Task& task,
                                                            const task::Test& test) {
    for (std::size_t number = 1; task.built_in != nullptr && number <= task.subtasks.size();
         ++number) {
        const auto is_it = [&](const task::Test& other) { return &other == &test; };
        if (std::ranges::any_of(task.tests_of(number), is_it))
            return std::vector<std::string>{"--group", std::to_string(number)};
    }
    if (!test.validators || test.validators->empty()) return std::vector<std::string>();
    for (const task::Validator& validator : *test.validators) {
        if (validator.arguments != test.validators->front().arguments) return std::nullopt;
    }
    return test.validators->front().arguments;
}

Entries solution_of(const task::Task& task) {
    if (task.built_in != nullptr) {
        const std::string source =
            bundled(task, "reference solution",
                    {"portable/programs/files.hpp", header_of(task, "solution")},
                    "FileSource input(stdin);\n        StandardOutput output;\n        " +
                        function_of(task, "solve_text") + "(input, output);\n        return 0;");
        return {{"solution.cpp", {source}}};
    }
    if (!task.solution) return {};
    return {{"solution" + fs::path(task.solution->paths[0]).extension().string(),
             sources_of(task, *task.solution).begin()->second}};
}

std::vector<Submission> submissions_of(const task::Task& task) {
    std::vector<Submission> submissions;
    std::set<std::string> paths;
    std::set<std::string> names;
    for (const task::Example& example : task.examples) {
        const bool is_a_file = task.folder.has(example.path);
        task::Program program{task::Role::solution, is_a_file ? std::vector{example.path}
                                                              : task.folder.below(example.path)};
        std::erase_if(program.paths, [&](const std::string& path) {
            const files::File& file = task.folder.files.at(path);
            return !file.fault.empty() || file.size > files::largest_text;
        });
        if (program.paths.empty() || !paths.insert(example.path).second) continue;
        std::string name = plain_name(files::name_of(example.path));
        while (!names.insert(name).second) name.insert(0, "another_");
        Entries files;
        for (const auto& [own, source] : sources_of(task, program))
            files[is_a_file ? name : (fs::path(name) / own).string()] = source;
        submissions.push_back({&example, std::move(files)});
    }
    return submissions;
}

}  // namespace trojka::formats
