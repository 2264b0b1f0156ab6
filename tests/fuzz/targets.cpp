// Every engine gives the portable one's numbers, answers, verdicts and errors, and no output
// throws. No control character reaches a terminal. A package is read whole or refused with a
// message.
#include "fuzz/targets.hpp"

#include <algorithm>
#include <optional>
#include <sstream>
#include <stdexcept>

#include "fuzz/targets_for_classes.hpp"
#include "trojka/document/document.hpp"
#include "trojka/fastio/number_line.hpp"
#include "trojka/fastio/streams.hpp"
#include "trojka/formats/open_task.hpp"
#include "trojka/judge/compare.hpp"
#include "trojka/languages/java.hpp"
#include "trojka/portable/scanner.hpp"
#include "trojka/sandbox/packing.hpp"
#include "trojka/stress/shrink_text.hpp"
#include "trojka/tasks/all_tasks.hpp"
#include "trojka/text/utf8.hpp"

namespace trojka::testing {
namespace {

using fastio::Engine;
using portable::Token;
using Task = task::BuiltIn;

bool is_plain_line(std::string_view line) { return text::printable(line) == line; }

/// The length of the bytes chooses where blocks end, and whether the fastest engine uses threads.
std::vector<Engine> tuned_engines(std::string_view bytes) {
    std::vector<Engine> engines = fastio::supported_engines();
    engines.pop_back();
    for (Engine& engine : engines) {
        engine.block_bytes = bytes.size() % 7 == 0 ? 4096 : 1 + bytes.size() * 13 % 199;
        engine.small_job_bytes = 0;
        engine.threads = &engine == engines.data() && bytes.size() % 16 == 5 ? 2 : 1;
    }
    return engines;
}

/// Lists every number, and every fault with its position. As checkers do, it takes numbers in bulk
/// where it can, and goes on after a faulty line.
std::string scanned(portable::Source& source, std::vector<std::uint32_t>& numbers) {
    portable::Scanner scanner(source);
    std::string text;
    for (;;) {
        const portable::Numbers run = scanner.ready(numbers.size() % 50);
        numbers.insert(numbers.end(), run.values, run.values + run.count);
        scanner.skip(run.count);
        const Token token = scanner.next();
        if (token.kind == Token::Kind::number) {
            numbers.push_back(static_cast<std::uint32_t>(token.value));
            if (token.value > UINT32_MAX) text += std::to_string(token.value) + " ";
            continue;
        }
        const bool ends = token.kind == Token::Kind::end;
        text += portable::located(token.position, ends ? Message() : scanner.fault()).text();
        if (ends) return text;
        scanner.skip_line();
    }
}

void fuzz_numbers(std::string_view bytes) {
    portable::TextSource whole(bytes);
    std::vector<std::uint32_t> expected;
    const std::string faults = scanned(whole, expected);
    require(is_plain_line(faults), "a fault is not printable");
    portable::StringSink line;
    portable::Writer writer(line);
    writer.line(expected);
    writer.flush();

    for (const Engine& engine : tuned_engines(bytes)) {
        auto source = fastio::text_source(bytes, engine);
        std::vector<std::uint32_t> numbers;
        const std::string name(engine.name);
        require(scanned(source, numbers) == faults && numbers == expected,
                name + " reads otherwise");
        portable::StringSink printed;
        fastio::write_number_line(printed, numbers, engine);
        require(printed.text() == line.text(), name + " prints otherwise");
    }
}

/// Feeds the bytes to the readers of cache entries, compilers' messages and programs' errors.
void fuzz_messages(std::string_view bytes) {
    const std::string shown = text::printable(bytes);
    require(text::printable(shown) == shown && text::valid_utf8(shown) == shown &&
                shown.find_first_of("\x1b\r\n\x7f") == std::string::npos,
            "printable text is not");
    const std::optional<std::string> name = languages::demanded_class(std::string(bytes));
    require(!name || name->find('/') == std::string::npos, "a class's name is a path");

    try {
        const sandbox::Files files = sandbox::unpack_files(bytes);
        require(sandbox::unpack_files(sandbox::pack_files(files)) == files,
                "packing changes files");
    } catch (const std::out_of_range&) {
        // The bytes are no cache entry.
    }
    try {
        require(languages::main_classes({{"A.class", std::string(bytes)}}, {}).empty() ||
                    bytes.find("main") != std::string_view::npos,
                "a class with no main is chosen");
    } catch (const std::out_of_range&) {
        // The bytes are no class file.
    }
}

/// Takes the bytes for the files of a package. Each begins with a line that is its path.
void fuzz_package(std::string_view bytes) {
    try {
        formats::Package package{{{.name = "task"}}};
        package.points_of_the_answer = [](const task::Task&, const task::Test&) { return 1.0; };
        std::istringstream files{std::string(bytes)};
        for (std::string path, text;
             std::getline(files, path) && std::getline(files, text, fuzz_separator);) {
            if (!path.empty() &&
                path == std::filesystem::path(path).lexically_normal().relative_path() &&
                !path.ends_with('/'))
                package.folder.files[path] = trojka::files::file_with(text);
        }
        formats::read_package(package);
        require(is_plain_line(package.facts.name + package.facts.title),
                "a task's name is not printable");
        for (const task::Subtask& subtask : package.subtasks)
            require(subtask.tests.at(0).comparison != nullptr, "a test has no comparison");
    } catch (const UsageError&) {
        // The bytes are no package.
    }
}

/// Compares and shrinks text of an unknown format. The shrinker must end whatever is accepted.
void fuzz_words(std::string_view bytes) {
    const std::string text(bytes.substr(0, 200));
    using Gaps = task::Words::Gaps;
    for (const Gaps gaps :
         {Gaps::ignored, Gaps::line_breaks, Gaps::lines, Gaps::trimmed_lines, Gaps::exact}) {
        require(judge::compare(task::Words{gaps, task::Words::Case::ignored, 0.1}, text, text)
                        .outcome == Outcome::accepted,
                "a text differs from itself");
        require(
            is_plain_line(judge::compare(task::Words{gaps}, text, bytes.substr(bytes.size() / 2))
                              .reason.text()),
            "a difference is not printable");
    }
    std::size_t size = text.size();
    stress::shrink_text(text, [&](const std::string& smaller) {
        require(smaller.size() <= size, "shrinking makes a text longer");
        const bool is_kept = std::hash<std::string>()(smaller) % 16 == 0;
        if (is_kept) size = smaller.size();
        return is_kept;
    });
}

/// All that a task says of an input and an output.
struct Observed {
    std::string error;
    std::string answer;
    bool proved = true;
    Score score;
    std::string reason;

    bool operator==(const Observed&) const = default;
};

/// A long search ends at its first chance, which is the same on every run.
task::Options options_on(const Engine& engine) {
    task::Options options{engine};
    options.limits.keep_going = [](Bounds) { return false; };
    return options;
}

Verdict checked(const Task& task, std::string_view input, std::string_view output,
                const Engine& engine) {
    auto input_source = fastio::text_source(input, engine);
    auto output_source = fastio::text_source(output, engine);
    return task.check(input_source, output_source, options_on(engine));
}

Observed observe(const Task& task, std::string_view input, std::string_view output,
                 const Engine& engine) {
    Observed observed;
    portable::StringSink sink;
    try {
        auto source = fastio::text_source(input, engine);
        observed.proved = task.solve(source, sink, options_on(engine)).proved;
    } catch (const InputError& error) {
        require(sink.text().empty(), "a bad input has a partial answer");
        observed.error = error.what();
        return observed;
    }
    // No output may make the checker throw.
    const Verdict verdict = checked(task, input, output, engine);
    observed.answer = sink.text();
    observed.score = verdict.score;
    observed.reason = verdict.reason.text();
    return observed;
}

bool is_strictly_valid(const Task& task, std::string_view input) {
    try {
        portable::TextSource source(input);
        require(!task.validate(source).empty(), "a valid input fits no subtask");
        return true;
    } catch (const InputError& error) {
        require(is_plain_line(error.what()), "the validator's message is not printable");
        return false;
    }
}

void fuzz_task(const Task& task, std::string_view bytes) {
    const std::string_view input = bytes.substr(0, bytes.find(fuzz_separator));
    const std::string_view output = bytes.substr(std::min(bytes.size(), input.size() + 1));
    const Observed expected = observe(task, input, output, {});
    require(is_plain_line(expected.error + expected.reason), "a message is not printable");
    for (const Engine& engine : tuned_engines(bytes)) {
        require(observe(task, input, output, engine) == expected,
                std::string(engine.name) + " disagrees with the portable engine");
    }
    const bool valid = is_strictly_valid(task, input);
    require(!valid || (expected.error.empty() && expected.proved), "a valid input is not solved");
    if (!expected.error.empty()) return;

    require(!expected.proved || checked(task, input, expected.answer, {}).score == Score(1, 1),
            "our own answer is refused");
    portable::TextSource input_source(input);
    portable::TextSource output_source(output);
    const document::Document document = task.explain(input_source, &output_source, options_on({}));
    require(document.first<document::Picture>() != nullptr, "an explanation has no picture");
}

}  // namespace

std::map<std::string, FuzzTarget> fuzz_targets() {
    std::map<std::string, FuzzTarget> targets{
        {"numbers", fuzz_numbers}, {"messages", fuzz_messages}, {"packages", fuzz_package},
        {"words", fuzz_words},     {"classes", fuzz_class},     {"worksheets", fuzz_worksheet},
        {"rosters", fuzz_roster}};
    for (const Task& task : tasks::all_tasks()) {
        targets.emplace(task.facts.name,
                        [&task](std::string_view bytes) { fuzz_task(task, bytes); });
    }
    return targets;
}

}  // namespace trojka::testing
