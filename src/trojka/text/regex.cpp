#include "trojka/text/regex.hpp"

#define PCRE2_CODE_UNIT_WIDTH 8
#include <pcre2.h>

#include "trojka/os/error.hpp"
#include "trojka/text/phrases.hpp"

namespace trojka::text {
namespace {

PCRE2_SPTR bytes_of(const char* text) { return reinterpret_cast<PCRE2_SPTR>(text); }

[[noreturn]] void refuse_slow(const std::string& text) {
    throw UsageError(phrases::slow_regex, text.substr(0, 100));
}

}  // namespace

Regex::Regex(const std::string& pattern) {
    int error = 0;
    std::size_t place = 0;
    code_.reset(pcre2_compile(bytes_of(pattern.data()), pattern.size(), 0, &error, &place, nullptr),
                pcre2_code_free);
    if (!code_) throw UsageError(phrases::not_a_regex, pattern);
}

std::optional<std::string> Regex::match(const std::string& text, const char* group) const {
    return find(text, group, true);
}

bool Regex::is_in(const std::string& text) const { return find(text, nullptr, false).has_value(); }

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

std::optional<std::string> Regex::find(const std::string& text, const char* group,
                                       bool at_start) const {
    const auto* const code = static_cast<const pcre2_code*>(code_.get());
    const std::unique_ptr<pcre2_match_data, void (*)(pcre2_match_data*)> data(
        pcre2_match_data_create_from_pattern(code, nullptr), pcre2_match_data_free);
    const int groups = pcre2_match(code, bytes_of(text.data()), text.size(), 0,
                                   at_start ? PCRE2_ANCHORED : 0, data.get(), nullptr);
    if (groups == PCRE2_ERROR_NOMATCH) return std::nullopt;
    if (groups < 0) refuse_slow(text);
    const int number =
        group == nullptr ? 0 : pcre2_substring_number_from_name(code, bytes_of(group));
    if (number < 0 || number >= groups) return "";
    const std::size_t* const ends =
        pcre2_get_ovector_pointer(data.get()) + 2 * static_cast<std::size_t>(number);
    return ends[0] == PCRE2_UNSET ? "" : text.substr(ends[0], ends[1] - ends[0]);
}

}  // namespace trojka::text
