// The catalogue of phrases that the built-in tasks share. The Greek is model-written.
#pragma once

#include "trojka/portable/message.hpp"

namespace trojka::tasks::phrases {

inline constexpr Phrase sample_input{"Sample input {0}", "Παράδειγμα εισόδου {0}"};
inline constexpr Phrase sample_output{"Sample output {0}", "Παράδειγμα εξόδου {0}"};
inline constexpr Phrase coci_credit{
    "The tasks come from COCI. The tests are trojka's own.",
    "Τα προβλήματα προέρχονται από τον COCI. Οι περιπτώσεις ελέγχου είναι του trojka."};

}  // namespace trojka::tasks::phrases
