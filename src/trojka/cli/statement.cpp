#include "trojka/task/statement.hpp"

#include <unistd.h>

#include <memory>

#include "trojka/cli/arguments.hpp"
#include "trojka/cli/outputs.hpp"
#include "trojka/cli/phrases.hpp"
#include "trojka/document/convert.hpp"
#include "trojka/report/templates.hpp"

namespace trojka::cli {
namespace {

struct StatementCall {
    ChosenTask task;
    bool editorial = false;
    std::size_t hint = 0;
    std::optional<std::string> svg;
    std::optional<std::string> html;
};

document::Document chosen_text(const StatementCall& call, Language language) {
    if (call.editorial && call.hint > 0) throw UsageError(phrases::editorial_and_hint);
    if (call.editorial) return task::editorial_of(*call.task, language);
    if (call.hint == 0) return task::statement_of(*call.task, language);
    const document::Document hints = task::hints_of(*call.task, language);
    const std::size_t count = hints.parts.size();
    if (call.hint > count) throw UsageError(phrases::no_such_hint, count);
    return {{hints.parts[call.hint - 1]},
            Message(phrases::hint, call.task->facts.title, call.hint, count)};
}

Exit print_statement(const StatementCall& call, Language language) {
    require_separate({call.task.path()}, {call.html, call.svg});
    const document::Document document = chosen_text(call, language);
    const bool on_terminal = isatty(STDOUT_FILENO) != 0;
    document::MarkdownStyle style;
    const auto* const picture = document.first<document::Picture>();
    if (call.svg) {
        if (picture == nullptr) throw UsageError(phrases::no_picture);
        OptionalOutput(call.svg).write(document::svg_of(*picture, language));
        if (call.svg == "-") return Exit::done;
        style.picture_address = document::percent_encoded(*call.svg);
    } else if (picture != nullptr && !on_terminal) {
        style.picture_address =
            "data:image/svg+xml," + document::percent_encoded(document::svg_of(*picture, language));
    }
    OptionalOutput(call.html).write([&](portable::Sink& sink) {
        sink.write(report::render("statement.html", {{"title", document.title}, {"text", document}},
                                  language)
                       .markup);
    });
    if (call.html == "-") return Exit::done;
    on_terminal ? print(document, language)
                : print(document::markdown_of(document, style, language));
    if (picture != nullptr && style.picture_address.empty() && !call.html)
        print_diagnostic(Message(phrases::picture_left_out), language);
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
