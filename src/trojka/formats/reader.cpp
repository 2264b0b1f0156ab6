#include "trojka/formats/reader.hpp"

#include <elf.h>

#include <algorithm>
#include <cmath>
#include <filesystem>

#include "trojka/files/paths.hpp"
#include "trojka/formats/phrases.hpp"
#include "trojka/text/format.hpp"
#include "trojka/text/utf8.hpp"
#include "trojka/text/words.hpp"

namespace trojka::formats {

namespace fs = std::filesystem;

void Package::add_subtask(task::Subtask subtask, std::vector<task::Test> tests) {
    if (tests.empty()) throw UsageError(phrases::empty_subtask, subtasks.size() + 1);
    std::size_t count = tests.size();
    for (const task::Subtask& earlier : subtasks) count += earlier.tests.size();
    if (count > files::most_files / 2 || subtasks.size() == 10'000)
        throw UsageError(phrases::many_tests_or_subtasks);
    subtasks.emplace_back(std::move(subtask)).tests = std::move(tests);
}

task::Example& Package::add_example(const std::string& path, const std::string& declared,
                                    std::optional<task::Declaration> declaration) {
    task::Example& example = examples.emplace_back(
        task::Example{path, false, text::printable(declared), std::move(declaration)});
    const std::vector<std::string> paths = files_of(path);
    if (paths.size() != 1 || languages::toolchain_for(paths[0]) == nullptr) return example;
    const files::File& file = folder.files.at(paths[0]);
    if (!file.fault.empty() || file.size > files::largest_text) return example;
    const std::string line = text::first_line(file.read());
    example.can_run = !line.starts_with("#!") || line.find("python2") == std::string::npos;
    if (example.can_run) example.path = paths[0];
    return example;
}

task::Example& Package::add_right_example(const std::string& path, const std::string& declared) {
    task::Example& example =
        add_example(path, declared, task::DeclaredOutcomes{{task::TestOutcome::accepted}});
    example.is_right = true;
    return example;
}

task::Program Package::program(task::Role role, const std::string& path) const {
    std::vector<std::string> paths = files_of(fs::path(path).lexically_normal());
    if (paths.empty() || path.empty())
        throw UsageError(phrases::program_missing, task::name_of(role), path);
    return program(role, std::move(paths));
}

task::Program Package::program(task::Role role, std::vector<std::string> paths) const {
    for (const std::string& path : paths) {
        if (!files::is_header(path)) std::ignore = folder.at(path);
    }
    if (!can_run(paths))
        throw UsageError(phrases::cannot_run, task::name_of(role), text::some_of(paths));
    std::ranges::stable_sort(paths, {}, [](const std::string& path) {
        const bool is_main =
            text::lower_case(fs::path(path).stem()) == "main" || path.ends_with("__main__.py");
        return std::pair(languages::toolchain_for(path) == nullptr, !is_main);
    });
    return {role, std::move(paths)};
}

std::vector<std::string> Package::files_of(const std::string& path) const {
    return folder.has(path) ? std::vector{path} : folder.below(path);
}

bool Package::can_run(const std::vector<std::string>& paths) const {
    const auto is_script = [](const std::string& path) {
        return text::is_among(files::name_of(path), "build run");
    };
    const auto is_source = [](const std::string& path) {
        return languages::toolchain_for(path) != nullptr;
    };
    if (std::ranges::any_of(paths, is_script)) return false;
    return std::ranges::any_of(paths, is_source) ||
           (paths.size() == 1 && fs::path(paths[0]).extension().empty() &&
            folder.at(paths[0]).read().starts_with(ELFMAG));
}

task::Test Package::stored_test(const std::string& name, const std::string& input,
                                const std::string& answer) {
    task::Test test{name};
    if (!input.empty()) {
        test.input = {task::StoredText{input}};
        test.size = folder.at(input).size;
        test.identity = folder.at(input).origin;
    }
    if (!answer.empty()) {
        test.answer = {task::StoredText{answer}};
        largest_answer = std::max(largest_answer, folder.at(answer).size);
        test.identity += "\n" + folder.at(answer).origin + "\n";
    }
    return test;
}

std::uint64_t whole_mib(double mib) {
    return static_cast<std::uint64_t>(std::clamp(mib, 0.0, 1e9));
}

unsigned processes_in(const Yaml& count) {
    constexpr unsigned most = 16;
    const double number = count.number(1);
    if (number < 1 || number > most || number != std::floor(number))
        count.refuse(phrases::bad_processes, most);
    return static_cast<unsigned>(number);
}

void require_tests(const files::Tree& folder, const std::vector<std::string>& paths) {
    std::vector<std::string> missing;
    for (const std::string& path : paths) {
        if (!folder.has(fs::path(path).lexically_normal())) missing.push_back(path);
    }
    if (!missing.empty()) throw UsageError(phrases::tests_missing, text::some_of(missing));
    for (const std::string& path : paths) std::ignore = folder.at(path);
}

}  // namespace trojka::formats
