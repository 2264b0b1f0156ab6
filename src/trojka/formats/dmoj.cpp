// Reads a DMOJ package. A batch becomes a subtask, and so does each run of cases outside batches.
#include <algorithm>
#include <array>
#include <cmath>

#include "trojka/formats/dmoj_checkers.hpp"
#include "trojka/formats/phrases.hpp"
#include "trojka/formats/zip.hpp"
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
    " archive test_cases pretest_test_cases symlinks hints validator tests targets meta";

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
            if (key.ends_with('+')) refuse_feature("DMOJ's evaluated keys, such as " + key);
            if (key == "interactive") refuse_feature("interactive tasks");
            if (key == "signature_grader")
                refuse_feature(
                    "DMOJ's signature_grader, which links the student's code with the task's own");
            if (key == "generator") refuse_feature("tests that exist only as a generator");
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
            if (member["batched"]) member.refuse("a batch cannot hold a batch");
            item.cases.push_back({scope.with(member)});
        }
        if ((count += item.cases.size()) > most_files / 2)
            throw UsageError("it has more than 100,000 tests");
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
std::vector<Item> matched_items(const Scope& top, const Yaml& formats, const Folder& archive) {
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
            if (!place.empty())
                throw UsageError(text::some_of({place, path}).text() + " are the same case");
            place = path;
        }
    }
    const std::vector<Yaml> points = formats["case_points"].items();
    if (!points.empty() && points.size() < groups.size())
        formats["case_points"].refuse("case_points is shorter than the list of cases");
    std::vector<Item> items;
    for (auto& [id, cases] : groups) {
        Item item{{}, is_batch[id]};
        for (auto& [number, found] : cases) {
            if (found.input.empty() || found.answer.empty())
                throw UsageError(found.input + found.answer + " has no partner in the archive");
            if (!points.empty()) found.points = points[items.size()].number();
            item.cases.push_back(found);
        }
        items.push_back(std::move(item));
    }
    return items;
}

class DmojSubtasks {
public:
    explicit DmojSubtasks(Package& package) : package_(package), checkers_(package) {}

    void add(const Item& item) {
        std::vector<task::Test> tests;
        for (const Case& one : item.cases) tests.push_back(test_of(one, item.number));
        if (tests.empty()) throw UsageError("a batch has no cases");
        const double points = std::ranges::max(item.cases, {}, &Case::points).points;
        if (points > 0 && std::ranges::min(item.cases, {}, &Case::points).points == 0)
            refuse_feature("a batch in which only some cases have points");
        if (!item.is_batch && last_was_loose_ &&
            (points == 0) == (package_.facts.subtasks.back().points == 0)) {
            package_.facts.subtasks.back().points += points;
            package_.suite.subtasks.back().push_back(tests[0]);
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
                dependency.refuse("a batch can depend only on earlier ones");
            if (points == 0) refuse_feature("a batch of no points that has dependencies");
            subtask.needs.push_back(batches_[static_cast<std::size_t>(number) - 1]);
        }
        package_.add_subtask(std::move(subtask), std::move(tests));
        if (item.is_batch) batches_.push_back(package_.facts.subtasks.size());
        // A failed case of no points skips everything after it. Each gate needs the one before.
        if (points == 0) gates_ = {package_.facts.subtasks.size()};
    }

private:
    task::Test test_of(const Case& one, std::size_t batch) {
        if (std::isnan(one.points)) one.scope["points"].refuse("points needs a number");
        const bool is_binary = one.scope["binary_data"].is_true();
        task::Test test = package_.stored_test(std::to_string(++count_), one.input, one.answer);
        test.identity.clear();
        test.points = one.points;
        if (!is_binary) {
            for (task::Text* const text : {&test.input, &test.answer})
                *text = changed(*text, [](std::string bytes) {
                    return text::with_last_line_ended(text::with_unix_lines(std::move(bytes)));
                });
        }
        const Yaml checker = one.scope["checker"];
        test.scores_failed_runs = DmojCheckers::name_of(checker) == "linecount";
        if (test.scores_failed_runs && one.scope["unbuffered"].is_true())
            refuse_feature(
                "DMOJ's unbuffered with linecount, which scores a crashed program's lines");
        test.check = limited(checkers_.make(checker, {one.points, batch, is_binary}),
                             one.scope["output_limit_length"].number(24 << 20));
        return test;
    }

    /// A task has one output limit, in whole MiB, and a case may have a lower one.
    task::Checker limited(task::Checker check, double bytes) {
        std::uint64_t& mib = package_.facts.output_mib;
        mib = std::max(mib, whole_mib(std::ceil(std::max(bytes, 1.0) / (1 << 20))));
        return [check = std::move(check), bytes](
                   const std::string& input, const std::string& output, const task::Text& answer) {
            if (static_cast<double>(output.size()) <= bytes) return check(input, output, answer);
            return task::Ruling{
                portable::wrong(Message(phrases::too_long, task::points_text(bytes)))};
        };
    }

    Package& package_;
    DmojCheckers checkers_;
    std::size_t count_ = 0;
    bool last_was_loose_ = false;
    std::vector<std::size_t> batches_;
    std::vector<std::size_t> gates_;
};

/// Whether a trial ends as a test.yml of DMOJ's own test suite expects.
bool meets(const task::Trial& trial, const Yaml& expected) {
    // These are DMOJ's codes for each outcome, in order. A crash has two.
    constexpr std::array codes{"AC", "AC", "WA", "TLE", "MLE", "OLE", "RTE IR", "SC"};
    const auto allows = [](const Yaml& list, const std::string& code) {
        return std::ranges::any_of(list.words(), [&](const std::string& word) {
            return std::ranges::count(text::words_of(code), word) > 0;
        });
    };
    if (trial.marks.empty())
        return allows(expected["expect"],
                      trial.ending == task::Trial::Ending::compile_error ? "CE" : "IE");
    const std::vector<Yaml> cases =
        expected["cases"].is_list() ? expected["cases"].items() : std::vector<Yaml>();
    std::size_t count = 0;
    for (const auto& marks : trial.marks) {
        for (const task::Mark& mark : marks) {
            Yaml wanted =
                expected["cases"].is_map() ? expected["cases"][std::to_string(count + 1)] : Yaml();
            if (count++ < cases.size()) wanted = cases[count - 1];
            wanted = wanted.or_else(expected["expect"]);
            const std::string code = codes.at(static_cast<std::size_t>(mark.outcome));
            if (wanted ? !allows(wanted, code) : code != "AC") return false;
        }
    }
    return count > 1 || !expected["score"] ||
           task::rounded(trial.points.total) == expected["score"].number();
}

void add_dmoj_solutions(Package& package) {
    for (const std::string& folder : package.folder.inside("tests")) {
        const Yaml expected(package.folder, folder + "/test.yml");
        if (!expected || !expected["source"] || expected["source"].is_list()) continue;
        const std::string declared = expected["cases"] || !expected["expect"]
                                         ? "a verdict for each case"
                                         : text::list_names(expected["expect"].words());
        task::Example& example = package.add_example(
            folder + "/" + expected["source"].text(), declared,
            [expected](const task::Trial& trial) { return meets(trial, expected); });
        if (expected["language"].text() == "PY2" || expected["language"].text() == "PYPY")
            example.source = {};
        example.seconds = std::clamp(expected["time"].number(1), 0.001, 3600.0);
        example.memory_mib = whole_mib(expected["memory"].number(262'144) / 1024);
    }
}

/// This is how a DMOJ task lets programs open files.
task::FileNames linked_files(const Yaml& symlinks) {
    task::FileNames files;
    for (const auto& [name, target] : symlinks.entries()) {
        if (target.text() != "/dev/stdin" && target.text() != "/dev/stdout")
            refuse_feature("DMOJ's symlinks, except to the standard streams");
        (target.text() == "/dev/stdin" ? files.input : files.output) = name;
        files.streams_too = true;
    }
    return files;
}

}  // namespace

void read_dmoj(Package& package) {
    const Yaml settings(package.folder, "init.yml");
    const Scope top = Scope().with(settings, top_keys);
    for (const Yaml& hint : settings["hints"].items()) {
        // The other hints forbid parts of Java's library.
        if (!text::is_among(hint.text(), "unicode nobuf"))
            refuse_feature("DMOJ's hint " + hint.text());
    }
    const Folder archive =
        settings["archive"] ? open_zip(package.folder, settings["archive"].text()) : Folder();
    const Yaml cases = settings["test_cases"];
    if (!cases.is_list() && !settings["archive"])
        settings.refuse("it needs a list of test_cases, or an archive");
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
    DmojSubtasks subtasks(package);
    for (const Item& item : items) subtasks.add(item);
    package.facts.macro = "ONLINE_JUDGE";
    package.facts.files = linked_files(settings["symlinks"]);
    add_dmoj_solutions(package);
}

}  // namespace trojka::formats
