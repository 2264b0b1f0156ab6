#include "trojka/tasks/tenis/task.hpp"

#include "trojka/fastio/number_line.hpp"
#include "trojka/tasks/tenis/bundled/check.hpp"
#include "trojka/tasks/tenis/bundled/write.hpp"
#include "trojka/tasks/tenis/explain.hpp"
#include "trojka/tasks/tenis/generate.hpp"
#include "trojka/tasks/tenis/shrink.hpp"
#include "trojka/tasks/tenis/tuned/tuned.hpp"
#include "trojka/tasks/tenis/writings.hpp"

namespace trojka::tenis::detail {
namespace {

class Tenis final : public Task {
public:
    [[nodiscard]] TaskFacts facts() const override {
        return {.name = "tenis",
                .title = "Tenis",
                .season = "2020/21",
                .round = 1,
                .subtasks = {{35, Message(phrases::size_at_most, subtask_sizes[0])},
                             {15, Message(phrases::size_at_most, subtask_sizes[1])},
                             {60, Message(phrases::no_further_limit)}},
                .seconds = 1,
                .memory_mib = 512,
                .statement_size = subtask_sizes.back(),
                .largest_size = largest_input};
    }

    SolveReport solve(Source& input, Sink& output, const Options& options) const override {
        const Answer answer = solve_on(options.engine, read_input(input));
        write_on(options.engine, output, answer);
        return {};
    }

    Verdict check(Source& input, Source& output, const Options& options) const override {
        const Answer answer = solve_on(options.engine, read_input(input));
        return check_output(answer, output);
    }

    std::vector<int> validate(Source& input) const override { return validate_input(input); }

    [[nodiscard]] std::vector<Shape> shapes() const override { return all_shapes(); }

    void generate(const GeneratorCall& call, Sink& output,
                  const fastio::Engine& engine) const override {
        const Input input = generate_input(call);
        output.write(std::to_string(call.size) + "\n");
        for (const auto& ranking : input.rankings)
            fastio::write_number_line(output, ranking, engine);
    }

    [[nodiscard]] std::vector<std::vector<GeneratorCall>> plan() const override {
        return suite_plan();
    }

    void generate_tiny(std::size_t size, Random& random, Sink& output) const override {
        write_input(output, tiny_input(size, random));
    }

    void shrink(Source& input, const StillFails& still_fails) const override {
        shrink_input(read_input(input), still_fails);
    }

    Document explain(Source& input, Source* output, const Options& options) const override {
        return explanation(read_input(input), output, options.engine);
    }

    [[nodiscard]] Writings writings() const override { return all_writings(); }

    [[nodiscard]] Files files() const override { return embedded_files(); }
};

}  // namespace

const Task& task() {
    static const Tenis instance;
    return instance;
}

}  // namespace trojka::tenis::detail
