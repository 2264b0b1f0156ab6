#include "trojka/tasks/vrtic/task.hpp"

#include "trojka/tasks/vrtic/generate.hpp"
#include "trojka/tasks/vrtic/input.hpp"
#include "trojka/tasks/vrtic/large.hpp"
#include "trojka/tasks/vrtic/write.hpp"

namespace trojka::vrtic::detail {
namespace {

class Vrtic final : public Task {
public:
    [[nodiscard]] TaskFacts facts() const override {
        return {.name = "vrtic",
                // The accent may be typed as a separate character, as macOS stores it.
                .other_names = {"vrtić", "vrtiĆ", "vrtic\u0301"},
                .subtasks = {{20, Message(words::one_circle)},
                             {30, Message(phrases::size_at_most, small_size)},
                             {50, Message(phrases::no_further_limit)}},
                .scoring = Scoring::each_test,
                .seconds = 2,
                .memory_mib = 256,
                .statement_size = statement_size,
                .largest_size = largest_input,
                .has_search = true};
    }

    SolveReport solve(Source& input, Sink& output, const Options& options) const override {
        const Answer answer = solve_within(options.limits, read_input(input));
        options.search_ended();
        write_answer(output, answer);
        if (answer.is_optimal()) return {};
        return {Message(words::not_proved, answer.dissatisfaction, answer.lower_bound), false};
    }

    Verdict check(Source& input, Source& output, const Options& options) const override {
        Verdict verdict = check_within(options.limits, read_input(input), output);
        options.search_ended();
        return verdict;
    }

    std::vector<int> validate(Source& input) const override { return validate_input(input); }

    [[nodiscard]] std::vector<Shape> shapes() const override { return all_shapes(); }

    void generate(const Recipe& recipe, Sink& output, const Engine& /*engine*/) const override {
        Writer writer(output);
        write_input(writer, generate_input(recipe));
        writer.flush();
    }

    [[nodiscard]] std::vector<std::vector<Recipe>> plan() const override { return suite_plan(); }

    [[nodiscard]] Files files() const override { return embedded_files(); }
};

}  // namespace

const Task& task() {
    static const Vrtic instance;
    return instance;
}

}  // namespace trojka::vrtic::detail
