#include "trojka/diagnose/schema.hpp"

#include "support/files.hpp"
#include "support/judging.hpp"
#include "support/text_tasks.hpp"
#include "trojka/portable/random.hpp"

namespace trojka::testing {
namespace {

TEST(Schema, LeavesOutOnlyTheEditThatTheCompilerRefuses) {
    const std::string source = "int main() { if (1 < 2) return 7; }";
    const std::vector<languages::Edit> edits = languages::edits_of(source, {});
    diagnose::Schema schema(source, {}, edits, {.chosen = "chosen"});
    const std::string text = schema.text();
    const std::string before = text.substr(0, text.find("<="));
    const std::string line = std::to_string(std::ranges::count(before, '\n') + 1);
    ASSERT_TRUE(schema.leave_out_errors("main.c:" + line + ":1: error: no"));
    for (std::size_t edit = 0; edit < edits.size(); ++edit)
        EXPECT_EQ(schema.has(edit), edits[edit].new_text != "<=") << edits[edit].new_text;
}

// A macro can make any heap of tokens compile, so the search meets brackets that do not match.
TEST(Schema, TakesAnyDamagedSource) {
    const std::vector<std::string> pieces{"",     "(", ")", "{",    "}",     "[",  "]", ";",
                                          "for(", "<", "=", "int ", "case ", "\"", "#", ","};
    portable::Random random(26);
    for (const char* name : {"hop_short_array.cpp", "hop_past_the_end.java", "hop_assign_file.pas",
                             "hop_waits_for_enter.py"}) {
        const languages::Syntax& syntax = languages::toolchain_for(name)->syntax;
        const std::string whole = read_file(case_path(std::string("slips/") + name));
        for (int round = 0; round < 300; ++round) {
            std::string source = whole.substr(random.below(whole.size()), 1 + random.below(300));
            for (int change = 0; change < 6; ++change)
                source.insert(random.below(source.size() + 1), random.pick(pieces));
            const std::vector<languages::Edit> edits = languages::edits_of(source, syntax);
            for (const languages::Edit& edit : edits) ASSERT_NE(edit.applied_to(source), source);
            ASSERT_GE(diagnose::Schema(source, syntax, edits, {}).text().size(), source.size());
        }
    }
}

}  // namespace
}  // namespace trojka::testing
