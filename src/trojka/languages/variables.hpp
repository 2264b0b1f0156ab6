// Finds a source's variables from its tokens alone. It may miss one that is declared unusually.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "trojka/languages/syntax.hpp"

namespace trojka::languages {

struct Variable {
    std::string_view name;
    /// Variables that can stand in for each other have the same text here.
    std::string type;
    bool may_be_a_number;
    /// The places of the token that declares it, and of the first token past its scope.
    std::size_t first;
    std::size_t end;
};

/// Takes what `code_of` gives. The variables come in the order of the source.
std::vector<Variable> variables_in(const std::vector<Token>& code, const Syntax& syntax);

/// If the < at this place opens a type's arguments, as in vector<int>, gives where they close.
std::optional<std::size_t> end_of_type_arguments(const std::vector<Token>& code,
                                                 std::size_t opening);

/// If a declaration of C or Java starts at this place, gives the place of its first name.
std::optional<std::size_t> declared_name(const std::vector<Token>& code, std::size_t start);

}  // namespace trojka::languages
