// The files that `grade` writes.
#pragma once

#include "trojka/classroom/worksheet.hpp"
#include "trojka/cli/outputs.hpp"

namespace trojka::cli {

struct GradePaths {
    std::string download;
    std::optional<std::string> csv;
    std::optional<std::string> html;
    std::optional<std::string> feedback;
    /// Moodle's worksheet and its filled copy, or else nothing.
    std::vector<std::string> worksheets;
    /// Whether the filled copy may replace a different grade.
    bool overwrites = false;
};

/// Throws UsageError if an output would replace an input or another output. The worksheet may be
/// filled in place.
void require_safe_paths(const GradePaths& paths, Paths tasks);

/// The files are opened at once, so that a bad path or a wrong worksheet fails before the class is
/// judged. Failures throw UsageError, FileError or UsageError.
class GradeOutputs {
public:
    GradeOutputs(GradePaths paths, const classroom::Roll& roll);

    /// Writes every file, and prints the marks unless one of the files is standard output.
    void write(const classroom::Gradebook& marks, bool as_json, Language language);

private:
    void write_feedback(const classroom::Gradebook& marks, Language language);
    void write_worksheet(const classroom::Gradebook& marks, Language language);

    GradePaths paths_;
    std::optional<classroom::Worksheet> worksheet_;
    OptionalOutput csv_;
    OptionalOutput html_;
    OptionalOutput feedback_zip_;
    OptionalOutput filled_;
};

}  // namespace trojka::cli
