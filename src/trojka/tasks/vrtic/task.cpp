// The task's facts, and the functions that give it its abilities.
#include "trojka/portable/phrases.hpp"
#include "trojka/tasks/phrases.hpp"
#include "trojka/tasks/vrtic/bundled/input.hpp"
#include "trojka/tasks/vrtic/bundled/write.hpp"
#include "trojka/tasks/vrtic/tools/certificate.hpp"
#include "trojka/tasks/vrtic/tools/tools.hpp"
#include "trojka/tasks/vrtic/tuned/large.hpp"

namespace trojka::vrtic::detail {
namespace {

Facts task_facts() {
    return {.name = "vrtic",
            // The accent may be typed as a separate character, as macOS stores it.
            .other_names = {"vrtić", "vrtiĆ", "vrtic\u0301"},
            .title = "Vrtić",
            .source = "COCI 2017/18, round 6",
            .credit = Message(tasks::phrases::coci_credit),
            .seconds = 2,
            .memory_mib = 256};
}

SolveReport solve_and_write(const Input& input, Sink& output, const Options& options) {
    Evidence evidence;
    const Answer answer = solve_within(options.limits, input, options.engine.threads,
                                       options.certify ? &evidence : nullptr);
    SolveReport report{.proved = answer.is_optimal()};
    if (!report.proved)
        report.note = Message(phrases::not_proved, answer.dissatisfaction, answer.lower_bound);
    if (options.certify) report.certificate = certificate_of(answer, evidence);
    write_answer(output, answer);
    return report;
}

Verdict check_with(const Input& input, Source& output, const Options& options) {
    return check_within(options.limits, input, output);
}

}  // namespace

BuiltIn built_in_task() {
    const tasks::TypedTask<Input> typed{
        .facts = task_facts(),
        .subtasks = {{20, Message(phrases::one_circle), Scoring::each_test},
                     {30, Message(portable::phrases::size_at_most, small_size), Scoring::each_test},
                     {50, Message(portable::phrases::no_further_limit), Scoring::each_test}},
        .statement_size = statement_size,
        .largest_size = largest_input,
        .has_search = true,
        .read = read_input,
        .write = write_input,
        .validate = validate_input,
        .solve = solve_and_write,
        .check = check_with,
        .explain = explanation,
        .shrink = shrink_input,
        .shapes = all_shapes(),
        .tiny = tiny_input,
        .plan = suite_plan,
        .files = embedded_files};
    return typed.adapted();
}

}  // namespace trojka::vrtic::detail
