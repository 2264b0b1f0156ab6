#include "trojka/cli/presenting.hpp"

#include "trojka/cli/printing.hpp"
#include "trojka/report/json.hpp"
#include "trojka/report/wording.hpp"

namespace trojka::cli {

void present(Findings findings, bool prints, bool as_json, OptionalOutput& html,
             Language language) {
    report::Diagnosed program;
    const auto print_findings = [&] {
        if (prints && !as_json) print(findings.document, language);
    };
    const auto write_page = [&] {
        html.write([&](portable::Sink& sink) { findings.write_page(sink, program); });
    };
    const auto print_notes = [&] {
        if (!prints) return;
        findings.json["notes"] = report::notes_json(program.notes, language);
        if (as_json) return print_json(findings.json);
        document::Document rest = report::notes_document(program.notes, program.source);
        rest.add(findings.next_step);
        if (!rest.parts.empty()) print("\n");
        print(rest, language);
    };
    try_each({print_findings, [&] { program = findings.diagnose(); }, write_page, print_notes});
}

}  // namespace trojka::cli
