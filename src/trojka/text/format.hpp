// Lays out words, numbers and columns as plain text.
#pragma once

#include <functional>
#include <string>
#include <string_view>
#include <vector>

#include "trojka/portable/message.hpp"

namespace trojka::text {

/// Changes only ASCII letters, so that every byte keeps its place.
std::string lower_case(std::string text);

/// Gives the shortest digits that read back as the same value, with a point in every locale.
std::string decimal(double value);

/// Gives a list such as "one, two, three". `name` turns an item into text.
template <class Items, class Name = std::identity>
std::string list_names(const Items& items, Name name = {}) {
    std::string list;
    for (const auto& item : items)
        list += (list.empty() ? "" : ", ") + std::string(std::invoke(name, item));
    return list;
}

/// Gives the first few of these names, and the count of the others.
Message some_of(const std::vector<std::string>& names);

/// Makes a message of digits such as "2.5", which have a decimal comma in Greek.
Message number(const std::string& digits);

/// Finds the phrase with this key in any catalogue, or gives null.
const Phrase* phrase_with_key(std::string_view key);

/// Breaks the text into lines, between words.
std::vector<std::string> wrapped(const std::string& text, std::size_t width);

using Row = std::vector<std::string>;

/// Lines up the columns for a terminal. `alignments` has an l or an r for each column. Each row
/// gives one text, which has several lines if its cells must wrap to fit the width.
std::vector<std::string> aligned(const std::vector<Row>& rows, std::string_view alignments,
                                 std::size_t width);

}  // namespace trojka::text
