#include "trojka/formats/kattis_keys.hpp"

#include <algorithm>
#include <sstream>

#include "trojka/files/paths.hpp"
#include "trojka/text/regex.hpp"
#include "trojka/text/words.hpp"

namespace trojka::formats {
namespace {

constexpr const char* grader_keys =
    "on_reject grading grader_flags accept_score reject_score range";

void refuse_other_kinds(const Folder& folder, const Yaml& problem) {
    for (const char* key : {"type", "validation"}) {
        for (const std::string& word : problem[key].words()) {
            if (word == "interactive" || word == "multi-pass") refuse_feature(word + " tasks");
            if (word == "submit-answer") refuse_feature("output-only tasks");
            if (!text::is_among(word, "pass-fail scoring default custom score"))
                problem[key].refuse(std::string(key) + " cannot be " + word);
        }
    }
    if (!folder.below("include").empty())
        refuse_feature("tasks that link the student's code with their own, as include/ does");
    if (!folder.below("static_validator").empty()) refuse_feature("static validators");
    if (problem["languages"] && problem["languages"].words() != text::words_of("all"))
        refuse_feature("tasks that allow only some languages");
}

/// DOMjudge's other keys choose a checker or a way to run that is kept on its own server.
void refuse_other_domjudge_keys(const std::string& text) {
    static const text::Regex setting(R"(\s*(?<key>[\w-]+)\s*=\s*["']?\w)");
    std::istringstream lines(text);
    for (std::string line; std::getline(lines, line);) {
        const std::string key = setting.match(line, "key").value_or("name");
        if (!text::is_among(key,
                            "name short-name probid externalid color points timelimit allow_submit "
                            "allow_judge"))
            refuse_feature("the key \"" + key + "\" in domjudge-problem.ini");
    }
}

}  // namespace

void refuse_other_kattis_rules(const Folder& folder, const Yaml& problem, bool is_legacy) {
    refuse_other_kinds(folder, problem);
    problem.refuse_other_keys(
        std::string("problem_format_version type limits validation validator_flags grading scoring "
                    "languages uuid version credits source_url rights_owner embargo_until "
                    "allow_file_writing") +
        (is_legacy ? "" : " constants"));
    problem["limits"].refuse_other_keys(
        "time_limit time_multiplier time_multipliers time_resolution time_safety_margin memory "
        "output code compilation_time compilation_memory validation_time validation_memory "
        "validation_output validation_passes");
    problem["limits"]["time_multipliers"].refuse_other_keys("ac_to_time_limit time_limit_to_tle");
    problem["scoring"].refuse_other_keys("objective show_test_data_groups");
    problem["grading"].refuse_other_keys(
        "objective show_test_data_groups accept_score reject_score range on_reject");
    if (problem["grading"]["objective"]
            .or_else(problem["scoring"]["objective"])
            .choice("max min") == "min")
        refuse_feature("tasks where the lowest score is the best");
    if (is_legacy && !problem["validation"] && !folder.below("output_validator").empty())
        throw UsageError(
            "it has output_validator, but problem.yaml gives no problem_format_version that uses "
            "it");
    if (folder.has("domjudge-problem.ini"))
        refuse_other_domjudge_keys(folder.text("domjudge-problem.ini"));
    const text::Regex near_name(R"((?i)/(test_?data|test_?group)\.ya?ml(\.txt)?$)");
    for (const std::string& path : folder.below("data")) {
        if (near_name.is_in(path) &&
            !text::is_among(files::name_of(path), "testdata.yaml test_group.yaml"))
            throw UsageError(path + " is not read. Name it testdata.yaml or test_group.yaml");
    }
}

bool has_grader_keys(const KattisGroup& group) {
    return std::ranges::any_of(text::words_of(grader_keys),
                               [&](const std::string& key) { return bool(group[key]); }) ||
           std::ranges::any_of(group.children, has_grader_keys);
}

void refuse_other_group_keys(const KattisGroup& group,
                             const std::vector<const KattisGroup*>& scored) {
    const Yaml& own = group.levels.back();
    if (!own["args"].items().empty()) refuse_feature("tests that give the program arguments");
    if (own["static_validation_score"]) refuse_feature("static validators");
    std::string keys =
        "input_validator_flags input_validator_args output_validator_flags output_validator_args "
        "args static_validator_args input_visualizer_args output_visualizer_args full_feedback ";
    if (!group.is_test()) keys += grader_keys;
    // The samples earn nothing, whatever they say.
    if (std::ranges::count(scored, &group) > 0 || (group.path == "sample" && !scored.empty()))
        keys += " max_score score_aggregation require_pass scoring";
    own.refuse_other_keys(keys);
    own["scoring"].refuse_other_keys("score aggregation require_pass");
    std::ignore = own["on_reject"].choice("break continue");
    std::ignore = own["grading"].choice("default custom");
    std::ignore = own["accept_score"].number() + own["reject_score"].number();
    if (group.path.starts_with("secret") && group.children.size() > 1 &&
        group["grading"].text() != "custom" &&
        group.flag_among({"", "ignore_sample"}) == "ignore_sample")
        throw UsageError("data/" + group.path +
                         " has or inherits ignore_sample, which is only for data itself");
    for (const KattisGroup& child : group.children) refuse_other_group_keys(child, scored);
}

}  // namespace trojka::formats
