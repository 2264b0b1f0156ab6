#include "trojka/packages/pairs.hpp"

#include <algorithm>
#include <cstring>
#include <map>
#include <set>

#include "trojka/languages/toolchain.hpp"
#include "trojka/packages/folder.hpp"
#include "trojka/packages/regex.hpp"
#include "trojka/text/format.hpp"

namespace trojka::packages {
namespace {

enum class Side { neither, input, answer };

struct Marked {
    Side side = Side::neither;
    /// The path, with a NUL for each word that marks a side.
    std::string key;
};

/// A single letter marks a side only as the whole start of a name, as in USACO's I.1 and O.1.
Side side_of(const std::string& word, bool starts_the_name, bool is_extension) {
    static const std::set<std::string> inputs{"in", "inp", "input", "inputs"};
    static const std::set<std::string> answers{"ou",  "out",    "output",  "outputs",
                                               "ans", "answer", "answers", "expected"};
    if (inputs.contains(word) || (starts_the_name && word == "i")) return Side::input;
    const bool is_answer = answers.contains(word) || (starts_the_name && word == "o") ||
                           (is_extension && (word == "ok" || word == "sol"));
    return is_answer ? Side::answer : Side::neither;
}

/// The last mark decides, as in test_input/1.out.
Marked marked(const std::string& path) {
    const auto is_letter = [](char byte) {
        return std::isalpha(static_cast<unsigned char>(byte)) != 0 ||
               static_cast<unsigned char>(byte) > 127;
    };
    Marked result;
    for (std::size_t at = 0, end = 0; at < path.size(); at = end) {
        for (end = at + 1; end < path.size() && is_letter(path[at]) && is_letter(path[end]);) ++end;
        const std::string word = path.substr(at, end - at);
        const char before = at == 0 ? '/' : path[at - 1];
        const Side side = side_of(text::lower_case(word), before == '/' && path[end] == '.',
                                  before == '.' && end == path.size());
        result.key += side == Side::neither ? word : std::string(1, '\0');
        if (side != Side::neither) result.side = side;
    }
    return result;
}

bool could_be_a_test(const std::string& path) {
    static const Regex other(
        R"((?i).*\.(h|hpp|sh|bat|exe|pdf|tex|md|html|docx?|png|jpg|svg|ya?ml|json|xml|zip)$)");
    return languages::toolchain_for(path) == nullptr && !other.match(path);
}

std::string folder_of(const std::string& path) { return path.substr(0, path.rfind('/') + 1); }

/// Drops the marks, and the punctuation that only served to set them off.
std::string name_without_marks(const std::string& path) {
    std::string name;
    std::string key = marked(path).key;
    if (key.ends_with(".txt")) key.resize(key.size() - 4);
    const auto is_punctuation = [](char byte) { return std::strchr("./_-", byte) != nullptr; };
    for (const char byte : key) {
        if (!is_punctuation(byte) || (!name.empty() && !is_punctuation(name.back())))
            name += byte == '\0' ? '.' : byte;
    }
    while (!name.empty() && is_punctuation(name.back())) name.pop_back();
    return name.empty() ? "1" : name;
}

void describe(Pair& pair) {
    static const Regex sample(R"((?i)(.*[^a-z])?(dummy|samples?|examples?)([^a-z]|$))");
    static const Regex stem(
        R"((?i)(?P<stem>[^\d.][^.]*?)(\.dummy)?([._-]?\d+[a-z]?\.in$|\.in\.?(\d|$)))");
    static const Regex lettered(R"((?i).*\.in\.(?P<group>\d+)[a-z]+$)");
    pair.name = name_without_marks(pair.input);
    pair.is_sample = sample.match(pair.input).has_value();
    pair.stem = stem.match(name_of(pair.input), "stem").value_or("");
    pair.group = lettered.match(pair.input, "group").value_or("");
}

/// If one folder holds several tests and there are more folders, each folder is a group.
void group_by_folder(std::vector<Pair>& pairs) {
    std::map<std::string, int> counts;
    for (const Pair& pair : pairs) {
        if (!pair.is_sample) ++counts[folder_of(pair.name)];
    }
    if (counts.size() < 2 ||
        std::ranges::all_of(counts, [](const auto& count) { return count.second == 1; }))
        return;
    for (Pair& pair : pairs) {
        const std::string folder = folder_of(pair.name);
        if (pair.group.empty()) pair.group = folder.substr(0, folder.size() - 1);
    }
}

/// Pads every number, so that texts sort as a person would sort them.
std::string natural_key(const std::string& text) {
    constexpr std::size_t width = 20;
    std::string key;
    for (std::size_t at = 0; at < text.size();) {
        const std::size_t digits =
            std::min(text.find_first_not_of("0123456789", at), text.size()) - at;
        if (digits > 0) key.append(width - std::min(width, digits), '0');
        key.append(text, at, std::max<std::size_t>(digits, 1));
        at += std::max<std::size_t>(digits, 1);
    }
    return key;
}

/// Polygon names an answer by adding ".a" to the input's name, which has no mark.
Marked marked_among(const std::string& path, const std::set<std::string>& all) {
    if (all.contains(path + ".a")) return {Side::input, path};
    Marked mark = could_be_a_test(path) ? marked(path) : Marked();
    const std::string stem = path.substr(0, path.size() - 2);
    if (path.ends_with(".a") && (mark.side == Side::neither || all.contains(stem)))
        return {Side::answer, stem};
    return mark;
}

/// A folder's only input and only answer belong together whatever their names, as at BOI.
void pair_lone_files(const std::map<std::string, std::vector<Pair>>& halves_by_folder,
                     std::vector<Pair>& pairs, std::vector<std::string>& unpaired) {
    std::set<std::string> folders_with_pairs{""};
    for (const Pair& pair : pairs) folders_with_pairs.insert(folder_of(pair.input));
    for (const auto& [folder, halves] : halves_by_folder) {
        const bool is_one_of_each =
            halves.size() == 2 && halves[0].input.empty() != halves[1].input.empty();
        if (is_one_of_each && folder.find('\0') == std::string::npos &&
            !folders_with_pairs.contains(folder)) {
            pairs.push_back(
                {halves[0].input + halves[1].input, halves[0].answer + halves[1].answer});
        } else {
            for (const Pair& half : halves) unpaired.push_back(half.input + half.answer);
        }
    }
}

}  // namespace

std::vector<Pair> find_pairs(const std::vector<std::string>& paths) {
    const std::set<std::string> all(paths.begin(), paths.end());
    std::map<std::string, Pair> by_key;
    std::vector<std::string> unpaired;
    for (const std::string& path : all) {
        const Marked mark = marked_among(path, all);
        if (mark.side == Side::neither) continue;
        std::string& place =
            mark.side == Side::input ? by_key[mark.key].input : by_key[mark.key].answer;
        if (!place.empty()) unpaired.push_back(place);
        place = path;
    }
    std::vector<Pair> pairs;
    std::map<std::string, std::vector<Pair>> halves_by_folder;
    for (const auto& [key, pair] : by_key)
        (pair.input.empty() || pair.answer.empty() ? halves_by_folder[folder_of(key)] : pairs)
            .push_back(pair);
    pair_lone_files(halves_by_folder, pairs, unpaired);
    if (!unpaired.empty())
        throw Unreadable(
            "an input needs an answer and an answer an input, but these files have no partner: " +
            some_of(unpaired));

    for (Pair& pair : pairs) describe(pair);
    if (std::ranges::all_of(pairs, &Pair::is_sample)) {
        for (Pair& pair : pairs) pair.is_sample = false;
    }
    group_by_folder(pairs);
    std::ranges::stable_sort(pairs, {}, [](const Pair& pair) { return natural_key(pair.name); });
    return pairs;
}

std::vector<std::string> several_tasks(const std::vector<Pair>& pairs) {
    static const Regex part_of_a_task(
        R"((?i)(\d+[a-z]?|(sub|subtask|st|group|g|batch|set|test|tests|case|testcase|secret|hidden|public|private|data)[ _-]?\d*)$)");
    static const Regex numbered_last(R"((?i).*\.in\.?\d+[a-z]*$)");
    std::set<std::string> stems;
    std::map<std::string, std::set<std::string>> folders_by_parent;
    for (const Pair& pair : pairs) {
        if (pair.is_sample) continue;
        if (numbered_last.match(pair.input)) stems.insert(pair.stem);
        for (std::size_t at = 0, end = 0; (end = pair.name.find('/', at)) != std::string::npos;
             at = end + 1) {
            if (!part_of_a_task.match(pair.name.substr(at, end - at)))
                folders_by_parent[pair.name.substr(0, at)].insert(pair.name.substr(0, end));
        }
    }
    for (const auto& [parent, folders] : folders_by_parent) {
        if (folders.size() > 1) return {folders.begin(), folders.end()};
    }
    if (stems.size() > 1) return {stems.begin(), stems.end()};
    return {};
}

}  // namespace trojka::packages
