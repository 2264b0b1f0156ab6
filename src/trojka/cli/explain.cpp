#include <memory>

#include "trojka/cli/arguments.hpp"
#include "trojka/cli/outputs.hpp"
#include "trojka/cli/phrases.hpp"
#include "trojka/cli/progress.hpp"
#include "trojka/document/convert.hpp"
#include "trojka/fastio/block_source.hpp"
#include "trojka/task/phrases.hpp"

namespace trojka::cli {
namespace {

struct ExplainCall {
    ChosenTask task;
    std::string input = "-";
    std::optional<std::string> output;
    std::optional<std::string> svg;
    SolverArguments solver;
};

/// Any other than a built-in task can only set the output beside the answer.
document::Document compared(const judge::RunnableTask& task, portable::Source& input,
                            portable::Source* output) {
    const task::Test test = task.test_for(judge::whole_text(input));
    std::optional<std::string> printed;
    document::Document document;
    if (output != nullptr) {
        printed = judge::whole_text(*output);
        document.paragraph(task::phrases::verdict,
                           task::describe(task.check(test, task.input(test), *printed).verdict));
    }
    document.add(judge::comparison_table(task.answer(test), printed));
    return document;
}

Exit explain(const ExplainCall& call, Language language) {
    require_one_standard_input(call.input, call.output.value_or(""));
    require_separate({call.task.path(), call.input, call.output}, {call.svg});
    ProgressDisplay progress(language);
    const task::Options options = call.solver.for_task(call.task, progress.search_reporter());
    const task::BuiltIn* const built_in = call.task.built_in();
    fastio::BlockSource input(progress.open_input(call.input), options.engine);
    std::optional<fastio::BlockSource> output;
    if (call.output) output.emplace(progress.open_input(*call.output), options.engine);
    OptionalOutput svg(call.svg);

    document::Document document;
    portable::Source* const printed = output ? &*output : nullptr;
    with_input_errors(call.input, [&] {
        document = built_in != nullptr ? built_in->explain(input, printed, options)
                                       : compared(*call.task, input, printed);
    });
    progress.end();
    const auto* const picture = document.first<document::Picture>();
    if (picture != nullptr) svg.write(document::svg_of(*picture, language));
    if (picture == nullptr && call.svg) throw UsageError(phrases::no_picture);
    if (call.svg != "-") print(document, language);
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
