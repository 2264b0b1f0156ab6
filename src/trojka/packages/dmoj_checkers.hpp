#pragma once

#include "trojka/packages/package.hpp"

namespace trojka::packages {

/// Makes the checkers that a DMOJ package names, and compiles each program only once.
class DmojCheckers {
public:
    explicit DmojCheckers(const Package& package) : package_(package) {}

    /// Takes the value of a "checker" key, for a case that is worth these points.
    task::Checker make(const Yaml& checker, double points);

private:
    task::Checker bridged(const Yaml& arguments, double points);
    task::Checker python_module(const std::string& path, const Yaml& arguments, double points);

    const Package& package_;
    std::map<std::string, Tool> tools_;
};

}  // namespace trojka::packages
