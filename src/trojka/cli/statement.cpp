#include <unistd.h>

#include <memory>

#include "trojka/cli/arguments.hpp"
#include "trojka/cli/optional_output.hpp"
#include "trojka/cli/phrases.hpp"
#include "trojka/cli/printing.hpp"
#include "trojka/document/markdown.hpp"
#include "trojka/document/svg.hpp"

namespace trojka::cli {
namespace {

struct StatementCall {
    const tasks::TaskWithOptions* task = nullptr;
    bool editorial = false;
    std::optional<std::string> svg;
};

Exit print_statement(const StatementCall& call, Language language) {
    const document::Document document =
        call.editorial ? call.task->editorial(language) : call.task->statement(language, true);
    document::MarkdownStyle style;
    const auto* const picture = document.first<document::Picture>();
    if (call.svg) {
        if (picture == nullptr) throw UsageError("--svg does not apply: this text has no picture");
        OptionalOutput(call.svg).write(document::svg_of(*picture, language));
        if (call.svg == "-") return Exit::done;
        style.picture_address = document::percent_encoded(*call.svg);
    } else if (picture != nullptr && isatty(STDOUT_FILENO) == 0) {
        style.picture_address = document::data_address(document::svg_of(*picture, language));
    }
    print(document::markdown_of(document, style, language));
    if (picture != nullptr && style.picture_address.empty())
        print_diagnostic(phrases::picture_left_out.in(language));
    return Exit::done;
}

}  // namespace

Command statement_command(const tasks::TaskList& tasks) {
    const auto call = std::make_shared<StatementCall>();
    return {"statement",
            "Print the statement as Markdown",
            "trojka statement TASK --lang el > statement.md",
            {task_parameter(tasks, call->task),
             flag("--editorial", "Print the solution's write-up instead", call->editorial),
             path_parameter("--svg", "Link to the picture in this file, and do not embed it",
                            call->svg)},
            [call](Language language) { return print_statement(*call, language); }};
}

}  // namespace trojka::cli
