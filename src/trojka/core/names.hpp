#pragma once

#include <string>

namespace trojka::detail {

/// Changes only ASCII letters.
inline std::string lower_case(std::string text) {
    for (char& letter : text) {
        if (letter >= 'A' && letter <= 'Z') letter = static_cast<char>(letter - 'A' + 'a');
    }
    return text;
}

/// Such as "one, two, three". `name` words one item.
template <class Items, class Name>
std::string list_names(const Items& items, Name name) {
    std::string list;
    for (const auto& item : items) list += (list.empty() ? "" : ", ") + std::string(name(item));
    return list;
}

}  // namespace trojka::detail
