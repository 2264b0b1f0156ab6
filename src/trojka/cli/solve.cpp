#include <memory>

#include "trojka/cli/arguments.hpp"
#include "trojka/cli/printing.hpp"
#include "trojka/cli/watch.hpp"
#include "trojka/os/memory.hpp"

namespace trojka::cli {
namespace {

struct SolveCall {
    const task::Task* task = nullptr;
    std::string input = "-";
    std::string output = "-";
    SolverArguments solver;
};

Exit solve(const SolveCall& call, Language language) {
    Watch watch(language);
    const task::Options options = watch.watching(call.solver.options_for(*call.task));
    constexpr std::size_t fills_a_huge_page = std::size_t{1} << 20;
    const os::ByteStream stream = watch.open_input(call.input);
    if (stream.stored_bytes >= fills_a_huge_page) os::use_huge_pages_for_heap();
    fastio::BlockSource input(stream, options.engine);

    task::SolveReport report;
    watch.write(call.output, [&](portable::Sink& sink) {
        blaming_input(call.input, language,
                      [&] { report = call.task->solve(input, sink, options); });
    });
    if (!report.note.empty()) tell(report.note.text(language));
    return report.proved ? Exit::done : Exit::unproved;
}

}  // namespace

Command solve_command() {
    const auto call = std::make_shared<SolveCall>();
    return {"solve", "Print the answer in the statement's format",
            "trojka solve TASK input.txt -o answer.txt",
            call->solver.added_to(
                {task_parameter(call->task),
                 input_parameter(call->input, false),
                 {"-o,--output", "FILE",
                  "Write the answer here; a failed run leaves the file as it was",
                  [call](const std::string& path) { call->output = path; }},
                 flag("--minimal",
                      "Where the statement accepts less, find the best answer and prove it",
                      call->solver.options.minimal)}),
            [call](Language language) { return solve(*call, language); }};
}

}  // namespace trojka::cli
