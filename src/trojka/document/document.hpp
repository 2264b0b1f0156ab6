// Explanations and statements as data, in no language or markup yet. report/ writes them out.
#pragma once

#include <string>
#include <variant>
#include <vector>

#include "trojka/document/picture.hpp"

namespace trojka::document {

/// As in a file's name or a page's lang attribute.
constexpr const char* language_code(Language language) {
    return language == Language::greek ? "el" : "en";
}

struct Heading {
    Message text;
};

/// In a statement or an editorial, TeX between two $ signs is a formula.
struct Paragraph {
    Message text;
};

/// Whole lines of printable text, such as an input.
struct Verbatim {
    std::string text;
};

struct Table {
    struct Row {
        std::vector<Message> cells;
        bool marked = false;
    };

    std::vector<Message> header;
    /// An l or an r for each column.
    std::string alignments;
    std::vector<Row> rows{};
};

using Part = std::variant<Heading, Paragraph, Verbatim, Table, Picture>;

struct Document {
    std::vector<Part> parts;
    /// Only a statement or an editorial has a title.
    Message title{};

    void add(Part part);
    void add(const Document& other);

    template <class... Arguments>
    void heading(const Phrase& phrase, const Arguments&... arguments) {
        add(Heading{Message(phrase, arguments...)});
    }

    template <class... Arguments>
    void paragraph(const Phrase& phrase, const Arguments&... arguments) {
        add(Paragraph{Message(phrase, arguments...)});
    }

    /// The first part of a kind, or null.
    template <class Kind>
    [[nodiscard]] const Kind* first() const {
        for (const Part& part : parts) {
            if (const auto* found = std::get_if<Kind>(&part)) return found;
        }
        return nullptr;
    }
};

/// A row of cells from phrases, numbers, strings and messages.
template <class... Cells>
std::vector<Message> cells(const Cells&... each) {
    return {Message(each)...};
}

}  // namespace trojka::document
