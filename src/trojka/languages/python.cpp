#include <algorithm>
#include <filesystem>
#include <sstream>

#include "trojka/languages/compiler.hpp"
#include "trojka/text/format.hpp"
#include "trojka/text/utf8.hpp"

namespace trojka::languages {
namespace {

/// Python reads a source in the encoding that one of its first two lines may name, as in PEP 263.
bool names_its_own_encoding(std::string_view source) {
    std::istringstream lines(text::lower_case(std::string(source.substr(0, 1000))));
    std::string line;
    for (int count = 0; count < 2 && std::getline(lines, line); ++count) {
        const std::size_t at = std::min(line.find("coding:"), line.find("coding="));
        if (at != std::string::npos && line[line.find_first_not_of(" \t\f")] == '#')
            return line.find("utf", at) == std::string::npos;
    }
    return false;
}

std::string readable_by_python(std::string_view source) {
    return names_its_own_encoding(source) ? std::string(source) : text::valid_utf8(source);
}

/// Python looks for modules in the main source's folder, so each part is copied there.
void add_modules(Program& program) {
    for (const auto& [path, source] : program.extras.files) {
        if (toolchain_for(path) == nullptr) continue;
        const bool is_part = std::ranges::count(program.extras.parts, path) > 0;
        program.files.emplace(path, source);
        if (is_part) program.files.emplace(std::filesystem::path(path).filename(), source);
    }
    const auto& grader = program.extras.grader;
    if (!grader) return;
    if (!grader->entry.empty()) {
        program.files.erase(program.source_name);
        program.source_name = grader->module + ".py";
        program.files[program.source_name] = program.source;
        program.command.back() = "./" + grader->entry;
    }
    for (const auto& [path, text] : grader->files) program.files[path] = text;
}

}  // namespace

const Toolchain& python_toolchain() {
    static const Toolchain toolchain{
        .name = "Python",
        .extensions = {".py"},
        .package = "python3",
        .editor_mode = "text/x-python",
        .syntax = {.comments = {{"#", "\n"}},
                   .ends_at_line_break = true,
                   .has_types_first = false,
                   .operators = "<= >= == != += -= *= /= %= // //= ** << >> -> % =",
                   .separators = "; :",
                   .bracketed = "",
                   .keywords = "if elif else for while in is not and or break continue return def "
                               "pass lambda True False None",
                   .preambles = "import from"},
        .source_name = "main.py",
        .compile = {"python3", "-m", "py_compile", "{source}"},
        .modules = Modules::imported,
        .trivial_source = "pass\n",
        .products = "main.py",
        .run = {"python3", "main.py"},
        .is_slow = true,
        .main_sign = {R"(\b(print|input|stdout|stdin|write|__main__)\b|(?m)^[\w.]+\()"},
        .out_of_memory = "MemoryError",
        .crash_trace =
            {R"((?s)Traceback \(most recent call last\):\n |\n\.\.\.\n.*\n  File "|usage: main\.py)"},
        .failed_import = {"^(ModuleNotFound|Import)Error"},
        .reencoded = readable_by_python,
        .finish = add_modules};
    return toolchain;
}

}  // namespace trojka::languages
