// Pastes each header once, after those that it includes, and gathers the standard includes at the
// top. Comments stay, since teachers read the result.
#include "trojka/formats/bundle.hpp"

#include <set>
#include <sstream>

namespace trojka::formats {
namespace {

class Bundle {
public:
    explicit Bundle(const task::Task& task) : name_(task.facts.name), contest_(task.facts.source) {
        for (const auto& [path, text] : embedded_files()) headers_["portable/" + path] = text;
        for (const auto& [path, text] : task.built_in->files()) headers_[of_task(path)] = text;
    }

    [[nodiscard]] std::string of_task(const std::string& header) const {
        return "tasks/" + name_ + "/" + header;
    }

    [[nodiscard]] std::string function(const std::string& name) const {
        return "trojka::" + name_ + "::detail::" + name;
    }

    /// `work` is the body of a function that has `arguments` and returns the exit code.
    std::string source(const std::string& what, const std::vector<std::string>& headers,
                       const std::string& work) {
        for (const std::string& header : headers) paste(header);
        std::string text = "// The " + what + " of " + name_ + ", a task from " + contest_ +
                           ". C++17, with no dependency.\n"
                           "// It is bundled from the headers of trojka " TROJKA_VERSION
                           ", under the MIT licence.\n"
                           "// Each part uses only those before it, so read it from the end.\n\n";
        for (const std::string& line : standard_includes_) text += line + "\n";
        return text + pasted_ +
               "\nint main(int count, char** words) {\n"
               "    using namespace trojka::portable;\n"
               "    const std::vector<std::string> arguments(words + 1, words + count);\n"
               "    return exit_code_of([&] {\n        " +
               work + "\n    });\n}\n";
    }

private:
    void paste(const std::string& path) {
        constexpr std::string_view own_include = "#include \"trojka/";
        if (!seen_.insert(path).second) return;
        std::istringstream lines(headers_.at(path));
        std::string text = "\n// ---- " + path + " ----\n";
        for (std::string line; std::getline(lines, line);) {
            if (line.starts_with(own_include)) {
                paste(line.substr(own_include.size(), line.size() - own_include.size() - 1));
            } else if (line.starts_with("#include <")) {
                standard_includes_.insert(line);
            } else if (line != "#pragma once" && !(line.empty() && text.ends_with("\n\n"))) {
                text += line + "\n";
            }
        }
        pasted_ += text;
    }

    std::string name_;
    std::string contest_;
    task::SourceFiles headers_;
    std::set<std::string> seen_;
    std::set<std::string> standard_includes_;
    std::string pasted_;
};

}  // namespace

std::string checker_source(const Request& request, const std::string& protocol) {
    Bundle bundle(request.task);
    return bundle.source(
        "checker", {"portable/programs/" + protocol + ".hpp", bundle.of_task("bundled/check.hpp")},
        "return run_" + protocol + "_checker({" + bundle.function("check_texts") +
            ", trojka::Language::" + (request.language == Language::greek ? "greek" : "english") +
            (request.quiet_checker ? ", true" : ", false") + ", arguments});");
}

std::string validator_source(const task::Task& task, int code_if_valid, int code_if_not) {
    Bundle bundle(task);
    return bundle.source(
        "input validator", {"portable/programs/validator.hpp", bundle.of_task("bundled/input.hpp")},
        "return input_is_valid(" + bundle.function("validate_input") + ", arguments) ? " +
            std::to_string(code_if_valid) + " : " + std::to_string(code_if_not) + ";");
}

std::string solution_source(const task::Task& task) {
    Bundle bundle(task);
    return bundle.source("reference solution",
                         {"portable/programs/files.hpp", bundle.of_task("bundled/solution.hpp")},
                         "FileSource input(stdin);\n        StandardOutput output;\n        " +
                             bundle.function("solve_text") + "(input, output);\n        return 0;");
}

}  // namespace trojka::formats
