#pragma once

#include "trojka/diagnose/pattern.hpp"
#include "trojka/languages/compiler.hpp"

namespace trojka::diagnose {

/// A student's source with its comments blanked out, so that a habit is seen only in code.
class Source {
public:
    explicit Source(const languages::Program& program);

    [[nodiscard]] bool is_in(std::string_view language) const { return language_ == language; }
    [[nodiscard]] bool is_c_or_cpp() const { return is_in("C") || is_in("C++"); }

    /// The name that a Java source was compiled under, without its extension.
    [[nodiscard]] const std::string& file_class() const { return file_class_; }
    [[nodiscard]] const std::string& code() const { return code_; }
    /// Gives the line with this number, or an empty string.
    [[nodiscard]] std::string line(std::size_t number) const;
    [[nodiscard]] std::size_t line_at(std::size_t offset) const;
    /// Gives the first line that matches the pattern, or 0.
    [[nodiscard]] std::size_t line_of(const std::string& pattern) const;

    struct Literal {
        std::size_t line;
        std::string text;
    };
    /// The texts between quotes, with their escapes as they were typed.
    [[nodiscard]] const std::vector<Literal>& literals() const { return literals_; }

    /// Words the array that is indexed at this column, or else the only one on the line.
    [[nodiscard]] Message array_at(std::size_t number, std::size_t column) const;

private:
    std::string language_;
    std::string file_class_;
    std::string code_;
    std::vector<Literal> literals_;
};

}  // namespace trojka::diagnose
