#include "trojka/task/example.hpp"

#include <fnmatch.h>

#include "trojka/text/words.hpp"

namespace trojka::task {

Outcomes all_outcomes_but(std::initializer_list<TestOutcome> excepted) {
    Outcomes outcomes;
    for (int value = 0; value <= static_cast<int>(TestOutcome::skipped); ++value)
        outcomes.insert(static_cast<TestOutcome>(value));
    for (const TestOutcome outcome : excepted) outcomes.erase(outcome);
    return outcomes;
}

bool covers(const std::string& pattern, const std::string& path, int choices_left) {
    const std::size_t close = pattern.find('}');
    const std::size_t open = pattern.rfind('{', close);
    if (close == std::string::npos || open == std::string::npos || choices_left == 0)
        return fnmatch(pattern.c_str(), path.c_str(), FNM_PATHNAME | FNM_LEADING_DIR) == 0;
    for (std::size_t at = open + 1, end = 0; at <= close; at = end + 1) {
        end = pattern.find_first_of(",}", at);
        if (covers(pattern.substr(0, open) + text::trimmed(pattern.substr(at, end - at)) +
                       pattern.substr(close + 1),
                   path, choices_left - 1))
            return true;
    }
    return false;
}

}  // namespace trojka::task
