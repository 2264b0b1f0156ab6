// The task's facts, and the functions that give it its abilities.
#include "trojka/portable/phrases.hpp"
#include "trojka/tasks/hop/bundled/check.hpp"
#include "trojka/tasks/hop/bundled/solve.hpp"
#include "trojka/tasks/hop/bundled/write.hpp"
#include "trojka/tasks/hop/tools/tools.hpp"
#include "trojka/tasks/phrases.hpp"

namespace trojka::hop::detail {
namespace {

Facts task_facts() {
    return {.name = "hop",
            .title = "Hop",
            .source = "COCI 2020/21, round 4",
            .credit = Message(tasks::phrases::coci_credit),
            .seconds = 1,
            .memory_mib = 512};
}

SolveReport solve_and_write(const Input& input, Sink& output, const Options& options) {
    const Answer answer = options.minimal ? colour_minimally(input) : colour_by_bits(input);
    write_answer(output, answer);
    return {options.minimal ? minimality_proof(answer) : Message()};
}

Verdict check_with(const Input& input, Source& output, const Options& /*options*/) {
    return check_output(input, output);
}

}  // namespace

BuiltIn built_in_task() {
    const tasks::TypedTask<Input> typed{
        .facts = task_facts(),
        .subtasks = {{10, Message(portable::phrases::size_at_most, small_size)},
                     {100, Message(portable::phrases::no_further_limit)}},
        .statement_size = statement_size,
        .least_telling_size = 2,
        .largest_size = largest_input,
        .has_minimal = true,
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

}  // namespace trojka::hop::detail
