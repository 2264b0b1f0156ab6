#include "trojka/formats/bare/pairs.hpp"

#include <algorithm>
#include <cstring>
#include <map>
#include <set>

#include "trojka/files/paths.hpp"
#include "trojka/formats/phrases.hpp"
#include "trojka/formats/yaml.hpp"
#include "trojka/languages/toolchain.hpp"
#include "trojka/text/format.hpp"
#include "trojka/text/regex.hpp"
#include "trojka/text/utf8.hpp"
#include "trojka/text/words.hpp"

namespace trojka::formats {
namespace {

enum class Side { neither, input, answer };

struct Marked {
    Side side = Side::neither;
    /// The path without its marks, and without the punctuation that only set them off.
    std::string name;
    /// A weak mark makes a file part of a test only if another file lacks that partner.
    bool is_weak = false;
};

/// A single letter marks a side only as the whole start of a name, as in USACO's I.1 and O.1.
Side side_of(const std::string& word, bool starts_the_name, bool is_extension) {
    if (text::is_among(word, "in inp input inputs stdin εισοδοσ εισοδοι") ||
        (starts_the_name && word == "i"))
        return Side::input;
    const bool is_answer =
        text::is_among(word,
                       "ou out output outputs stdout ans answer answers expected εξοδοσ εξοδοι") ||
        (starts_the_name && word == "o") || (is_extension && text::is_among(word, "ok sol"));
    return is_answer ? Side::answer : Side::neither;
}

/// The last mark decides, as in test_input/1.out.
Marked marked(std::string path) {
    const auto is_letter = [](char byte) {
        return std::isalpha(static_cast<unsigned char>(byte)) != 0 ||
               static_cast<unsigned char>(byte) > 127;
    };
    const auto is_punctuation = [](char byte) { return std::strchr("./_-", byte) != nullptr; };
    if (path.ends_with(".txt")) path.resize(path.size() - 4);
    Marked result;
    std::string& name = result.name;
    for (std::size_t at = 0, end = 0; at < path.size(); at = end) {
        for (end = at + 1; end < path.size() && is_letter(path[at]) && is_letter(path[end]);) ++end;
        std::string word = path.substr(at, end - at);
        const char before = at == 0 ? '/' : path[at - 1];
        const Side side = !is_letter(path[at])
                              ? Side::neither
                              : side_of(text::folded(word), before == '/' && path[end] == '.',
                                        before == '.' && end == path.size());
        if (side != Side::neither) {
            result.side = side;
            word = ".";
        }
        if (!is_punctuation(word[0]) || (!name.empty() && !is_punctuation(name.back()))) {
            name += word;
        } else if (word == "/" && !name.empty()) {
            name.back() = '/';
        }
    }
    while (!name.empty() && is_punctuation(name.back())) name.pop_back();
    return result;
}

Marked marked_among(const std::string& path, const std::set<std::string>& all) {
    static const text::Regex other(
        R"((?i)\.(h|hpp|sh|bat|exe|pdf|tex|md|html|docx?|png|jpg|svg|ya?ml|json|xml|zip)$)");
    static const text::Regex seldom_answer(
        R"((?i).+\.(a|expect|exp|diff|res|result|cor|correct|ref)$)");
    static const text::Regex seldom_input(R"((?i).+\.dat$)");
    // Polygon names an answer by adding ".a" to the input's name, which has no mark.
    const std::string stem = path.substr(0, path.rfind('.'));
    if (all.contains(path + ".a")) return {Side::input, marked(path).name};
    if (path.ends_with(".a") && all.contains(stem)) return {Side::answer, marked(stem).name};
    if (languages::toolchain_for(path) != nullptr || other.is_in(path)) return {};
    if (seldom_answer.match(path)) return {Side::answer, marked(stem).name, true};
    if (seldom_input.match(path) && marked(stem).side == Side::neither)
        return {Side::input, marked(stem).name, true};
    Marked mark = marked(path);
    // The compiler leaves an a.out, and trying a program leaves an input.txt or an output.txt.
    const bool is_left_over = files::name_of(path) == "a.out" || mark.name.empty();
    if (mark.side == Side::neither && has_number(mark.name)) return {Side::input, mark.name, true};
    mark.is_weak = is_left_over;
    return mark;
}

/// A folder's only input and only answer belong together whatever their names, as at BOI.
void pair_lone_files(const std::map<std::string, std::vector<Pair>>& halves_by_folder,
                     bool can_answer, std::vector<Pair>& pairs,
                     std::vector<std::string>& unpaired) {
    std::set<std::string> folders_with_pairs{""};
    for (const Pair& pair : pairs) folders_with_pairs.insert(files::folder_of(pair.name));
    for (const auto& [folder, halves] : halves_by_folder) {
        const bool is_one_of_each =
            halves.size() == 2 && halves[0].input.empty() != halves[1].input.empty();
        if (is_one_of_each && !folders_with_pairs.contains(folder)) {
            pairs.push_back({halves[0].input + halves[1].input, halves[0].answer + halves[1].answer,
                             halves[halves[0].input.empty() ? 1 : 0].name});
            continue;
        }
        for (const Pair& half : halves) {
            can_answer&& half.answer.empty() ? pairs.push_back(half)
                                             : unpaired.push_back(half.input + half.answer);
        }
    }
}

}  // namespace

bool has_number(const std::string& name) {
    return name.find_first_of("0123456789") != std::string::npos;
}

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

std::vector<Pair> find_pairs(const std::vector<std::string>& paths, bool can_answer) {
    const std::set<std::string> all(paths.begin(), paths.end());
    std::vector<std::pair<std::string, Marked>> files;
    files.reserve(all.size());
    for (const std::string& path : all) files.emplace_back(path, marked_among(path, all));
    std::ranges::stable_sort(files, {}, [](const auto& file) { return file.second.is_weak; });

    std::map<std::string, Pair> by_name;
    std::set<std::string> strong_names;
    std::vector<std::string> unpaired;
    for (const auto& [path, mark] : files) {
        if (mark.side == Side::neither) continue;
        Pair& pair = by_name[mark.name];
        pair.name = mark.name;
        std::string& place = mark.side == Side::input ? pair.input : pair.answer;
        if (!mark.is_weak) strong_names.insert(mark.name);
        if (!mark.is_weak && !place.empty()) unpaired.push_back(path);
        if (place.empty()) place = path;
    }
    std::vector<Pair> pairs;
    std::map<std::string, std::vector<Pair>> halves_by_folder;
    for (const auto& [name, pair] : by_name) {
        if (pair.input.empty() || pair.answer.empty()) {
            if (strong_names.contains(name))
                halves_by_folder[files::folder_of(name)].push_back(pair);
        } else if (strong_names.contains(name) || name.empty() || has_number(name)) {
            pairs.push_back(pair);
        }
    }
    pair_lone_files(halves_by_folder, can_answer, pairs, unpaired);
    if (!unpaired.empty()) throw UsageError(phrases::unpaired, text::some_of(unpaired));
    std::ranges::stable_sort(pairs, {}, [](const Pair& pair) { return natural_key(pair.name); });
    return pairs;
}

}  // namespace trojka::formats
