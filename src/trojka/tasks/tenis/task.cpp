// The task's facts, and the functions that give it its abilities.
#include "trojka/fastio/number_line.hpp"
#include "trojka/portable/phrases.hpp"
#include "trojka/tasks/phrases.hpp"
#include "trojka/tasks/tenis/bundled/check.hpp"
#include "trojka/tasks/tenis/bundled/write.hpp"
#include "trojka/tasks/tenis/tools/tools.hpp"
#include "trojka/tasks/tenis/tuned/tuned.hpp"

namespace trojka::tenis::detail {
namespace {

Facts task_facts() {
    return {.name = "tenis",
            .title = "Tenis",
            .source = "COCI 2020/21, round 1",
            .credit = Message(tasks::phrases::coci_credit),
            .seconds = 1,
            .memory_mib = 512};
}

void write_quickly(Sink& sink, const Input& input) {
    sink.write(std::to_string(input.rankings[0].size()) + "\n");
    for (const auto& ranking : input.rankings)
        fastio::write_number_line(sink, ranking, fastio::fastest_engine());
}

SolveReport solve_and_write(const Input& input, Sink& output, const Options& options) {
    write_on(options.engine, output, solve_on(options.engine, input));
    return {};
}

Verdict check_with(const Input& input, Source& output, const Options& options) {
    return check_output(solve_on(options.engine, input), output);
}

}  // namespace

BuiltIn built_in_task() {
    const tasks::TypedTask<Input> typed{
        .facts = task_facts(),
        .subtasks = {{35, Message(portable::phrases::size_at_most, subtask_sizes[0])},
                     {15, Message(portable::phrases::size_at_most, subtask_sizes[1])},
                     {60, Message(portable::phrases::no_further_limit)}},
        .statement_size = subtask_sizes.back(),
        .least_telling_size = 2,
        .largest_size = largest_input,
        .read = read_input,
        .write = write_quickly,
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

}  // namespace trojka::tenis::detail
