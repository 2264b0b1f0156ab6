#pragma once

#include <algorithm>
#include <string>
#include <vector>

#include "trojka/portable/input_error.hpp"
#include "trojka/portable/programs/files.hpp"

namespace trojka::portable {

/// Tells whether standard input keeps strictly to the statement, and to the subtask that `--group
/// NUMBER` names, if that is given. If not, it says why on standard error.
inline bool input_is_valid(std::vector<int> (*validate)(Source&),
                           const std::vector<std::string>& arguments) {
    try {
        FileSource input(stdin);
        const std::vector<int> subtasks = validate(input);
        const auto flag = std::find(arguments.begin(), arguments.end(), "--group");
        if (arguments.end() - flag < 2) return true;
        const int wanted = std::stoi(flag[1]);
        if (wanted == 0 || std::count(subtasks.begin(), subtasks.end(), wanted) > 0) return true;
        put(stderr, "the input does not fit subtask " + flag[1] + "\n");
    } catch (const InputError& error) {
        put(stderr, error.message().text() + "\n");
    }
    return false;
}

}  // namespace trojka::portable
