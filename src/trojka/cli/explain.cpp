#include <memory>

#include "trojka/cli/arguments.hpp"
#include "trojka/cli/optional_output.hpp"
#include "trojka/cli/printing.hpp"
#include "trojka/cli/progress_display.hpp"
#include "trojka/document/svg.hpp"
#include "trojka/document/terminal.hpp"

namespace trojka::cli {
namespace {

struct ExplainCall {
    const task::Task* task = nullptr;
    std::string input = "-";
    std::optional<std::string> output;
    std::optional<std::string> svg;
    SolverArguments solver;
};

Exit explain(const ExplainCall& call, Language language) {
    require_one_standard_input(call.input, call.output.value_or(""));
    ProgressDisplay progress(language);
    const task::Options options = progress.reporting_search(call.solver.options_for(*call.task));
    fastio::BlockSource input(progress.open_input(call.input), options.engine);
    std::optional<fastio::BlockSource> output;
    if (call.output) output.emplace(progress.open_input(*call.output), options.engine);
    OptionalOutput svg(call.svg);

    document::Document document;
    with_input_errors(call.input, language, [&] {
        document = call.task->explain(input, output ? &*output : nullptr, options);
    });
    progress.end();
    svg.write(document::svg_of(*document.first<document::Picture>(), language));
    if (call.svg != "-") print(document::plain_text(document, language));
    return Exit::done;
}

}  // namespace

Command explain_command() {
    const auto call = std::make_shared<ExplainCall>();
    return {"explain", "Explain the right answer, or what is wrong with an output",
            "trojka explain TASK input.txt my-output.txt --svg picture.svg",
            call->solver.append_to(
                {task_parameter(call->task), input_parameter(call->input, false),
                 path_parameter("OUT", "The output to explain (default: the right answer)",
                                call->output),
                 path_parameter("--svg", "Also draw it", call->svg)}),
            [call](Language language) { return explain(*call, language); }};
}

}  // namespace trojka::cli
