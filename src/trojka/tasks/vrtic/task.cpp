#include "trojka/tasks/vrtic/task.hpp"

#include "trojka/tasks/vrtic/bundled/input.hpp"
#include "trojka/tasks/vrtic/bundled/write.hpp"
#include "trojka/tasks/vrtic/explain.hpp"
#include "trojka/tasks/vrtic/generate.hpp"
#include "trojka/tasks/vrtic/shrink.hpp"
#include "trojka/tasks/vrtic/tuned/large.hpp"
#include "trojka/tasks/vrtic/writings.hpp"

namespace trojka::vrtic::detail {
namespace {

class Vrtic final : public Task {
public:
    [[nodiscard]] TaskFacts facts() const override {
        return {.name = "vrtic",
                // The accent may be typed as a separate character, as macOS stores it.
                .other_names = {"vrtić", "vrtiĆ", "vrtic\u0301"},
                .title = "Vrtić",
                .season = "2017/18",
                .round = 6,
                .subtasks = {{20, Message(phrases::one_circle)},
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
        return {Message(phrases::not_proved, answer.dissatisfaction, answer.lower_bound), false};
    }

    Verdict check(Source& input, Source& output, const Options& options) const override {
        Verdict verdict = check_within(options.limits, read_input(input), output);
        options.search_ended();
        return verdict;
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

    Document explain(Source& input, Source* output, const Options& options) const override {
        Document document = explanation(read_input(input), output, options.limits);
        options.search_ended();
        return document;
    }

    [[nodiscard]] Writings writings() const override { return all_writings(); }

    [[nodiscard]] Files files() const override { return embedded_files(); }
};

}  // namespace

const Task& task() {
    static const Vrtic instance;
    return instance;
}

}  // namespace trojka::vrtic::detail
