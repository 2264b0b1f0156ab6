#include "trojka/formats/bare/generate.hpp"

namespace trojka::formats {
namespace {

using task::ProgramOutput;

/// A seed is the FNV-1a hash of the line's arguments and of which repeat it is, so no other line
/// moves it. Users' tests rest on these numbers, which therefore may never change.
std::uint64_t seed_for(const std::vector<std::string>& arguments, std::size_t repeat) {
    std::string text;
    for (const std::string& word : arguments) text += word + " ";
    std::uint64_t hash = 0xcbf29ce484222325;
    for (const char byte : text + std::to_string(repeat) + " seed")
        hash = (hash ^ static_cast<unsigned char>(byte)) * 0x100000001b3;
    return (hash >> 32U) % ProgramOutput::seeds;
}

}  // namespace

void GeneratedTests::add(const Yaml& lines, task::Subtask& subtask) {
    constexpr std::size_t most_tests = 10'000;
    for (const Yaml& line : lines.items()) {
        if (!settings_["generator"]) line.refuse(phrases::needs_key, "generate", "generator");
        if (!settings_["solution"] && !settings_["interactor"])
            line.refuse(phrases::needs_key, "generate", "solution");
        if (line.is_map()) line.allow_only("args count");
        const Yaml arguments = line.is_map() ? line["args"] : line;
        if (!arguments) line.refuse(phrases::needs_key, "generate", "args");
        const ProgramOutput call{
            named_program(package_, task::Role::generator, settings_["generator"]),
            arguments.words(), "", true};
        const bool is_seeded = call.line().find(ProgramOutput::seed_mark) != std::string::npos;
        const double count = line.is_map() ? line["count"].number(1) : 1;
        if (count < 1 || count != std::floor(count) ||
            count > static_cast<double>(most_tests - count_))
            line.refuse(phrases::bad_count, most_tests);
        if (count > 1 && !is_seeded) line.refuse(phrases::count_needs_seed, "{seed}");
        if (is_seeded) subtask.seeded.push_back(call);

        for (std::size_t repeat = 0; repeat < static_cast<std::size_t>(count); ++repeat, ++count_) {
            const ProgramOutput seeded = call.with_seed(seed_for(call.arguments, repeat));
            task::Test& test = subtask.tests.emplace_back(model_);
            test.identity = "\n" + seeded.line();
            // Students see a test's name, and the arguments could give its input away.
            test.name =
                "generated-" +
                std::to_string(numbers_.emplace(test.identity, numbers_.size() + 1).first->second);
            test.input.source = seeded;
        }
    }
}

}  // namespace trojka::formats
