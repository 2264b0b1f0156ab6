// Pastes each header once, after those that it includes, and gathers the standard includes at the
// top. Comments stay, since teachers read the result.
#include "trojka/formats/bundle.hpp"

#include <set>
#include <sstream>

namespace trojka::formats {
namespace {

struct Bundle {
    void paste(const std::string& path) {
        constexpr std::string_view own_include = "#include \"trojka/";
        if (!seen.insert(path).second) return;
        std::istringstream lines(headers.at(path));
        std::string text = "\n// ---- " + path + " ----\n";
        for (std::string line; std::getline(lines, line);) {
            if (line.starts_with(own_include)) {
                paste(line.substr(own_include.size(), line.size() - own_include.size() - 1));
            } else if (line.starts_with("#include <")) {
                standard_includes.insert(line);
            } else if (line != "#pragma once" && !(line.empty() && text.ends_with("\n\n"))) {
                text += line + "\n";
            }
        }
        pasted += text;
    }

    task::SourceFiles headers;
    std::set<std::string> seen;
    std::set<std::string> standard_includes;
    std::string pasted;
};

}  // namespace

std::string bundled(const task::Task& task, const std::string& what,
                    const std::vector<std::string>& headers, const std::string& work,
                    const std::string& own_source) {
    Bundle bundle;
    for (const auto& [path, text] : embedded_files()) bundle.headers["portable/" + path] = text;
    std::string text = "// The " + what + " of " + literal(task.facts.name);
    if (task.built_in != nullptr) {
        for (const auto& [path, contents] : task.built_in->files())
            bundle.headers["tasks/" + task.facts.name + "/" + path] = contents;
        text += ", a task from " + task.facts.source;
    }
    text +=
        ". C++17, with no dependency.\n"
        "// It is bundled from the headers of trojka " TROJKA_VERSION
        ", under the MIT licence.\n"
        "// Each part uses only those before it, so read it from the end.\n\n";
    for (const std::string& header : headers) bundle.paste(header);
    for (const std::string& line : bundle.standard_includes) text += line + "\n";
    const std::string ending = "    return exit_code_of([&] {\n        " + work + "\n    });\n}\n";
    if (own_source.empty())
        return text + bundle.pasted +
               "\nint main(int count, char** words) {\n"
               "    using namespace trojka::portable;\n"
               "    const std::vector<std::string> arguments(words + 1, words + count);\n" +
               ending;
    // An exit that skipped the handlers would give the judge the program's own exit code. The
    // program may be in C, or be one that trojka bundled.
    return text + bundle.pasted +
           "\nint trojka::portable::work(const std::vector<std::string>& arguments) {\n" + ending +
           "\nusing TrojkaStart = trojka::portable::Start;\n"
           "#define _exit exit\n#define _Exit exit\n#define quick_exit exit\n"
           "#define trojka trojka_in_the_task\n"
           "#pragma GCC diagnostic warning \"-fpermissive\"\n"
           "\n// ---- The task's own program, under its own licence ----\n" +
           own_source + "\n\nstatic TrojkaStart trojka_start;\n";
}

std::string header_of(const task::Task& task, const std::string& name) {
    return "tasks/" + task.facts.name + "/bundled/" + name + ".hpp";
}

std::string function_of(const task::Task& task, const std::string& name) {
    return "trojka::" + task.facts.name + "::detail::" + name;
}

std::string literal(std::string_view bytes) {
    std::string text = "\"";
    for (const char byte : bytes) {
        const int code = static_cast<unsigned char>(byte);
        if (code >= ' ' && code < 0x7f && byte != '"' && byte != '\\') {
            text += byte;
            continue;
        }
        text += '\\';
        for (const int place : {64, 8, 1}) text += static_cast<char>('0' + code / place % 8);
    }
    return text + "\"";
}

}  // namespace trojka::formats
