#include "trojka/cli/grade_outputs.hpp"

#include <filesystem>

#include "trojka/cli/command.hpp"
#include "trojka/cli/phrases.hpp"
#include "trojka/files/zip.hpp"
#include "trojka/os/input_file.hpp"
#include "trojka/report/class_summary.hpp"
#include "trojka/report/html.hpp"
#include "trojka/report/json.hpp"
#include "trojka/report/similar.hpp"
#include "trojka/sandbox/packing.hpp"
#include "trojka/sandbox/sandbox.hpp"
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

std::optional<classroom::Worksheet> worksheet_for(const GradePaths& paths,
                                                  const classroom::Roll& roll) {
    constexpr std::size_t largest = std::size_t{64} << 20;
    if (paths.worksheets.empty()) return std::nullopt;
    const std::string& path = paths.worksheets[0];
    std::string text = os::read_file(path, largest + 1);
    if (text.size() > largest) throw UsageError(phrases::large_worksheet, path);
    classroom::Worksheet worksheet(std::move(text));
    if (roll.layout != classroom::Layout::moodle) throw UsageError(phrases::needs_moodle);
    if (!worksheet.has_any(roll)) throw UsageError(phrases::other_worksheet, path);
    return worksheet;
}

std::string hash_of(const std::string& page) {
    return std::to_string(std::hash<std::string>()(page));
}

/// Removes each page that the last run wrote for a student who is no longer in the class, unless it
/// was changed since. A record has each page's hash, and the class's path under an empty name. One
/// that shares neither that path nor a student with this run is another class's.
void remove_old_pages(const fs::path& folder, const sandbox::Files& record, Language language) {
    sandbox::Files old;
    try {
        old = sandbox::unpack_files(os::read_file(folder / classroom::feedback_record));
    } catch (const std::exception&) {
        return;
    }
    const bool is_same_path = old[""] == record.at("");
    const std::size_t shared =
        std::erase_if(old, [&](const auto& page) { return record.contains(page.first); });
    if (!is_same_path && shared < 2) return;
    for (const auto& [path, hash] : old) {
        const fs::path page = folder / path;
        if (fs::path(path).is_absolute() || path.starts_with("../") || !fs::is_regular_file(page) ||
            hash_of(os::read_file(page)) != hash)
            continue;
        fs::remove(page);
        if (std::error_code not_empty; path.find('/') != std::string::npos)
            fs::remove(page.parent_path(), not_empty);
        print_diagnostic(Message(phrases::removed_page, page.string()), language);
    }
}

void print_marks(const classroom::Gradebook& marks, bool as_json, Language language) {
    if (as_json) {
        os::OutputFile output("-");
        report::write_marks_json(output, marks, language);
        return output.commit();
    }
    document::Document document{{report::class_table(marks)}};
    document.add(report::class_footnotes(marks));
    document.add(report::similar_document(marks));
    print(document, language);
}

}  // namespace

void require_safe_paths(const GradePaths& paths, Paths tasks) {
    if (paths.feedback == "-") throw UsageError(phrases::feedback_path);
    const Paths outputs{paths.csv, paths.html, paths.feedback, filled_of(paths)};
    tasks.emplace_back(paths.download);
    require_separate(std::move(tasks), outputs);
    if (!paths.worksheets.empty())
        require_separate(Paths{paths.worksheets[0]}, {paths.csv, paths.html, paths.feedback});
    // An earlier run's pages hold other students' sources.
    for (const std::optional<std::string>& output : outputs) {
        if (output) sandbox::hide(*output);
    }
}

GradeOutputs::GradeOutputs(GradePaths paths, const classroom::Roll& roll)
    : paths_(std::move(paths)),
      worksheet_(worksheet_for(paths_, roll)),
      csv_(paths_.csv),
      html_(paths_.html),
      feedback_zip_(feedback_zip_of(paths_)),
      filled_(filled_of(paths_)) {
    if (paths_.feedback && !feedback_zip_of(paths_)) make_folder(*paths_.feedback);
}

void GradeOutputs::write(const classroom::Gradebook& marks, bool as_json, Language language) {
    try_each({[&] {
                  csv_.write([&](portable::Sink& sink) {
                      sink.write(report::marks_csv(marks, language));
                  });
              },
              [&] {
                  html_.write([&](portable::Sink& sink) {
                      classroom::Gradebook shown = marks;
                      // Whatever is in the folder of feedback may reach the students.
                      if (is_inside(paths_.html, paths_.feedback)) shown.similar.clear();
                      report::write_class_page(sink, shown, language);
                  });
              },
              [&] { write_feedback(marks, language); }, [&] { write_worksheet(marks, language); },
              [&] {
                  if (paths_.csv != "-" && paths_.html != "-" && filled_of(paths_) != "-")
                      print_marks(marks, as_json, language);
              }});
}

void GradeOutputs::write_feedback(const classroom::Gradebook& marks, Language language) {
    feedback_zip_.write([&](portable::Sink& sink) {
        files::ZipWriter zip;
        report::write_feedback(
            marks, language,
            [&](const std::string& path, const std::string& page) { zip.add(path, page); });
        sink.write(zip.finish());
    });
    if (!paths_.feedback || feedback_zip_of(paths_)) return;
    const fs::path folder = *paths_.feedback;
    sandbox::Files record{{"", fs::weakly_canonical(paths_.download)}};
    report::write_feedback(marks, language, [&](const std::string& path, const std::string& page) {
        make_folder((folder / path).parent_path());
        os::replace_file(folder / path, page);
        record[path] = hash_of(page);
    });
    remove_old_pages(folder, record, language);
    os::replace_file(folder / classroom::feedback_record, sandbox::pack_files(record));
}

void GradeOutputs::write_worksheet(const classroom::Gradebook& marks, Language language) {
    if (!worksheet_) return;
    const classroom::Worksheet::Filled filled = worksheet_->filled(marks, paths_.overwrites);
    filled_.write(filled.text);
    for (const Message& remark : filled.remarks) print_diagnostic(remark, language);
}

}  // namespace trojka::cli
