// Reads a DMOJ package. A batch becomes a subtask, and so does each run of cases outside batches.
#include <algorithm>
#include <array>
#include <cmath>

#include "trojka/formats/dmoj/checkers.hpp"
#include "trojka/formats/phrases.hpp"
#include "trojka/text/format.hpp"
#include "trojka/text/regex.hpp"
#include "trojka/text/words.hpp"

namespace trojka::formats {
namespace {

// These are the keys that the judge's problem.py, its standard grader and its commands read, and
// those that the site's editor writes. A key that is listed and not used below changes no score.
constexpr const char* case_keys =
    "in out points checker binary_data output_limit_length output_prefix_length unbuffered "
    "wall_time_factor short_circuit generator_args generator_in is_pretest";
constexpr const char* batch_keys = " batched dependencies";
constexpr const char* top_keys =
    " archive test_cases pretest_test_cases symlinks hints validator tests targets meta "
    "interactive signature_grader";

/// A key that a case lacks is taken from its batch, and then from the top of the file.
struct Scope {
    std::vector<Yaml> levels;

    Yaml operator[](const std::string& key) const {
        Yaml value;
        for (const Yaml& level : levels) {
            if (level[key].is_written()) value = level[key];
        }
        return value;
    }

    [[nodiscard]] Scope with(const Yaml& level, const std::string& more_keys = "") const {
        for (const auto& [key, value] : level.entries()) {
            if (key.ends_with('+')) refuse_feature(phrases::evaluated_keys, key);
            if (key == "custom_judge") refuse_feature(phrases::custom_judge);
            if (key == "generator") refuse_feature(phrases::dmoj_generator);
        }
        level.refuse_other_keys(case_keys + more_keys);
        Scope inner = *this;
        inner.levels.push_back(level);
        return inner;
    }
};

struct Case {
    Scope scope;
    std::string input = scope["in"].text();
    std::string answer = scope["out"].text();
    double points =
        scope["points"].is_written() && !scope["points"] ? NAN : scope["points"].number(1);
};

/// A batch, or one case that is in none.
struct Item {
    std::vector<Case> cases;
    bool is_batch = false;
    std::vector<Yaml> dependencies{};
    /// The number that a checker is told, which is 0 outside a batch.
    std::size_t number = 0;
};

std::vector<Item> listed_items(const Scope& top, const Yaml& list) {
    std::vector<Item> items;
    std::size_t count = 0;
    for (const Yaml& entry : list.items()) {
        const Scope scope = top.with(entry, batch_keys);
        Item& item = items.emplace_back(
            Item{{}, entry["batched"].is_written(), scope["dependencies"].items()});
        if (!item.is_batch) item.cases.push_back({scope});
        for (const Yaml& member : entry["batched"].items()) {
            if (member["batched"]) member.refuse(phrases::nested_batch);
            item.cases.push_back({scope.with(member)});
        }
        if ((count += item.cases.size()) > files::most_files / 2)
            throw UsageError(phrases::many_tests);
    }
    return items;
}

/// The number or the name of a batch or a case. A name sorts before any number.
using Id = std::pair<std::optional<double>, std::string>;

Id id_of(const std::string& text) {
    const bool is_number = text.find_first_not_of("0123456789") == std::string::npos;
    return is_number ? Id(text::number_in(text), "") : Id({}, text);
}

text::Regex name_pattern(const Yaml& formats, const std::string& side) {
    const std::string usual = R"(^(?=.*?\.)" + side + "|" + side +
                              R"().*?(?:(?:^|\W)(?P<batch>\d+)[^\d\s]+)?(?P<case>\d+)[^\d\s]*$)";
    return text::Regex("(?i)" + formats[side + "put_format"].text(usual));
}

/// Finds the cases by the names of the archive's files.
std::vector<Item> matched_items(const Scope& top, const Yaml& formats, const files::Tree& archive) {
    formats.refuse_other_keys("input_format output_format case_points");
    std::map<Id, std::map<Id, Case>> groups;
    std::map<Id, bool> is_batch;
    for (const auto& [side, file] : {std::pair{"in", &Case::input}, {"out", &Case::answer}}) {
        const text::Regex pattern = name_pattern(formats, side);
        for (const std::string& path : archive.below("")) {
            const std::optional<std::string> number = pattern.match(path, "case");
            if (!number) continue;
            const std::string batch = pattern.match(path, "batch").value_or("");
            const Id group = id_of(batch.empty() ? *number : batch);
            is_batch[group] |= !batch.empty();
            std::string& place =
                groups[group].try_emplace(id_of(*number), Case{top}).first->second.*file;
            if (!place.empty()) throw UsageError(phrases::same_case, text::some_of({place, path}));
            place = path;
        }
    }
    const std::vector<Yaml> points = formats["case_points"].items();
    if (!points.empty() && points.size() < groups.size())
        formats["case_points"].refuse(phrases::short_case_points);
    std::vector<Item> items;
    for (auto& [id, cases] : groups) {
        Item item{{}, is_batch[id]};
        for (auto& [number, found] : cases) {
            if (found.input.empty() || (found.answer.empty() && !top["interactive"]))
                throw UsageError(phrases::unpaired_in_archive, found.input, found.answer);
            if (!points.empty()) found.points = points[items.size()].number();
            item.cases.push_back(found);
        }
        items.push_back(std::move(item));
    }
    return items;
}

class DmojSubtasks {
public:
    explicit DmojSubtasks(Package& package) : package_(package) {}

    void add(const Item& item) {
        std::vector<task::Test> tests;
        for (const Case& one : item.cases) tests.push_back(test_of(one, item.number));
        if (tests.empty()) throw UsageError(phrases::empty_batch);
        const double points = std::ranges::max(item.cases, {}, &Case::points).points;
        if (points > 0 && std::ranges::min(item.cases, {}, &Case::points).points == 0)
            refuse_feature(phrases::mixed_batch);
        if (!item.is_batch && last_was_loose_ &&
            (points == 0) == (package_.subtasks.back().points == 0)) {
            package_.subtasks.back().points += points;
            package_.subtasks.back().tests.push_back(tests[0]);
            return;
        }
        last_was_loose_ = !item.is_batch;
        task::Subtask subtask{points,
                              {},
                              item.is_batch ? task::Scoring::lowest_test : task::Scoring::each_test,
                              gates_};
        for (const Yaml& dependency : item.is_batch ? item.dependencies : std::vector<Yaml>()) {
            const double number = dependency.number();
            if (number < 1 || number > static_cast<double>(batches_.size()))
                dependency.refuse(phrases::later_batch);
            if (points == 0) refuse_feature(phrases::dependent_gate);
            subtask.needs.push_back(batches_[static_cast<std::size_t>(number) - 1]);
        }
        package_.add_subtask(std::move(subtask), std::move(tests));
        if (item.is_batch) batches_.push_back(package_.subtasks.size());
        // A failed case of no points skips everything after it. Each gate needs the one before.
        if (points == 0) gates_ = {package_.subtasks.size()};
    }

private:
    task::Test test_of(const Case& one, std::size_t batch) {
        if (std::isnan(one.points)) one.scope["points"].refuse(phrases::points_need_number);
        const bool is_binary = one.scope["binary_data"].is_true();
        task::Test test = package_.stored_test(std::to_string(++count_), one.input, one.answer);
        test.identity.clear();
        test.points = one.points;
        if (!is_binary) test.input.lines = test.answer.lines = task::Text::Lines::unix_and_ended;
        if (const Yaml interactive = one.scope["interactive"]; interactive.is_written()) {
            // No checker runs after an interactor, and the judge does not limit the dialogue.
            test.comparison = shared(dmoj_interactor(package_, interactive, one.points));
            return test;
        }
        test.comparison =
            shared(dmoj_comparison(package_, one.scope["checker"], {one.points, batch, is_binary}));
        if (std::holds_alternative<task::LineCount>(*test.comparison) &&
            one.scope["unbuffered"].is_true())
            refuse_feature(phrases::unbuffered_linecount);
        // A task has one output limit, in whole MiB, and a case may have a lower one.
        test.most_output_bytes = one.scope["output_limit_length"].number(24 << 20);
        std::uint64_t& mib = package_.facts.output_mib;
        mib =
            std::max(mib, whole_mib(std::ceil(std::max(test.most_output_bytes, 1.0) / (1 << 20))));
        return test;
    }

    Package& package_;
    std::size_t count_ = 0;
    bool last_was_loose_ = false;
    std::vector<std::size_t> batches_;
    std::vector<std::size_t> gates_;
};

task::Outcomes outcomes_in(const Yaml& codes) {
    // These are DMOJ's codes for each outcome, in order. A crash has two.
    constexpr std::array in_order{"AC", "AC", "WA", "TLE", "MLE", "OLE", "RTE IR", "SC"};
    task::Outcomes outcomes;
    for (const std::string& code : codes ? codes.words() : std::vector<std::string>{"AC"}) {
        for (std::size_t index = 0; index < in_order.size(); ++index) {
            if (text::is_among(code, in_order.at(index)))
                outcomes.insert(static_cast<task::TestOutcome>(index));
        }
    }
    return outcomes;
}

/// Reads a test.yml of DMOJ's own test suite.
task::DeclaredOutcomes declaration_in(const Yaml& expected) {
    const std::vector<std::string> codes = expected["expect"].words();
    task::DeclaredOutcomes declared{.permitted = outcomes_in(expected["expect"]),
                                    .may_not_compile = std::ranges::count(codes, "CE") > 0,
                                    .may_break_the_checker = std::ranges::count(codes, "IE") > 0};
    const auto add = [&](double place, const Yaml& wanted) {
        const auto number =
            static_cast<std::size_t>(std::clamp(place, 0.0, double{files::most_files}));
        if (wanted) declared.ranges.push_back({number, number, outcomes_in(wanted)});
    };
    if (const Yaml cases = expected["cases"]; cases.is_map()) {
        for (const auto& [key, wanted] : cases.entries())
            add(text::number_in(key).value_or(0), wanted);
    } else {
        for (double place = 0; const Yaml& wanted : cases.items()) add(++place, wanted);
    }
    if (const Yaml score = expected["score"]; score.is_plain())
        declared.points = text::number_in(score.text());
    return declared;
}

void add_dmoj_solutions(Package& package) {
    for (const std::string& folder : package.folder.inside("tests")) {
        const Yaml expected(package.folder, folder + "/test.yml");
        if (!expected || !expected["source"] || expected["source"].is_list()) continue;
        const std::string declared = expected["cases"] || !expected["expect"]
                                         ? "a verdict for each case"
                                         : text::list_names(expected["expect"].words());
        task::Example& example = package.add_example(folder + "/" + expected["source"].text(),
                                                     declared, declaration_in(expected));
        if (expected["language"].text() == "PY2" || expected["language"].text() == "PYPY")
            example.can_run = false;
        example.seconds = std::clamp(expected["time"].number(1), 0.001, 3600.0);
        example.memory_mib = whole_mib(expected["memory"].number(262'144) / 1024);
    }
}

/// This is how a DMOJ task lets programs open files.
task::FileNames linked_files(const Yaml& symlinks) {
    task::FileNames files;
    for (const auto& [name, target] : symlinks.entries()) {
        if (target.text() != "/dev/stdin" && target.text() != "/dev/stdout")
            refuse_feature(phrases::dmoj_symlinks);
        (target.text() == "/dev/stdin" ? files.input : files.output) = name;
        files.streams_too = true;
    }
    return files;
}

/// The judge compiles the one entry in the student's language, which may be C or C++.
task::Grader signature_grader(const Yaml& settings) {
    settings.refuse_other_keys("entry header allow_main");
    for (const char* key : {"entry", "header"}) {
        if (!settings[key]) settings.refuse(phrases::needs_key, "signature_grader", key);
    }
    const std::filesystem::path entry = settings["entry"].text();
    task::Grader grader{.rules = task::Grader::Rules::dmoj};
    grader.module = "submission";
    grader.header = settings["header"].text();
    grader.allows_main = settings["allow_main"].is_true();
    for (const auto& [toolchain, name] : {std::pair{&languages::cpp_toolchain(), "grader.cpp"},
                                          {&languages::c_toolchain(), "grader.c"}}) {
        task::Grader::Build& build = grader.by_language[toolchain->name];
        build.entry = name;
        build.files[name] = entry.lexically_normal();
        build.files[grader.header] = grader.header;
        if (entry.extension() != ".c") break;
    }
    return grader;
}

}  // namespace

void read_dmoj(Package& package) {
    const Yaml settings(package.folder, "init.yml");
    const Scope top = Scope().with(settings, top_keys);
    for (const Yaml& hint : settings["hints"].items()) {
        // The other hints forbid parts of Java's library.
        if (!text::is_among(hint.text(), "unicode nobuf"))
            refuse_feature(phrases::dmoj_hint, hint.text());
    }
    const files::Tree archive = settings["archive"]
                                    ? files::open_zip(package.folder, settings["archive"].text())
                                    : files::Tree();
    const Yaml cases = settings["test_cases"];
    if (!cases.is_list() && !settings["archive"]) settings.refuse(phrases::needs_cases);
    std::vector<Item> items = listed_items(top, settings["pretest_test_cases"]);
    for (Item& pretest : items) {
        // The judge takes a pretest's points away, but not those of the cases in a batch.
        if (!pretest.is_batch) pretest.cases[0].points = 0;
    }
    std::vector<Item> tests =
        cases.is_list() ? listed_items(top, cases) : matched_items(top, cases, archive);
    // The judge numbers the pretests' batches last, though it runs them first.
    std::size_t batches = 0;
    for (std::vector<Item>* const list : {&tests, &items}) {
        for (Item& item : *list) item.number = item.is_batch ? ++batches : 0;
    }
    std::ranges::move(tests, std::back_inserter(items));
    package.folder.files.insert(archive.files.begin(), archive.files.end());

    std::vector<std::string> paths;
    for (const Item& item : items) {
        for (const Case& one : item.cases) paths.insert(paths.end(), {one.input, one.answer});
    }
    std::erase(paths, "");
    require_tests(package.folder, paths);
    if (const Yaml grader = settings["signature_grader"]; grader.is_written()) {
        if (settings["interactive"].is_written())
            grader.refuse(phrases::not_both, "signature_grader", "interactive");
        package.grader = signature_grader(grader);
    }
    DmojSubtasks subtasks(package);
    for (const Item& item : items) subtasks.add(item);
    package.facts.macro = "ONLINE_JUDGE";
    package.facts.files = linked_files(settings["symlinks"]);
    add_dmoj_solutions(package);
}

}  // namespace trojka::formats
