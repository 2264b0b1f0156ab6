#include "trojka/stress/stress.hpp"

#include <nlohmann/json.hpp>

#include <iomanip>
#include <memory>
#include <sstream>

#include "trojka/cli/arguments.hpp"
#include "trojka/cli/judging.hpp"
#include "trojka/cli/outputs.hpp"
#include "trojka/cli/phrases.hpp"
#include "trojka/document/convert.hpp"
#include "trojka/report/html.hpp"
#include "trojka/report/json.hpp"
#include "trojka/report/wording.hpp"
#include "trojka/submission/evaluate.hpp"
#include "trojka/text/format.hpp"

namespace trojka::cli {
namespace {

struct StressCall {
    ChosenTask task;
    std::string program;
    stress::Settings settings;
    std::optional<std::string> output;
    std::optional<std::string> replayed;
    JudgeArguments arguments;
};

/// Escapes every byte that printf or a shell's single quotes would not pass on as it is.
std::string printf_format(const std::string& text) {
    std::ostringstream format;
    for (const char byte : text) {
        const bool is_plain = byte >= ' ' && byte <= '~' && byte != '%' && byte != '\'' &&
                              byte != '\\' && (byte != '-' || format.tellp() > 0);
        if (is_plain) format << byte;
        if (byte == '\n') format << "\\n";
        if (!is_plain && byte != '\n')
            format << '\\' << std::oct << std::setfill('0') << std::setw(3)
                   << int{static_cast<unsigned char>(byte)};
    }
    return format.str();
}

/// Gives a command that shows the failure again. A short input goes into the command itself.
document::Document reproduction(const StressCall& call, const std::string& input,
                                Language language) {
    document::Document document;
    constexpr std::size_t longest_inline = 1500;
    const std::string command = stress_line(*call.task, call.program, call.arguments, language);
    document.heading(phrases::reproduce);
    if (call.output) {
        document.add(document::Verbatim{command + " --input " + shell_word(*call.output) + "\n"});
    } else if (input.size() <= longest_inline) {
        document.add(document::Verbatim{"printf '" + printf_format(input) + "' | " + command +
                                        " --input -\n"});
    } else {
        document.paragraph(phrases::save_it);
        document.add(document::Verbatim{command + " --seed " + std::to_string(call.settings.seed) +
                                        " --seconds " + text::decimal(call.settings.seconds) +
                                        " -o failing.txt\n"});
    }
    return document;
}

Message progress_line(const task::Task& task, const stress::Report& report) {
    if (!report.failing)
        return Message(task.built_in != nullptr ? phrases::trying : phrases::trying_tests,
                       report.runs, report.largest_size);
    const std::string& input = report.failing->input;
    return task.built_in != nullptr
               ? Message(phrases::shrinking, report.runs, task::Generator::size_of(input))
               : Message(phrases::shrinking_bytes, report.runs, input.size());
}

stress::Report search(const StressCall& call, const languages::Program& program,
                      StatusLine& status) {
    stress::Settings settings = call.settings;
    settings.judge = call.arguments.settings;
    if (!call.replayed)
        return stress::stress(*call.task, program, settings, [&](const stress::Report& report) {
            status.show(progress_line(*call.task, report));
        });
    status.end();  // someone may be typing the input
    stress::Report report;
    with_input_errors(*call.replayed, [&] {
        report = stress::replay({*call.task, program, settings.judge}, *call.replayed);
    });
    return report;
}

Exit stress_program(const StressCall& call, Language language) {
    constexpr double longest = 86'400;
    if (call.settings.seconds < 0.1 || call.settings.seconds > longest)
        throw UsageError(phrases::bad_seconds);
    require_separate({call.task.path(), call.program, call.replayed},
                     {call.output, call.arguments.html});
    const judge::RunnableTask& task = call.arguments.open(call.task, language);
    OptionalOutput output(call.output);
    OptionalOutput html(call.arguments.html);
    StatusLine status(phrases::compiling, language);
    submission::Result result{judge::Judgement(), submission::source_at(call.program)};
    const languages::Program program =
        submission::build(task, result.source, call.arguments.settings);
    diagnose::SmallestFailures failures;
    const auto diagnose = [&] {
        if (!call.arguments.no_diagnosis)
            result.notes =
                diagnose::diagnose({task, program, call.arguments.settings}, failures).notes;
    };
    if (!program.error.empty()) {
        diagnose();
        status.end();
        std::istringstream lines(
            program.error.text(language) + "\n" +
            document::plain_text(report::notes_document(result.notes, result.source.text),
                                 language));
        for (std::string line; std::getline(lines, line);)
            print_diagnostic(Message(line), language);
        return Exit::usage_error;
    }

    const stress::Report report = search(call, program, status);
    status.end();
    if (report.failing) failures.add(report.test, *report.failing, 0);
    const document::Document document =
        report::stress_document(task, report, call.replayed.has_value());
    Findings findings(call.arguments, call.output != "-" && call.arguments.html != "-", language);
    try_each({[&] {
                  if (report.failing) output.write(report.failing->input);
              },
              [&] {
                  findings.begin(document, report.failing.has_value());
                  diagnose();
                  const bool is_new = report.failing && !call.replayed;
                  findings.finish(result, report::stress_json(report, result.notes, language),
                                  is_new ? reproduction(call, report.failing->input, language)
                                         : document::Document());
              },
              [&] {
                  html.write([&](portable::Sink& sink) {
                      report::write_findings_page(sink, task, result, document, language);
                  });
              }});
    return report.failing ? Exit::rejected : Exit::done;
}

}  // namespace

Command stress_command() {
    const auto call = std::make_shared<StressCall>();
    return {"stress", "Find a small input on which a program fails, and explain it",
            "trojka stress TASK solution.cpp -o failing.txt",
            call->arguments.append_to(
                {task_parameter(call->task),
                 program_parameter(call->program),
                 {"--seconds", "S", "How long to search and shrink (default: 20)",
                  [call](const std::string& text) {
                      call->settings.seconds = parse_seconds("--seconds", text);
                  }},
                 seed_parameter(call->settings.seed),
                 path_parameter("-o,--output", "Also write the failing input here", call->output),
                 path_parameter("--input", "Try just this input, or - for standard input",
                                call->replayed),
                 call->arguments.no_diagnosis_parameter()}),
            [call](Language language) { return stress_program(*call, language); }};
}

}  // namespace trojka::cli
