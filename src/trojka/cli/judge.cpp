#include <nlohmann/json.hpp>

#include <memory>

#include "trojka/cli/arguments.hpp"
#include "trojka/cli/judging.hpp"
#include "trojka/cli/optional_output.hpp"
#include "trojka/cli/phrases.hpp"
#include "trojka/cli/printing.hpp"
#include "trojka/document/terminal.hpp"
#include "trojka/report/html.hpp"
#include "trojka/report/json.hpp"
#include "trojka/report/summary.hpp"
#include "trojka/report/wording.hpp"

namespace trojka::cli {
namespace {

struct JudgeCall {
    const tasks::TaskWithOptions* task = nullptr;
    std::string program;
    JudgeArguments arguments;
};

void print_judgement(const JudgeCall& call, const judge::Judgement& judgement, Language language) {
    if (call.arguments.json) return print_json(report::judgement_json(judgement, language));
    std::string text =
        report::message_of(judgement).text(language) + "\n\n" +
        document::plain_text({{report::subtask_table(judgement, language)}}, language);
    if (judgement.status == judge::Status::judged && !judgement.has_full_marks() &&
        call.task->generator) {
        text += "\n" + std::string(phrases::try_stress.in(language)) + "\n  " +
                stress_line(*call.task, call.program, call.arguments, language) + "\n";
    }
    print(text);
}

Exit judge_program(const JudgeCall& call, Language language) {
    Judging judging(call.arguments, language);
    OptionalOutput html(call.arguments.html);
    const judge::Judgement judgement =
        judge::judge(judging.sandbox, *call.task, judging.compiler.build(call.program),
                     judging.settings, judging.progress(phrases::tests_done));
    judging.status.end();
    const auto fill_page = [&](portable::Sink& sink) {
        report::write_judgement_html(
            sink, *call.task, std::filesystem::path(call.program).filename(), judgement, language);
    };
    try_each({[&] { html.write(fill_page); },
              [&] {
                  if (call.arguments.html != "-") print_judgement(call, judgement, language);
              }});
    return judgement.has_full_marks() ? Exit::done : Exit::rejected;
}

}  // namespace

Command judge_command(const tasks::TaskList& tasks) {
    const auto call = std::make_shared<JudgeCall>();
    return {"judge", "Compile, run and score one program", "trojka judge TASK solution.cpp",
            call->arguments.append_with_marking_to(
                {task_parameter(tasks, call->task), program_parameter(call->program)}),
            [call](Language language) { return judge_program(*call, language); }};
}

}  // namespace trojka::cli
