#pragma once

#include "trojka/formats/package.hpp"

namespace trojka::formats {

/// Makes the checkers that a DMOJ package names, and compiles each program only once.
class DmojCheckers {
public:
    explicit DmojCheckers(const Package& package) : package_(package) {}

    /// What the judge tells a checker of its case.
    struct CaseFacts {
        double points;
        /// The batch's number, or 0 outside a batch.
        std::size_t batch;
        bool is_binary;
    };

    /// These two functions take the value of a "checker" key.
    static std::string name_of(const Yaml& checker);
    task::Checker make(const Yaml& checker, const CaseFacts& facts);

private:
    task::Checker bridged(const Yaml& arguments, double points);
    task::Checker python_module(const std::string& path, const Yaml& arguments,
                                const CaseFacts& facts);

    const Package& package_;
    std::map<std::string, Tool> tools_;
};

}  // namespace trojka::formats
