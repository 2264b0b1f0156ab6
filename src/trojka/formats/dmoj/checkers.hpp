#pragma once

#include "trojka/formats/reader.hpp"

namespace trojka::formats {

/// What the judge tells a checker of its case.
struct CaseFacts {
    double points;
    /// The batch's number, or 0 outside a batch.
    std::size_t batch;
    bool is_binary;
};

/// Reads the value of a "checker" key.
task::Comparison dmoj_comparison(const Package& package, const Yaml& checker,
                                 const CaseFacts& facts);

/// Reads the value of the "interactive" key, for a case of these points.
task::Interactor dmoj_interactor(const Package& package, const Yaml& settings, double points);

}  // namespace trojka::formats
