#include "trojka/text/regex.hpp"

#define PCRE2_CODE_UNIT_WIDTH 8
#include <pcre2.h>

#include <algorithm>
#include <cstdlib>

#include "trojka/os/error.hpp"
#include "trojka/text/phrases.hpp"

namespace trojka::text {
namespace {

PCRE2_SPTR bytes_of(const char* text) { return reinterpret_cast<PCRE2_SPTR>(text); }

[[noreturn]] void refuse_slow(const std::string& text) {
    throw UsageError(phrases::slow_regex, text.substr(0, 100));
}

}  // namespace

std::size_t Match::number(std::size_t group) const {
    return std::strtoull(groups.at(group).c_str(), nullptr, 10);
}

Regex::Regex(const std::string& pattern) {
    int error = 0;
    std::size_t place = 0;
    code_.reset(pcre2_compile(bytes_of(pattern.data()), pattern.size(), 0, &error, &place, nullptr),
                pcre2_code_free);
    if (!code_) throw UsageError(phrases::not_a_regex, pattern);
}

std::optional<std::string> Regex::match(const std::string& text, const char* group) const {
    const std::optional<Match> found = find(text, 0, true);
    if (!found) return std::nullopt;
    if (group == nullptr) return text.substr(found->start, found->end - found->start);
    const int number = pcre2_substring_number_from_name(static_cast<const pcre2_code*>(code_.get()),
                                                        bytes_of(group));
    return number < 0 ? "" : found->groups[static_cast<std::size_t>(number) - 1];
}

bool Regex::is_in(const std::string& text) const { return search(text).has_value(); }

std::optional<Match> Regex::search(const std::string& text, std::size_t from) const {
    return find(text, from, false);
}

std::vector<Match> Regex::search_all(const std::string& text, std::size_t most) const {
    std::vector<Match> matches;
    for (std::size_t from = 0; matches.size() < most && from <= text.size();) {
        std::optional<Match> found = search(text, from);
        if (!found) break;
        from = std::max(found->end, found->start + 1);
        matches.push_back(std::move(*found));
    }
    return matches;
}

std::string Regex::replaced(const std::string& text, const char* replacement) const {
    constexpr auto options =
        PCRE2_SUBSTITUTE_GLOBAL | PCRE2_SUBSTITUTE_UNSET_EMPTY | PCRE2_SUBSTITUTE_OVERFLOW_LENGTH;
    std::string result;
    std::size_t length = text.size() + 1;
    int count = PCRE2_ERROR_NOMEMORY;
    for (int attempt = 0; attempt < 2 && count == PCRE2_ERROR_NOMEMORY; ++attempt) {
        result.resize(length);
        count = pcre2_substitute(static_cast<const pcre2_code*>(code_.get()), bytes_of(text.data()),
                                 text.size(), 0, options, nullptr, nullptr, bytes_of(replacement),
                                 PCRE2_ZERO_TERMINATED,
                                 reinterpret_cast<PCRE2_UCHAR*>(result.data()), &length);
    }
    if (count < 0) refuse_slow(text);
    result.resize(length);
    return result;
}

std::optional<Match> Regex::find(const std::string& text, std::size_t from,
                                 bool is_anchored) const {
    const auto* const code = static_cast<const pcre2_code*>(code_.get());
    const std::unique_ptr<pcre2_match_data, void (*)(pcre2_match_data*)> data(
        pcre2_match_data_create_from_pattern(code, nullptr), pcre2_match_data_free);
    const int result = pcre2_match(code, bytes_of(text.data()), text.size(), from,
                                   is_anchored ? PCRE2_ANCHORED : 0, data.get(), nullptr);
    if (result == PCRE2_ERROR_NOMATCH) return std::nullopt;
    if (result < 0) refuse_slow(text);
    const std::size_t* const ends = pcre2_get_ovector_pointer(data.get());
    Match match{ends[0], ends[1], {}};
    for (std::size_t group = 1; group < pcre2_get_ovector_count(data.get()); ++group) {
        const std::size_t start = ends[2 * group];
        match.groups.push_back(
            start == PCRE2_UNSET ? "" : text.substr(start, ends[2 * group + 1] - start));
    }
    return match;
}

bool LazyRegex::is_in(const std::string& text) const {
    if (pattern_.empty()) return false;
    std::call_once(compiled_->once, [&] { compiled_->regex.emplace(pattern_); });
    return compiled_->regex->is_in(text);
}

}  // namespace trojka::text
