#include "trojka/report/html.hpp"

#include "trojka/report/page_parts.hpp"
#include "trojka/report/phrases.hpp"
#include "trojka/report/wording.hpp"
#include "trojka/text/utf8.hpp"

namespace trojka::report {

void write_judgement_html(portable::Sink& sink, const task::Task& task, const Diagnosed& program,
                          const judge::Judgement& judgement, Language language) {
    document::Page page(sink, title_of(task, judgement), language);
    page.element("h3", Message(text::printable(program.name)));
    add_score(page, judgement);
    page.add(notes_document(program.notes, program.source));
    add_tests(page, task, judgement);
    if (judgement.first_failure)
        add_failure(page, *judgement.first_failure, phrases::failed_sample, phrases::failed_test);
    add_source(page, program.source, program.notes);
    add_credits(page, {&task});
    page.finish();
}

void write_findings_html(portable::Sink& sink, const task::Task& task, const Diagnosed& program,
                         const document::Document& findings, Language language) {
    document::Page page(
        sink, Message(phrases::named, task.facts.title, text::printable(program.name)), language);
    page.add(findings);
    page.add(notes_document(program.notes, program.source));
    add_source(page, program.source, program.notes);
    add_credits(page, {&task});
    page.finish();
}

}  // namespace trojka::report
