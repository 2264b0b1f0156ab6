// Keeps a few mutants of each kind, chosen among those that few tests catch. tools/mutate tries
// whole batches.
#include "mutation/mutants.hpp"
#include "mutation/trial.hpp"
#include "support/judging.hpp"
#include "support/text_tasks.hpp"

namespace trojka::testing {
namespace {

struct Kept {
    std::string task;
    std::string kind;
    /// The mutant is the first of its kind whose edited line holds this text.
    std::string edit;
};

std::ostream& operator<<(std::ostream& stream, const Kept& kept) { return stream << kept.edit; }

class KeptMutant : public ::testing::TestWithParam<Kept> {};
INSTANTIATE_TEST_SUITE_P(Submissions, KeptMutant,
                         ::testing::ValuesIn(std::vector<Kept>{
                             {"hop", "comparison", "differ <= 4"},
                             {"tenis", "comparison", "(who[3][i] <= p)"},
                             {"tenis", "arithmetic", "r[q][mine] * 3 - mine"},
                             {"vrtic", "arithmetic", "low = limit - 1"},
                             {"tenis", "bound", "l < size - 1"},
                             {"vrtic", "bound", "s <= 150 - 1"},
                             {"tenis", "constant", "low[p] = 99000"},
                             {"vrtic", "constant", "high = 990000000"},
                             {"hop", "array size", "text[900009]"},
                             {"vrtic", "array size", "of_size[151][135]"},
                             {"vrtic", "array size", "seen[3807129]"},
                             {"vrtic", "type", "if (came_by[state + (unsigned short)unit[t]]"},
                             {"tenis", "type", "r[p][c] < (unsigned short)r[p][d]"},
                             {"hop", "floating point", "leader = (long long)(float)x[i]"},
                             {"tenis", "floating point", "(long long)(float)total[2]"},
                             {"vrtic", "step count", "for (int l = 1; l < 140 && (l <= n)"},
                             {"vrtic", "step count", "tries = 24; tries-- > 0;) if (low < high)"},
                             {"hop", "wrong idea", "log10(v) / log10(2);"},
                             {"hop", "wrong idea", "1.9 * leader"},
                             {"hop", "wrong idea", "log(2) + 1e-9"},
                             {"vrtic", "wrong idea", "high * 1e-6"}}));

TEST_P(KeptMutant, LosesMarksAndIsFoundByStress) {
    const Kept& kept = GetParam();
    const std::vector<Mutant> mutants = mutants_of(kept.task);
    const auto mutant = std::ranges::find_if(mutants, [&](const Mutant& one) {
        return one.kind == kept.kind && one.line.find(kept.edit) != std::string::npos;
    });
    ASSERT_NE(mutant, mutants.end());
    const languages::Program program = compiled("mutant.cpp", mutant->source);
    const Trial trial(task_named(kept.task));
    EXPECT_TRUE(trial.failed_test(program));
    // The seconds allowed are never reached, so the result does not depend on the machine's speed.
    EXPECT_TRUE(trial.stress_finds(program, {.judge = {.jobs = 2}, .seconds = 280}));
}

}  // namespace
}  // namespace trojka::testing
