// A document is an explanation or a report as data. convert.hpp turns it into plain text, and
// report/templates.cpp turns it into HTML.
#pragma once

#include <string>
#include <variant>
#include <vector>

#include "trojka/document/picture.hpp"

namespace trojka::document {

/// Gives the code that a file's name or a page's lang attribute uses.
constexpr const char* language_code(Language language) {
    return language == Language::greek ? "el" : "en";
}

/// The colour of a part on a terminal or a page. The words must be clear without the colour.
enum class Tone { plain, good, middling, bad, strong };

struct Heading {
    Message text;
};

struct Paragraph {
    Message text;
    Tone tone = Tone::plain;
};

/// Whole lines of printable text, such as an input.
struct Verbatim {
    std::string text;
    Tone tone = Tone::plain;
};

struct Table {
    struct Row {
        std::vector<Message> cells;
        bool marked = false;
        Tone tone = Tone::plain;
    };

    std::vector<Message> header;
    /// The string has an l or an r for each column, to align it left or right.
    std::string alignments;
    std::vector<Row> rows{};
};

using Part = std::variant<Heading, Paragraph, Verbatim, Table, Picture>;

struct Document {
    std::vector<Part> parts;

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

    /// Finds the first part of a kind, or gives null.
    template <class Kind>
    [[nodiscard]] const Kind* first() const {
        for (const Part& part : parts) {
            if (const auto* found = std::get_if<Kind>(&part)) return found;
        }
        return nullptr;
    }
};

/// Makes a row of cells from phrases, numbers, strings and messages.
template <class... Cells>
std::vector<Message> cells(const Cells&... each) {
    return {Message(each)...};
}

}  // namespace trojka::document
