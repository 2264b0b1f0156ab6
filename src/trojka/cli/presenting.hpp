// Shows what `judge` or `stress` found, on standard output and on a page.
#pragma once

#include <nlohmann/json.hpp>

#include "trojka/cli/judging.hpp"
#include "trojka/cli/optional_output.hpp"

namespace trojka::cli {

struct Findings {
    /// This is printed before the diagnosis starts.
    document::Document document;
    /// This is printed after the notes.
    document::Document next_step;
    nlohmann::ordered_json json;
    std::function<report::Diagnosed()> diagnose;
    std::function<void(portable::Sink&, const report::Diagnosed&)> write_page;
};

/// A failure to write one copy of the findings does not lose the other.
void present(Findings findings, bool prints, bool as_json, OptionalOutput& html, Language language);

}  // namespace trojka::cli
