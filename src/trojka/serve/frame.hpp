// What the student's and the coach's pages share.
#pragma once

#include "trojka/document/page.hpp"
#include "trojka/serve/jury.hpp"

namespace trojka::serve {

using Filling = std::function<void(document::Page&)>;

/// Gives a function that writes the fragment in a language.
std::function<std::string(Language)> fragment(Filling fill);

/// One person's request for a page.
struct Visit {
    Jury& jury;
    /// The path that holds the visitor's secret.
    std::string home;
    Language language;

    /// Gives the address of a page below `home`, in this language.
    [[nodiscard]] std::string address(const std::string& path = "") const;

    /// Writes a whole page, which may have a script of its own.
    [[nodiscard]] std::string page(const Message& title, const std::string& script,
                                   const Filling& fill) const;
};

/// Adds a link to the same page in the other language. `query` holds the page's other parameters.
void add_language_link(document::Page& page, const std::string& query = "");

/// Gives the points, or else how far the submission has come.
Message mark_of(const Jury& jury, const Submission& submission);

/// Adds the submission's mark, and says so if its notes are still to come.
void add_mark(document::Page& page, const Jury& jury, const Submission& submission);

}  // namespace trojka::serve
