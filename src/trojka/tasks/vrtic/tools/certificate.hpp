// Writes why an answer's lower bound holds, in the stored format of docs/certificate.md.
#pragma once

#include <string>

#include "trojka/tasks/vrtic/tuned/large.hpp"

namespace trojka::vrtic::detail {

/// A tree of cases is not kept while solving, so this function repeats the search that made it.
std::string certificate_of(const Answer& answer, const Evidence& evidence);

}  // namespace trojka::vrtic::detail
