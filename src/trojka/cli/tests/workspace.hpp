#pragma once

#include <nlohmann/json.hpp>

#include "support/command.hpp"
#include "support/judging.hpp"
#include "support/text_tasks.hpp"
#include "trojka/sandbox/programs.hpp"

namespace trojka::testing {

/// A coach's working folder, with its own compile cache and temporary folder.
class Workspace : public Scratch {
public:
    Workspace() {
        std::filesystem::create_directory(path("temporary"));
        cache_with_shared_headers(path("cache/trojka"));
    }

    std::string hand_in(std::string_view name, std::string_view task, std::string_view example) {
        return write(name, read_file(submission_path(task, example)));
    }

    /// Makes these programs the only ones on PATH for later commands.
    void install_only(const std::vector<std::string>& programs) {
        search_path_ = path("bin");
        std::filesystem::create_directory(search_path_);
        for (const std::string& program : programs) {
            std::filesystem::create_symlink(sandbox::find_visible_program(program).value(),
                                            path("bin/" + program));
        }
    }

    [[nodiscard]] std::vector<std::string> command(std::vector<std::string> arguments) const {
        arguments.insert(arguments.begin(),
                         {"env", "XDG_CACHE_HOME=" + path("cache"), "TMPDIR=" + path("temporary"),
                          "PATH=" + search_path_, TROJKA_COMMAND});
        return arguments;
    }

    [[nodiscard]] Finished run(std::vector<std::string> arguments) const {
        return run_program(command(std::move(arguments)));
    }

    [[nodiscard]] nlohmann::json json_of(std::vector<std::string> arguments) const {
        arguments.emplace_back("--json");
        return nlohmann::json::parse(run(std::move(arguments)).output);
    }

private:
    std::string search_path_ = "/usr/bin:/bin";
};

}  // namespace trojka::testing
