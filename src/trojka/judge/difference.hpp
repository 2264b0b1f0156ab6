// Shows where an output first differs from the answer.
#pragma once

#include "trojka/document/document.hpp"
#include "trojka/task/comparison.hpp"

namespace trojka::judge {

/// Gives the two lines with their differing characters marked, and their white space made visible.
/// It gives nothing for a comparison that takes other outputs than the answer in its own order.
document::Document difference_of(const task::Comparison& comparison, const std::string& output,
                                 const std::string& answer);

}  // namespace trojka::judge
