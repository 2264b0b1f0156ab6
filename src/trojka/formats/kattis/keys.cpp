#include <algorithm>
#include <sstream>

#include "trojka/files/paths.hpp"
#include "trojka/formats/kattis/group.hpp"
#include "trojka/formats/phrases.hpp"
#include "trojka/text/regex.hpp"
#include "trojka/text/words.hpp"

namespace trojka::formats {
namespace {

constexpr const char* grader_keys =
    "on_reject grading grader_flags accept_score reject_score range";

void refuse_other_kinds(const files::Tree& folder, const Yaml& problem) {
    for (const char* key : {"type", "validation"}) {
        for (const std::string& word : problem[key].words()) {
            if (word == "multi-pass") refuse_feature(phrases::multi_pass);
            if (word == "submit-answer") refuse_feature(phrases::output_only);
            if (!text::is_among(word, "pass-fail scoring default custom score interactive"))
                problem[key].refuse(phrases::cannot_be, key, word);
        }
    }
    if (!folder.below("static_validator").empty()) refuse_feature(phrases::static_validators);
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
            refuse_feature(phrases::domjudge_key, key);
    }
}

}  // namespace

void refuse_other_kattis_rules(const files::Tree& folder, const Yaml& problem, bool is_legacy) {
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
        refuse_feature(phrases::lowest_is_best);
    if (is_legacy && !problem["validation"] && !folder.below("output_validator").empty())
        throw UsageError(phrases::unused_validator);
    if (folder.has("domjudge-problem.ini"))
        refuse_other_domjudge_keys(folder.text("domjudge-problem.ini"));
    const text::Regex near_name(R"((?i)/(test_?data|test_?group)\.ya?ml(\.txt)?$)");
    for (const std::string& path : folder.below("data")) {
        if (near_name.is_in(path) &&
            !text::is_among(files::name_of(path), "testdata.yaml test_group.yaml"))
            throw UsageError(phrases::misnamed_group, path);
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
    if (!own["args"].items().empty()) refuse_feature(phrases::test_arguments);
    if (own["static_validation_score"]) refuse_feature(phrases::static_validators);
    std::string keys =
        "input_validator_flags input_validator_args output_validator_flags output_validator_args "
        "args static_validator_args input_visualizer_args output_visualizer_args full_feedback ";
    if (!group.is_test()) keys += grader_keys;
    // The samples earn nothing, whatever they say.
    if (std::ranges::count(scored, &group) > 0 || (group.path == "sample" && !scored.empty()))
        keys += " max_score score_aggregation require_pass scoring";
    own.refuse_other_keys(keys);
    own["scoring"].refuse_other_keys("score aggregation require_pass");
    const task::Grading grading = group.grading();
    if (group.path.starts_with("secret") && group.children.size() > 1 && !grading.uses_the_scorer &&
        std::ranges::count(grading.flags, "ignore_sample") > 0)
        throw UsageError(phrases::inner_ignore_sample, group.path);
    for (const KattisGroup& child : group.children) refuse_other_group_keys(child, scored);
}

}  // namespace trojka::formats
