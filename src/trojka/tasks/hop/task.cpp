#include "trojka/tasks/hop/task.hpp"

#include "trojka/tasks/hop/bundled/check.hpp"
#include "trojka/tasks/hop/bundled/solve.hpp"
#include "trojka/tasks/hop/bundled/write.hpp"
#include "trojka/tasks/hop/explain.hpp"
#include "trojka/tasks/hop/generate.hpp"
#include "trojka/tasks/hop/shrink.hpp"
#include "trojka/tasks/hop/writings.hpp"

namespace trojka::hop::detail {
namespace {

class Hop final : public Task {
public:
    [[nodiscard]] TaskFacts facts() const override {
        return {.name = "hop",
                .title = "Hop",
                .season = "2020/21",
                .round = 4,
                .subtasks = {{10, Message(phrases::size_at_most, small_size)},
                             {100, Message(phrases::no_further_limit)}},
                .seconds = 1,
                .memory_mib = 512,
                .statement_size = statement_size,
                .largest_size = largest_input,
                .has_minimal = true};
    }

    SolveReport solve(Source& input, Sink& output, const Options& options) const override {
        const Input lilies = read_input(input);
        const Answer answer = options.minimal ? colour_minimally(lilies) : colour_by_bits(lilies);
        write_answer(output, answer);
        return {options.minimal ? minimality_proof(answer) : Message()};
    }

    Verdict check(Source& input, Source& output, const Options& /*options*/) const override {
        return check_output(read_input(input), output);
    }

    std::vector<int> validate(Source& input) const override { return validate_input(input); }

    [[nodiscard]] std::vector<Shape> shapes() const override { return all_shapes(); }

    void generate(const GeneratorCall& call, Sink& output,
                  const fastio::Engine& /*engine*/) const override {
        write_input(output, generate_input(call));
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

    Document explain(Source& input, Source* output, const Options& /*options*/) const override {
        return explanation(read_input(input), output);
    }

    [[nodiscard]] Writings writings() const override { return all_writings(); }

    [[nodiscard]] Files files() const override { return embedded_files(); }
};

}  // namespace

const Task& task() {
    static const Hop instance;
    return instance;
}

}  // namespace trojka::hop::detail
