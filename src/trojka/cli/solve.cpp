#include <memory>

#include "trojka/cli/arguments.hpp"
#include "trojka/cli/outputs.hpp"
#include "trojka/cli/progress.hpp"
#include "trojka/fastio/block_source.hpp"
#include "trojka/os/memory.hpp"
#include "trojka/text/words.hpp"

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
    const task::Options options = call.solver.for_task(call.task, progress.search_reporter());
    const task::BuiltIn* const built_in = call.task.built_in();
    constexpr std::size_t fills_a_huge_page = std::size_t{1} << 20;
    const os::ByteStream stream = progress.open_input(call.input);
    if (stream.stored_bytes >= fills_a_huge_page) os::use_huge_pages_for_heap();
    fastio::BlockSource input(stream, options.engine);

    OptionalOutput certificate(call.certificate);
    task::SolveReport report;
    progress.write(call.output, [&](portable::Sink& sink) {
        with_input_errors(call.input, [&] {
            if (built_in == nullptr)
                return sink.write(call.task->solve(text::as_typed(judge::whole_text(input))));
            report = built_in->solve(input, sink, options);
        });
    });
    certificate.write(report.certificate);
    if (!report.note.empty()) print_diagnostic(report.note, language);
    return report.proved ? Exit::done : Exit::unproved;
}

}  // namespace

Command solve_command() {
    const auto call = std::make_shared<SolveCall>();
    return {"solve", "Print the answer in the statement's format",
            "trojka solve TASK input.txt -o answer.txt",
            call->solver.append_to(
                {task_parameter(call->task),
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
