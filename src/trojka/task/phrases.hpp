// The catalogue of phrases that word a verdict. The Greek is model-written.
#pragma once

#include "trojka/portable/message.hpp"

namespace trojka::task::phrases {

inline constexpr Phrase accepted{"accepted, score {0}: {1}", "σωστό, ποσοστό {0}: {1}"};
inline constexpr Phrase partial{"partial, score {0}: {1}", "μερικώς σωστό, ποσοστό {0}: {1}"};
inline constexpr Phrase wrong{"wrong, score {0}: {1}", "λάθος, ποσοστό {0}: {1}"};
inline constexpr Phrase unproved{"unproved, no score: {1}", "αναπόδεικτο, χωρίς βαθμό: {1}"};
inline constexpr Phrase text_too_long{"the text is longer than {0} MiB",
                                      "το κείμενο ξεπερνά τα {0} MiB"};
inline constexpr Phrase verdict{"Verdict: {0}.", "Αποτέλεσμα: {0}."};

}  // namespace trojka::task::phrases
