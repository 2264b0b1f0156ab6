#include "trojka/cli/grade_outputs.hpp"

#include <filesystem>

#include "trojka/archive/write_zip.hpp"
#include "trojka/cli/printing.hpp"
#include "trojka/os/input_file.hpp"
#include "trojka/report/class_page.hpp"
#include "trojka/report/class_summary.hpp"
#include "trojka/report/csv.hpp"
#include "trojka/report/feedback.hpp"
#include "trojka/report/json.hpp"
#include "trojka/text/format.hpp"

namespace trojka::cli {
namespace {

namespace fs = std::filesystem;

std::optional<std::string> feedback_zip_of(const GradePaths& paths) {
    const bool is_zip = paths.feedback && text::lower_case(*paths.feedback).ends_with(".zip");
    return is_zip ? paths.feedback : std::nullopt;
}

std::optional<std::string> filled_of(const GradePaths& paths) {
    if (paths.worksheets.empty()) return std::nullopt;
    return paths.worksheets[1];
}

GradePaths without_clashes(GradePaths paths) {
    for (const auto& path : {paths.csv, paths.html, paths.feedback, filled_of(paths)}) {
        if (std::error_code ignored; path && fs::equivalent(*path, paths.download, ignored))
            throw UsageError(*path + " is the class itself; write to another path");
    }
    if (paths.feedback == "-") throw UsageError("--feedback needs a folder or a .zip");
    return paths;
}

std::optional<classroom::Worksheet> worksheet_for(const GradePaths& paths,
                                                  const classroom::Roll& roll) {
    constexpr std::size_t largest = std::size_t{64} << 20;
    if (paths.worksheets.empty()) return std::nullopt;
    const std::string& path = paths.worksheets[0];
    std::string text = os::read_file(path, largest + 1);
    if (text.size() > largest) throw UsageError(path + " is larger than 64 MiB");
    classroom::Worksheet worksheet(std::move(text));
    if (roll.layout != classroom::Layout::moodle)
        throw UsageError(
            "--worksheet needs Moodle's own download, whose names hold the students' ids");
    if (!worksheet.has_any(roll))
        throw UsageError(path + " has none of these students' ids; it may be another assignment's");
    return worksheet;
}

void make_folder(const fs::path& path) {
    std::error_code error;
    fs::create_directories(path, error);
    if (error) throw os::FileError("write", path, error.value());
}

void print_marks(const classroom::Marks& marks, bool as_json, Language language) {
    if (as_json) {
        os::OutputFile output("-");
        report::write_marks_json(output, marks, language);
        return output.commit();
    }
    document::Document document{{report::class_table(marks)}};
    document.add(report::class_footnotes(marks));
    print(document, language);
}

}  // namespace

GradeOutputs::GradeOutputs(GradePaths paths, const classroom::Roll& roll)
    : paths_(without_clashes(std::move(paths))),
      worksheet_(worksheet_for(paths_, roll)),
      csv_(paths_.csv),
      html_(paths_.html),
      feedback_zip_(feedback_zip_of(paths_)),
      filled_(filled_of(paths_)) {
    if (paths_.feedback && !feedback_zip_of(paths_)) make_folder(*paths_.feedback);
}

void GradeOutputs::write(const classroom::Marks& marks, bool as_json, Language language) {
    try_each({[&] {
                  csv_.write([&](portable::Sink& sink) {
                      sink.write(report::marks_csv(marks, language));
                  });
              },
              [&] {
                  html_.write([&](portable::Sink& sink) {
                      report::write_class_page(sink, marks, language);
                  });
              },
              [&] { write_feedback(marks, language); }, [&] { write_worksheet(marks, language); },
              [&] {
                  if (paths_.csv != "-" && paths_.html != "-" && filled_of(paths_) != "-")
                      print_marks(marks, as_json, language);
              }});
}

void GradeOutputs::write_feedback(const classroom::Marks& marks, Language language) {
    feedback_zip_.write([&](portable::Sink& sink) {
        archive::ZipWriter zip;
        report::write_feedback(
            marks, language,
            [&](const std::string& path, const std::string& page) { zip.add(path, page); });
        sink.write(zip.finish());
    });
    if (!paths_.feedback || feedback_zip_of(paths_)) return;
    report::write_feedback(marks, language, [&](const std::string& path, const std::string& page) {
        const fs::path whole = fs::path(*paths_.feedback) / path;
        make_folder(whole.parent_path());
        os::replace_file(whole, page);
    });
}

void GradeOutputs::write_worksheet(const classroom::Marks& marks, Language language) {
    if (!worksheet_) return;
    const classroom::Worksheet::Filled filled = worksheet_->filled(marks);
    filled_.write(filled.text);
    for (const Message& remark : filled.remarks) print_diagnostic(remark.text(language));
}

}  // namespace trojka::cli
