#include "trojka/formats/writer.hpp"

#include <algorithm>
#include <array>
#include <charconv>
#include <cmath>

#include "trojka/files/zip.hpp"
#include "trojka/formats/programs.hpp"
#include "trojka/portable/escape.hpp"
#include "trojka/text/format.hpp"
#include "trojka/text/regex.hpp"
#include "trojka/text/utf8.hpp"

namespace trojka::formats {

std::string zip_of(const Entries& entries, const std::string& prefix) {
    files::ZipWriter zip;
    for (const auto& [name, entry] : entries) {
        const Entry& file = entry.kind == Entry::Kind::link ? entries.at(entry.contents) : entry;
        zip.add(prefix + name, file.contents, file.kind == Entry::Kind::executable);
    }
    return zip.finish();
}

std::string yaml_text(std::string_view text) {
    std::string quoted = "\"";
    for (const char byte : text::valid_utf8(text)) {
        const auto code = static_cast<unsigned char>(byte);
        if (byte == '"' || byte == '\\') quoted += '\\';
        quoted += code < ' ' || code == 0x7f ? portable::escaped_byte(code) : std::string(1, byte);
    }
    return quoted + "\"";
}

std::string plain_number(double value) {
    std::array<char, 400> digits{};
    return {digits.data(), std::to_chars(digits.data(), digits.data() + digits.size(), value,
                                         std::chars_format::fixed)
                               .ptr};
}

Message points_message(double points) { return text::number(plain_number(task::rounded(points))); }

std::string plain_name(std::string name) {
    constexpr std::size_t longest = 100;
    name.erase(0, name.size() - std::min(name.size(), longest));
    for (char& byte : name) {
        const bool is_a_sign = byte == '.' || byte == '-' || byte == '+';
        if (std::isalnum(static_cast<unsigned char>(byte)) == 0 && !is_a_sign) byte = '_';
    }
    return name.empty() || std::isalnum(name[0]) == 0 ? "x" + name : name;
}

std::string padded(std::size_t number, std::size_t last) {
    const std::string digits = std::to_string(number);
    return std::string(std::max(std::to_string(last).size(), digits.size()) - digits.size(), '0') +
           digits;
}

std::vector<std::string> stems_of(const Tests& tests) {
    std::vector<std::string> stems;
    bool are_in_order = true;
    for (const task::Test* const test : tests) {
        std::string stem = plain_name(test->name);
        std::ranges::replace_if(
            stem, [](char sign) { return sign == '.' || sign == '+'; }, '_');
        are_in_order = are_in_order && (stems.empty() || stems.back() + "." < stem + ".");
        stems.push_back(stem);
    }
    for (std::size_t at = 0; at < stems.size() && !are_in_order; ++at)
        stems[at].insert(0, padded(at + 1, stems.size()) + "-");
    return stems;
}

void add_below(Entries& entries, const std::string& folder, const Entries& files) {
    for (const auto& [path, file] : files) entries[folder + path] = file;
}

void add_programs(Entries& entries, const judge::RunnableTask& task) {
    add_below(entries, "", solution_of(task));
    const std::vector<Entries> validators = validators_of(task, false);
    for (std::size_t number = 0; const Entries& files : validators) {
        const std::filesystem::path name = files.begin()->first;
        if (validators.size() == 1 && files.size() == 1) {
            entries["validator" + name.extension().string()] = files.begin()->second;
        } else {
            add_below(entries, "validators/" + std::to_string(++number) + "/", files);
        }
    }
    for (const Submission& submission : submissions_of(task))
        add_below(entries, "submissions/", submission.files);
}

bool has_own_output_limit(const task::Task& task, const task::Test& test) {
    return test.most_output_bytes < static_cast<double>(task.facts.output_mib << 20U);
}

void do_without_rounding(Export& package, const task::Task& task,
                         const std::vector<Batch>& batches) {
    if (!task.decimals || *task.decimals >= 6) return;
    const auto is_round = [scale = std::pow(10, *task.decimals)](const Batch& batch) {
        return task::rounded(batch.points * scale) == std::round(batch.points * scale);
    };
    if (!gives_parts(task) && std::ranges::all_of(batches, is_round)) return;
    // A mark shows two decimals.
    if (*task.decimals < 2) cannot_express(phrases::rounded_total, points_message(*task.decimals));
    package.steps.emplace_back(phrases::step_no_rounding, points_message(*task.decimals));
}

void warn_of_differences(Export& package, const task::Task& task, const std::string& macro) {
    for (const task::Assumption& assumption : task.facts.assumed)
        package.steps.emplace_back(phrases::step_assumed, assumption.message);
    const std::string& own = task.facts.macro;
    const auto mentions_it = [&](const task::Example& example) {
        return example.can_run && task.folder.text(example.path).find(own) != std::string::npos;
    };
    if (!own.empty() && own != macro && std::ranges::any_of(task.examples, mentions_it))
        package.steps.emplace_back(phrases::step_macro, own);
}

bool hides_its_messages(const task::Task& task) {
    static const text::Regex switched_off(R"((?i)\bfeedback["']?\s*:\s*(false|no|off)\b)");
    return task.facts.format == "dmoj" && switched_off.is_in(task.folder.text("init.yml"));
}

void warn_of_messages(Export& package, const Request& request) {
    const auto has_a_checker = [](const task::Test* test) {
        return ruling_program(*test->comparison) != nullptr ||
               std::holds_alternative<task::BuiltInChecker>(*test->comparison);
    };
    if (!request.quiet_checker && std::ranges::any_of(request.task.all_tests(), has_a_checker))
        package.steps.emplace_back(phrases::step_messages);
}

void ask_for_a_plain_name(Export& package, const Request& request) {
    constexpr std::size_t longest = 20;
    const std::string& name = request.folder_name;
    if (name.size() > longest ||
        name.find_first_not_of("abcdefghijklmnopqrstuvwxyz0123456789") != std::string::npos)
        package.steps.emplace_back(phrases::step_rename);
}

}  // namespace trojka::formats
