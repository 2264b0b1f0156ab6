#include "trojka/cli/outputs.hpp"

#include <filesystem>

#include "trojka/cli/phrases.hpp"
#include "trojka/os/error.hpp"
#include "trojka/os/input_file.hpp"

namespace trojka::cli {
namespace {

namespace fs = std::filesystem;

/// Gives nothing for a path that holds nothing which could be lost.
std::optional<fs::path> real_path(const std::optional<std::string>& given) {
    std::error_code error;
    if (!given || given->empty() || given == "-" || fs::is_other(fs::status(*given, error)) ||
        error == std::errc::too_many_symbolic_link_levels)
        return std::nullopt;
    const fs::path path = fs::weakly_canonical(fs::absolute(os::link_target(*given)), error);
    if (error) return std::nullopt;
    return path.has_filename() ? path : path.parent_path();
}

bool are_same(const fs::path& one, const fs::path& other) {
    std::error_code missing;
    return one == other || fs::equivalent(one, other, missing);
}

/// A table beside the hand-ins or the tests is never one of them. trojka's pages have their own
/// policy, and its pictures their own fonts.
bool is_a_report(const fs::path& file, const fs::path& folder) {
    if (file.extension() == ".csv") return file.parent_path() == folder;
    const std::string start = os::read_file(file, 1024);
    return start.find("default-src 'none'; style-src") != std::string::npos ||
           start.find("DejaVu Sans, Arial, sans-serif") != std::string::npos;
}

}  // namespace

void require_separate(Paths inputs, const Paths& outputs) {
    inputs.emplace_back("/dev/stdin");
    std::vector<fs::path> written;
    for (const std::optional<std::string>& given : outputs) {
        const std::optional<fs::path> output = real_path(given);
        if (!given || !output) continue;
        for (const fs::path& earlier : written) {
            if (are_same(earlier, *output)) throw UsageError(phrases::two_outputs, *given);
        }
        written.push_back(*output);
        for (const std::optional<std::string>& name : inputs) {
            const std::optional<fs::path> input = real_path(name);
            if (!name || !input) continue;
            if (are_same(*input, *output)) throw UsageError(phrases::also_an_input, *given);
            if (output->string().starts_with((*input / "").string()) &&
                fs::is_regular_file(*output) && !is_a_report(*output, *input))
                throw UsageError(phrases::part_of_an_input, *given, *name);
        }
    }
}

bool is_inside(const std::optional<std::string>& path, const std::optional<std::string>& folder) {
    const std::optional<fs::path> inner = real_path(path);
    const std::optional<fs::path> outer = real_path(folder);
    return inner && outer && inner->string().starts_with((*outer / "").string());
}

void make_folder(const fs::path& path) {
    std::error_code error;
    fs::create_directories(path, error);
    if (error) throw os::FileError(os::Use::writing, path, error.value());
}

void try_each(const std::vector<std::function<void()>>& steps) {
    std::exception_ptr failure;
    for (const auto& step : steps) {
        try {
            step();
        } catch (const std::exception&) {
            failure = std::current_exception();
        }
    }
    if (failure) std::rethrow_exception(failure);
}

}  // namespace trojka::cli
