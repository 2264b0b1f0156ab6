#include "trojka/formats/bare/test_names.hpp"

#include <algorithm>
#include <filesystem>
#include <map>
#include <set>

#include "trojka/files/paths.hpp"
#include "trojka/formats/phrases.hpp"
#include "trojka/formats/yaml.hpp"
#include "trojka/text/regex.hpp"
#include "trojka/text/utf8.hpp"
#include "trojka/text/words.hpp"

namespace trojka::formats {
namespace {

using Groups = std::vector<std::vector<std::size_t>>;
using Words = std::set<std::string>;

// These words are folded, so they have no accents and no final sigma.
constexpr const char* sample_words =
    "dummy sample samples example examples παραδειγμα παραδειγματα";
constexpr const char* plain_words =
    "test tests case cases testcase testcases data testdata file files tc txt task problem δοκιμη "
    "δοκιμεσ τεστ";
constexpr const char* group_words =
    "sub subtask st group grp batch set secret hidden public private pretests official main final "
    "extra manual generated small medium large big tiny huge easy hard random edge corner basic "
    "simple max min μικρα μεσαια μεγαλα ευκολα δυσκολα";

/// Leaves out numbers and single letters.
Words words_in(const std::string& name) {
    static const text::Regex not_a_word(
        R"([^a-z\x80-\xff]+|(?<![a-z\x80-\xff])[a-z](?![a-z\x80-\xff]))");
    static const text::Regex camel_case("(?<=[a-z])(?=[A-Z])");
    const std::vector<std::string> words =
        text::words_of(not_a_word.replaced(text::folded(camel_case.replaced(name, " ")), " "));
    return {words.begin(), words.end()};
}

bool is_sample_word(const std::string& word) { return text::is_among(word, sample_words); }

/// Whether the name could belong to any task's tests. A lone letter could be a task's name.
bool is_generic(const std::string& name) {
    return (name.size() > 1 || std::isalpha(static_cast<unsigned char>(name[0])) == 0) &&
           std::ranges::all_of(words_in(name), [](const std::string& word) {
               return text::is_among(word, plain_words) || text::is_among(word, group_words) ||
                      is_sample_word(word);
           });
}

std::string stem_of(const Pair& pair) {
    static const text::Regex stem(
        R"((?i)(?P<stem>[^\d.][^.]*?)(\.dummy)?([._-]?\d+[a-z]?(-\d+)?\.in$|\.in\.?(\d|$)))");
    return stem.match(files::name_of(pair.input), "stem").value_or("");
}

/// Gathers the pairs by the key that each has. Keys show groups only if there are two or more, and
/// if some pairs share one.
Groups groups_by(const std::vector<Pair>& pairs, std::string (*key_of)(const std::string& name)) {
    Groups groups;
    std::map<std::string, std::size_t> places;
    for (std::size_t index = 0; index < pairs.size(); ++index) {
        const auto [place, is_new] = places.emplace(key_of(pairs[index].name), groups.size());
        if (is_new) groups.emplace_back();
        groups[place->second].push_back(index);
    }
    return groups.size() < 2 || groups.size() == pairs.size() ? Groups() : groups;
}

/// Cuts what numbers a test within its group from a name such as sums.2b or sub2_01.
std::string without_last_count(const std::string& name) {
    static const text::Regex count(R"((?i)(?<=\d)([a-z]{1,2}|[._-]((test|case|t)[._-]?)?\d+)$)");
    return count.replaced(name, "");
}

/// BOI 2014 ends a name with the digits of all the subtasks that have the test, as in
/// friends.11-12. The number before them differs from test to test.
Groups listed_subtasks(const std::vector<Pair>& pairs) {
    static const text::Regex listed(R"((?<test>.*\d)p?-(?<subtasks>(?=\d)1?2?3?4?5?6?7?8?9?)$)");
    std::set<std::string> tests;
    Groups groups;
    for (std::size_t index = 0; index < pairs.size(); ++index) {
        const std::optional<std::string> test = listed.match(pairs[index].name, "test");
        if (!test || !tests.insert(*test).second) return {};
        for (const char digit : listed.match(pairs[index].name, "subtasks").value_or("")) {
            const auto number = static_cast<std::size_t>(digit - '0');
            groups.resize(std::max(groups.size(), number));
            groups[number - 1].push_back(index);
        }
    }
    const bool has_gaps = std::ranges::any_of(groups, &Groups::value_type::empty);
    return groups.size() < 2 || has_gaps ? Groups() : groups;
}

}  // namespace

std::string shared_stem(const std::vector<Pair>& pairs) {
    const std::string stem = stem_of(pairs[0]);
    const auto has_it = [&](const Pair& pair) { return stem_of(pair) == stem; };
    return std::ranges::all_of(pairs, has_it) ? stem : "";
}

std::string task_named_by(const std::vector<Pair>& pairs) {
    const std::string stem = shared_stem(pairs);
    return stem.size() > 1 && !is_generic(stem) ? stem : "";
}

std::vector<std::string> several_tasks(const std::vector<Pair>& pairs) {
    static const text::Regex numbered_last(R"((?i).*\.in\.?\d+[a-z]*$)");
    static const text::Regex starts_as_a_group(R"((?i)(sub|subtask|st|group|batch)[ _-]?\d)");
    static const text::Regex numbered_task(R"((?i)(task|problem)[ _-]?\w$)");
    std::set<std::string> stems;
    std::map<std::string, std::set<std::string>> folders_by_parent;
    for (const Pair& pair : pairs) {
        if (numbered_last.match(pair.input) && !is_generic(stem_of(pair)))
            stems.insert(stem_of(pair));
        for (std::size_t at = 0, end = 0; (end = pair.name.find('/', at)) != std::string::npos;
             at = end + 1) {
            const std::string folder = pair.name.substr(at, end - at);
            if (numbered_task.match(folder) ||
                (!is_generic(folder) && !starts_as_a_group.match(folder)))
                folders_by_parent[pair.name.substr(0, at)].insert(pair.name.substr(0, end));
        }
    }
    for (const auto& [parent, folders] : folders_by_parent) {
        if (folders.size() > 1) return {folders.begin(), folders.end()};
    }
    if (stems.size() > 1) return {stems.begin(), stems.end()};
    return {};
}

bool mentions_a_sample(const Pair& pair) {
    return std::ranges::any_of(words_in(pair.input), is_sample_word);
}

std::vector<bool> find_samples(const std::vector<Pair>& pairs, const std::string& task_name) {
    Words common = words_in(pairs[0].name);
    for (const Pair& pair : pairs) {
        const Words words = words_in(pair.name);
        std::erase_if(common, [&](const std::string& word) { return !words.contains(word); });
    }
    common.merge(words_in(task_name));
    const auto is_sample_part = [&](const std::string& part) {
        Words words = words_in(part);
        std::erase_if(words, [&](const std::string& word) {
            return common.contains(word) || text::is_among(word, plain_words);
        });
        return !words.empty() && std::ranges::all_of(words, is_sample_word);
    };
    std::vector<bool> samples;
    samples.reserve(pairs.size());
    for (const Pair& pair : pairs) {
        const std::filesystem::path parts = pair.name;
        samples.push_back(mentions_a_sample(pair) &&
                          std::any_of(parts.begin(), parts.end(), is_sample_part));
    }
    if (std::ranges::count(samples, false) == 0) samples.flip();
    return samples;
}

Groups find_groups(const std::vector<Pair>& pairs) {
    Groups groups = groups_by(pairs, files::folder_of);
    for (const std::vector<std::size_t>& group : groups) {
        std::vector<Pair> members;
        members.reserve(group.size());
        for (const std::size_t index : group) members.push_back(pairs[index]);
        if (!listed_subtasks(members).empty())
            throw UsageError(phrases::two_groupings, members[0].input);
    }
    if (groups.empty()) groups = listed_subtasks(pairs);
    return groups.empty() ? groups_by(pairs, without_last_count) : groups;
}

}  // namespace trojka::formats
