#include "trojka/serve/times.hpp"

#include <array>
#include <chrono>
#include <ctime>

#include "trojka/text/regex.hpp"

namespace trojka::serve {
namespace {

Time time_at(std::time_t seconds, const std::string& decimals) {
    std::tm parts{};
    std::array<char, 32> text{};
    std::strftime(text.data(), text.size(), "%F %T.", gmtime_r(&seconds, &parts));
    return text.data() + (decimals + "000").substr(0, 3);
}

}  // namespace

Time now() {
    const auto elapsed = std::chrono::system_clock::now().time_since_epoch();
    const auto count = std::chrono::duration_cast<std::chrono::milliseconds>(elapsed).count();
    return time_at(count / 1000, std::to_string(1000 + count % 1000).substr(1));
}

std::optional<Time> time_in(const std::string& text) {
    static const text::Regex pattern(
        R"(\A((?:19|[2-8]\d)\d\d-\d\d-\d\d)[Tt ](\d\d:\d\d:\d\d)(?:\.(\d+))?(?:[Zz]|([-+])([01]\d|2[0-3]):([0-5]\d))\z)");
    const std::optional<text::Match> found = pattern.search(text);
    if (!found) return std::nullopt;
    const std::vector<std::string>& groups = found->groups;
    const std::string local = groups[0] + " " + groups[1];
    std::tm parts{};
    strptime(local.c_str(), "%F %T", &parts);
    const std::time_t seconds = timegm(&parts);
    // A day that its month lacks comes back as another.
    if (!time_at(seconds, "").starts_with(local)) return std::nullopt;
    const std::time_t offset =
        groups[3].empty() ? 0 : 60 * (60 * std::stol(groups[4]) + std::stol(groups[5]));
    return time_at(groups[3] == "-" ? seconds + offset : seconds - offset, groups[2]);
}

std::string rfc_3339(Time time) {
    return time.empty() ? time : time.replace(time.find(' '), 1, "T") + "Z";
}

}  // namespace trojka::serve
