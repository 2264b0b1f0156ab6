#include <nlohmann/json.hpp>

#include <memory>

#include "trojka/cli/arguments.hpp"
#include "trojka/cli/judging.hpp"
#include "trojka/cli/printing.hpp"
#include "trojka/cli/words.hpp"
#include "trojka/report/json.hpp"
#include "trojka/report/terminal.hpp"

namespace trojka::cli {
namespace {

struct JudgeCall {
    const detail::Task* task = nullptr;
    std::string program;
    JudgeArguments arguments;
};

Exit judge_program(const JudgeCall& call, Language language) {
    Judging judging(call.arguments, language);
    const judge::Judgement judgement = judge::judge(
        judging.sandbox, detail::Suite(*call.task), judging.compiler.build(call.program),
        judging.settings, judging.progress(words::tests_done));
    judging.status.clear();
    if (call.arguments.json) {
        print_json(report::judgement_json(judgement));
    } else {
        print(report::judgement_text(judgement, language));
    }
    return judgement.points() == Score(judgement.most_points(), 1) ? Exit::done : Exit::falls_short;
}

}  // namespace

Command judge_command() {
    const auto call = std::make_shared<JudgeCall>();
    return {"judge", "Compile, run and score one program", "trojka judge TASK solution.cpp",
            call->arguments.added_to(
                {task_parameter(call->task),
                 {"PROGRAM", "", "A source in C++, C, Python, Java or Pascal, or an executable",
                  [call](const std::string& path) { call->program = path; }, true}}),
            [call](Language language) { return judge_program(*call, language); }};
}

}  // namespace trojka::cli
