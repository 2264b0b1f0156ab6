// Puts many edits of a source in C, C++ or Java into one program, which is told at run time which
// of them to make. Mutation testing calls that a schema. One build then serves every edit.
//
// An edit lies in a site: a simple statement, a condition, a loop's start or step, or a variable's
// first value. The schema has a copy of the site for each of its edits, and chooses among them with
// `if` or `?:`. Each copy has its own line, so a compiler's error names the edit to leave out.
#pragma once

#include <map>
#include <string>
#include <vector>

#include "trojka/languages/edits.hpp"

namespace trojka::diagnose {

/// The environment variable that holds the edit's place in the list.
inline constexpr const char* edit_variable = "TROJKA_EDIT";

struct SchemaForm {
    /// This code goes before the source's first declaration, and that after its last.
    std::string prelude{};
    std::string ending{};
    /// This expression is the value of the environment variable.
    std::string chosen{};
    /// This function or cast makes any expression a statement.
    std::string discard{};
    std::vector<std::string> flags{};
};

class Schema {
public:
    /// The source and the edits must outlive the schema.
    Schema(std::string_view source, const languages::Syntax& syntax,
           const std::vector<languages::Edit>& edits, SchemaForm form);

    /// Whether the edit at this place lies in some site.
    [[nodiscard]] bool covers(std::size_t edit) const { return is_covered_[edit]; }
    /// Whether it does, and has not been left out since.
    [[nodiscard]] bool has(std::size_t edit) const;

    [[nodiscard]] std::string text() const;

    /// Leaves out what the compiler refused in the text. Tells whether that was anything.
    bool leave_out_errors(const std::string& messages);

private:
    struct Site {
        enum class Kind { statement, condition, value, step };

        Kind kind;
        /// These are places of tokens.
        std::size_t first;
        std::size_t last;
        std::vector<std::size_t> edits{};
    };

    void add_site(Site::Kind kind, std::size_t first, std::size_t end);
    void add_block(std::size_t first, std::size_t end, bool is_global);
    void add_header(std::size_t keyword, std::size_t closing);
    void add_simple(std::size_t first, std::size_t end, Site::Kind kind);
    [[nodiscard]] std::size_t end_of_statement(std::size_t first, std::size_t end) const;
    [[nodiscard]] std::string copy_of(const Site& site, const languages::Edit* edit) const;
    [[nodiscard]] std::string text_of(const Site& site) const;

    std::string_view source_;
    std::vector<languages::Token> code_;
    const std::vector<languages::Edit>& edits_;
    SchemaForm form_;
    /// The key is where the site begins in the source.
    std::map<const char*, Site> sites_;
    std::vector<bool> is_covered_;
    std::vector<bool> is_refused_;
};

}  // namespace trojka::diagnose
