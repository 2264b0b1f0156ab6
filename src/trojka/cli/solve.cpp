#include <memory>

#include "trojka/cli/arguments.hpp"
#include "trojka/cli/optional_output.hpp"
#include "trojka/cli/printing.hpp"
#include "trojka/cli/progress_display.hpp"
#include "trojka/os/memory.hpp"

namespace trojka::cli {
namespace {

struct SolveCall {
    ChosenTask task;
    std::string input = "-";
    std::string output = "-";
    std::optional<std::string> certificate;
    SolverArguments solver;
};

Exit solve(const SolveCall& call, Language language) {
    require_separate({call.task.path(), call.input}, {call.output, call.certificate});
    ProgressDisplay progress(language);
    const task::Task task = call.solver.applied_to(*call.task, progress.search_reporter());
    const fastio::Engine& engine = call.solver.options.engine;
    constexpr std::size_t fills_a_huge_page = std::size_t{1} << 20;
    const os::ByteStream stream = progress.open_input(call.input);
    if (stream.stored_bytes >= fills_a_huge_page) os::use_huge_pages_for_heap();
    fastio::BlockSource input(stream, engine);

    OptionalOutput certificate(call.certificate);
    task::SolveReport report;
    progress.write(call.output, [&](portable::Sink& sink) {
        with_input_errors(call.input, language, [&] { report = task.solve(input, sink); });
    });
    certificate.write(report.certificate);
    if (!report.note.empty()) print_diagnostic(report.note.text(language));
    return report.proved ? Exit::done : Exit::unproved;
}

}  // namespace

Command solve_command(const tasks::TaskList& tasks) {
    const auto call = std::make_shared<SolveCall>();
    return {"solve", "Print the answer in the statement's format",
            "trojka solve TASK input.txt -o answer.txt",
            call->solver.append_to(
                {task_parameter(tasks, call->task),
                 input_parameter(call->input, false),
                 {"-o,--output", "FILE",
                  "Write the answer here; a failed run leaves the file as it was",
                  [call](const std::string& path) { call->output = path; }},
                 {"--certificate", "FILE",
                  "For Vrtić, also write the proof of the lower bound, as JSON",
                  [call](const std::string& path) {
                      call->certificate = path;
                      call->solver.options.certify = true;
                  }},
                 flag("--minimal",
                      "Where the statement accepts less, find the best answer and prove it",
                      call->solver.options.minimal)}),
            [call](Language language) { return solve(*call, language); }};
}

}  // namespace trojka::cli
