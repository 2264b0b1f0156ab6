// The small edits that turn a slip into right code, or right code into a slip. The search for a
// suspect line tries them on a student's source, and tools/mutate on the right solutions.
#pragma once

#include <string>
#include <vector>

#include "trojka/languages/syntax.hpp"

namespace trojka::languages {

struct Edit {
    enum class Kind { comparison, logic, arithmetic, constant, bound, variable, jump, reading };

    Kind kind;
    /// The part of the source that is replaced, which is one token or a few.
    std::string_view old_text;
    std::string new_text;
    std::size_t line;
    /// Edits of a lower rank mend a real slip more often.
    unsigned rank;

    [[nodiscard]] std::string applied_to(std::string_view source) const {
        return std::string(source).replace(
            static_cast<std::size_t>(old_text.data() - source.data()), old_text.size(), new_text);
    }
};

/// Gives the tokens that are code. An operator such as <= is one token, and so is a number such as
/// 1.5. Comments and the preprocessor's lines are left out.
std::vector<Token> code_of(std::string_view source, const Syntax& syntax);

/// Gives the place of the bracket that closes the one at this place, or else the count of tokens.
std::size_t closing_bracket(const std::vector<Token>& code, std::size_t opening);

/// Gives the edits in the order of the source. Nothing is parsed, so a few may not compile.
std::vector<Edit> edits_of(std::string_view source, const Syntax& syntax);

}  // namespace trojka::languages
