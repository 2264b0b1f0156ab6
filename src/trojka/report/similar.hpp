// Words the pairs of sources that are alike. These are for the coach alone.
#pragma once

#include "trojka/classroom/gradebook.hpp"
#include "trojka/classroom/similar.hpp"
#include "trojka/report/templates.hpp"

namespace trojka::report {

/// Gives one sentence that names the two students. `sources` are those that the pair was found in.
Message similar_message(const std::vector<classroom::HandedIn>& sources,
                        const classroom::SimilarPair& pair);

/// Renders the start of the two sources side by side, with their shared lines marked.
Html similar_fragment(const std::vector<classroom::HandedIn>& sources,
                      const classroom::SimilarPair& pair, Language language);

Message similar_message(const classroom::Gradebook& marks, const classroom::SimilarWork& work);

/// Lists the first of a class's pairs, for the terminal.
document::Document similar_document(const classroom::Gradebook& marks);

/// Gives the field "similar" of class.html, with the first of a class's pairs side by side.
View similar_view(const classroom::Gradebook& marks, Language language);

}  // namespace trojka::report
