#include <algorithm>
#include <memory>

#include "trojka/cli/arguments.hpp"
#include "trojka/cli/phrases.hpp"
#include "trojka/cli/progress.hpp"
#include "trojka/task/phrases.hpp"
#include "trojka/text/format.hpp"
#include "trojka/text/utf8.hpp"

namespace trojka::cli {
namespace {

using task::Shape;

struct GenCall {
    ChosenTask task;
    std::optional<std::string> shape;
    std::optional<std::string> size;
    std::uint64_t seed = 1;
    bool list = false;
    std::string output = "-";
};

std::string find_shape(const std::vector<Shape>& shapes, const std::string& name) {
    const auto found = std::ranges::find(shapes, text::lower_case(name), &Shape::name);
    if (found != shapes.end()) return found->name;
    throw UsageError(phrases::no_shape, name,
                     text::list_names(shapes, [](const Shape& shape) { return shape.name; }));
}

/// The shapes of a task that is not built in are its `generate` lines that have a seed.
Exit run_generator(const GenCall& call, Language language) {
    const auto lines = call.task->seeded_lines();
    if (lines.empty()) task::refuse_for_want_of(task::phrases::a_generator);
    if (call.size) throw UsageError(phrases::does_not_apply, "-n", call.task->facts.name);
    if (call.list) {
        for (std::size_t index = 0; index < lines.size(); ++index)
            print(std::to_string(index + 1).append("  ").append(
                      text::printable(lines[index].first->line())) +
                  "\n");
        return Exit::done;
    }
    const std::size_t number = parse_number("--shape", call.shape.value_or("1"), 1, lines.size());
    task::Test test;
    test.input = {lines[number - 1].first->with_seed(call.seed), task::Text::Lines::as_typed};
    ProgressDisplay(language).write(
        call.output, [&](portable::Sink& sink) { sink.write(call.task->input(test)); });
    return Exit::done;
}

Exit generate(const GenCall& call, Language language) {
    const task::Generator* const generator = call.task->generator();
    if (generator == nullptr) return run_generator(call, language);
    const std::vector<Shape>& shapes = generator->shapes;
    if (call.list) {
        std::vector<text::Row> rows;
        rows.reserve(shapes.size());
        for (const Shape& shape : shapes) rows.push_back({shape.name, shape.description});
        for (const std::string& line : text::aligned(rows, "ll", SIZE_MAX / 2)) print(line);
        return Exit::done;
    }
    const task::GeneratorCall wanted{
        call.shape ? find_shape(shapes, *call.shape) : shapes[0].name,
        call.size ? parse_number("-n", *call.size, 1, generator->largest_size)
                  : generator->statement_size,
        call.seed};
    ProgressDisplay(language).write(
        call.output, [&](portable::Sink& sink) { generator->generate(wanted, sink); });
    return Exit::done;
}

}  // namespace

Command gen_command() {
    const auto call = std::make_shared<GenCall>();
    return {"gen",
            "Print one input, the same for one seed on every platform",
            "trojka gen TASK --shape random -n 8 --seed 3",
            {task_parameter(call->task),
             {"--shape", "NAME", "The kind of input (default: the first listed)",
              [call](const std::string& name) { call->shape = name; }},
             {"-n", "N", "The size (default: the statement's largest)",
              [call](const std::string& text) { call->size = text; }},
             seed_parameter(call->seed),
             flag("--list", "Name the shapes instead", call->list),
             {"-o,--output", "FILE", "Write the input here",
              [call](const std::string& path) { call->output = path; }}},
            [call](Language language) { return generate(*call, language); }};
}

}  // namespace trojka::cli
