#include <algorithm>
#include <memory>

#include "trojka/cli/arguments.hpp"
#include "trojka/cli/outputs.hpp"
#include "trojka/cli/phrases.hpp"
#include "trojka/report/templates.hpp"
#include "trojka/statement/phrases.hpp"
#include "trojka/statement/writers.hpp"

namespace trojka::cli {
namespace {

struct StatementCall {
    ChosenTask task;
    bool editorial = false;
    std::size_t hint = 0;
    std::optional<std::string> svg;
    std::optional<std::string> html;
};

statement::Statement chosen_text(const StatementCall& call, statement::Medium medium,
                                 Language language) {
    if (call.editorial && call.hint > 0) throw UsageError(phrases::editorial_and_hint);
    const judge::RunnableTask& task =
        call.task.open(sandbox::Isolation::bubblewrap, formats::Need::statement);
    if (call.editorial) return statement::editorial_of(task, language, medium);
    if (call.hint == 0) return statement::statement_of(task, language, {medium});
    std::vector<statement::Statement> hints = statement::hints_of(task, language, medium);
    if (call.hint > hints.size()) throw UsageError(phrases::no_such_hint, hints.size());
    statement::Statement& hint = hints[call.hint - 1];
    hint.title = Message(phrases::hint, task.facts.title, call.hint, hints.size()).text(language);
    return hint;
}

/// Gives what the handout could not show.
std::vector<Message> write_handout(const StatementCall& call, Language language) {
    constexpr auto medium = statement::Medium::handout;
    const statement::Statement text = chosen_text(call, medium, language);
    const report::View view{
        {"title", text.title},
        {"has_files", true},
        {"text", report::Html{statement::html_of(text, medium, statement::embedded(text))}}};
    OptionalOutput(call.html).write(report::render("statement.html", view, language).markup);
    return text.problems;
}

/// Writes the first SVG picture to the file, and gives addresses that link to it there.
statement::Addresses write_svg(const statement::Statement& text, const std::string& path) {
    const auto picture = std::ranges::find_if(
        text.pictures, [](const auto& named) { return named.first.ends_with(".svg"); });
    if (picture == text.pictures.end()) throw UsageError(phrases::no_picture);
    OptionalOutput(path).write(picture->second);
    return [path, written = picture->first, others = statement::embedded(text)](const auto& name) {
        return name == written ? document::percent_encoded(path) : others(name);
    };
}

Exit print_statement(const StatementCall& call, Language language) {
    require_separate({call.task.path()}, {call.html, call.svg});
    const statement::Statement text = chosen_text(call, statement::Medium::text, language);
    const statement::Addresses addresses =
        call.svg ? write_svg(text, *call.svg) : statement::embedded(text);
    if (call.svg == "-") return Exit::done;
    std::vector<Message> remarks = call.html ? write_handout(call, language) : text.problems;
    const document::Terminal terminal = report::terminal_of_output();
    if (call.html != "-")
        print(terminal.columns > 0 ? statement::terminal_text(text, language, terminal)
                                   : statement::markdown_of(text, {'$', addresses}));
    if (terminal.columns > 0 && !call.html && !call.svg &&
        !(text.pictures.empty() && text.attachments.empty()))
        remarks.emplace_back(call.task.built_in() != nullptr ? phrases::picture_left_out
                                                             : statement::phrases::only_named);
    for (const Message& remark : remarks) print_diagnostic(remark, language);
    return Exit::done;
}

}  // namespace

Command statement_command() {
    const auto call = std::make_shared<StatementCall>();
    return {"statement",
            "Print the statement, a hint or the solution's write-up",
            "trojka statement TASK --lang el > statement.md",
            {task_parameter(call->task),
             flag("--editorial", "Print the solution's write-up instead", call->editorial),
             {"--hint", "N", "Print hint N instead, from 1",
              [call](const std::string& text) {
                  call->hint = parse_number("--hint", text, 1, UINT32_MAX);
              }},
             path_parameter("--html", "Also write a handout for a browser", call->html),
             path_parameter("--svg", "Link to the picture in this file, and do not embed it",
                            call->svg)},
            [call](Language language) { return print_statement(*call, language); }};
}

}  // namespace trojka::cli
