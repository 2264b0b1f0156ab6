#include <memory>

#include "trojka/cli/arguments.hpp"
#include "trojka/cli/optional_output.hpp"
#include "trojka/cli/printing.hpp"
#include "trojka/cli/progress_display.hpp"
#include "trojka/document/svg.hpp"

namespace trojka::cli {
namespace {

struct ExplainCall {
    ChosenTask task;
    std::string input = "-";
    std::optional<std::string> output;
    std::optional<std::string> svg;
    SolverArguments solver;
};

Exit explain(const ExplainCall& call, Language language) {
    require_one_standard_input(call.input, call.output.value_or(""));
    require_separate({call.task.path(), call.input, call.output}, {call.svg});
    ProgressDisplay progress(language);
    const task::Task task = call.solver.applied_to(*call.task, progress.search_reporter());
    const fastio::Engine& engine = call.solver.options.engine;
    fastio::BlockSource input(progress.open_input(call.input), engine);
    std::optional<fastio::BlockSource> output;
    if (call.output) output.emplace(progress.open_input(*call.output), engine);
    OptionalOutput svg(call.svg);

    document::Document document;
    with_input_errors(call.input, language,
                      [&] { document = task.explain(input, output ? &*output : nullptr); });
    progress.end();
    const auto* const picture = document.first<document::Picture>();
    if (picture != nullptr) svg.write(document::svg_of(*picture, language));
    if (picture == nullptr && call.svg)
        throw UsageError("--svg does not apply: this task has no pictures");
    if (call.svg != "-") print(document, language);
    return Exit::done;
}

}  // namespace

Command explain_command(const tasks::TaskList& tasks) {
    const auto call = std::make_shared<ExplainCall>();
    return {"explain", "Explain the right answer, or what is wrong with an output",
            "trojka explain TASK input.txt my-output.txt --svg picture.svg",
            call->solver.append_to(
                {task_parameter(tasks, call->task), input_parameter(call->input, false),
                 path_parameter("OUT", "The output to explain (default: the right answer)",
                                call->output),
                 path_parameter("--svg", "Also draw it", call->svg)}),
            [call](Language language) { return explain(*call, language); }};
}

}  // namespace trojka::cli
