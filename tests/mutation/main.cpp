// Tries one batch of a task's mutants, and prints what became of each. It exits 1 if there is a
// gap.
//
// Each task has four right programs in tests/cases/mutated. Batch 0 is their "Wrong idea" comments,
// each of which replaces the next line. Every later batch is up to 360 seeded edits, and takes
// about twelve minutes. A mutant that keeps full marks gets 200 more inputs, which climb towards a
// greater difference from its parent's output. It counts as caught only if `stress` finds it too.
//
// A gap in the suite is saved as gap-TASK-N.in: add a shape for its whole kind, and run
// tools/pin-suites. For a gap in `stress`, make the failure more likely or the first round quicker,
// but first try it by hand on an idle machine. Read each edit that has no known failing input.
#include <iostream>
#include <map>
#include <mutex>

#include "mutation/mutants.hpp"
#include "mutation/trial.hpp"
#include "support/judging.hpp"
#include "support/text_tasks.hpp"
#include "trojka/os/output_file.hpp"
#include "trojka/os/parallel.hpp"
#include "trojka/tasks/all_tasks.hpp"

namespace trojka::testing {
namespace {

constexpr std::size_t batch_size = 360;
constexpr std::size_t tries_per_survivor = 200;

/// Batch 0 is the wrong ideas. No two batches share a mutant.
std::vector<Mutant> batch_of(const std::string& task, std::size_t number) {
    std::vector<Mutant> batch;
    std::size_t edits = 0;
    for (Mutant& mutant : mutants_of(task)) {
        if (number == (mutant.kind == "wrong idea" ? 0 : 1 + edits++ / batch_size))
            batch.push_back(std::move(mutant));
    }
    return batch;
}

/// Returns whether the batch showed no gap.
bool run_batch(const judge::RunnableTask& task, std::size_t number) {
    const languages::Compiler compiler(shared_sandbox(), languages::Cache({}), "c++20");
    const Trial trial(task);
    std::map<std::string, languages::Program> parents;
    for (const std::string& path : right_programs(task.facts.name)) {
        if (trial.failed_test(parents[path] = compiler.build(path)))
            throw std::runtime_error(path + " is not right");
    }

    const std::vector<Mutant> batch = batch_of(task.facts.name, number);
    const auto fate_of = [&](std::size_t index) -> std::string {
        const languages::Program& parent = parents.at(batch[index].parent);
        const languages::Program program = compiler.compile(*parent.toolchain, batch[index].source);
        if (!program.error.empty()) return "does not compile";
        if (program.files == parent.files) return "same machine code";
        if (trial.failed_test(program))
            return trial.stress_finds(program) ? "caught" : "GAP in stress";
        const auto input = trial.failing_input(program, parent, index, tries_per_survivor);
        if (!input) return "no failing input known";
        os::replace_file("gap-" + task.facts.name + "-" + std::to_string(index) + ".in", *input);
        return "GAP in the suite";
    };
    std::map<std::string, std::size_t> counts;
    std::mutex mutex;
    os::in_parallel(batch.size(), os::available_cores(), [&](std::size_t index) {
        const std::string fate = fate_of(index);
        const Mutant& mutant = batch[index];
        const std::lock_guard lock(mutex);
        ++counts[fate];
        std::cout << index << '\t' << fate << '\t' << mutant.kind << '\t'
                  << mutant.parent.substr(mutant.parent.rfind('/') + 1) << ':' << mutant.line_number
                  << '\t' << mutant.line << '\n'
                  << std::flush;
    });
    for (const auto& [fate, count] : counts) std::cout << fate << ": " << count << '\n';
    return !counts.contains("GAP in stress") && !counts.contains("GAP in the suite");
}

}  // namespace
}  // namespace trojka::testing

int main(int count, char** arguments) try {
    for (const auto& task : trojka::tasks::all_tasks()) {
        if (count == 3 && task.facts.name == arguments[1])
            return trojka::testing::run_batch(trojka::testing::task_named(task.facts.name),
                                              std::stoul(arguments[2]))
                       ? 0
                       : 1;
    }
    throw std::invalid_argument("usage: trojka_mutate TASK BATCH");
} catch (const std::exception& error) {
    std::cerr << error.what() << '\n';
    return 2;
}
