// The catalogue of the commands' phrases. The Greek is model-written.
#pragma once

#include "trojka/portable/message.hpp"

namespace trojka::cli::words {

inline constexpr Phrase accepted{"accepted, score {0}: {1}", "σωστό, βαθμός {0}: {1}"};
inline constexpr Phrase partial{"partial, score {0}: {1}", "μερικώς σωστό, βαθμός {0}: {1}"};
inline constexpr Phrase wrong{"wrong, score {0}: {1}", "λάθος, βαθμός {0}: {1}"};
inline constexpr Phrase unproved{"unproved, no score: {1}", "αναπόδεικτο, χωρίς βαθμό: {1}"};
inline constexpr Phrase searching{
    "the optimum is from {0} to {1}; Ctrl-C stops the search",
    "το βέλτιστο είναι από {0} έως {1}. Το Ctrl-C σταματά την αναζήτηση"};

inline constexpr Phrase valid{"valid: {0}", "έγκυρη: {0}"};
inline constexpr Phrase invalid{"invalid: {0}", "άκυρη: {0}"};
inline constexpr Phrase fits{"the input fits subtask {0}",
                             "η είσοδος ταιριάζει στο υποπρόβλημα {0}"};
inline constexpr Phrase fits_several{"the input fits subtasks {0}",
                                     "η είσοδος ταιριάζει στα υποπροβλήματα {0}"};
inline constexpr Phrase first_item{"{0} ({1})", "{0} ({1})"};
inline constexpr Phrase next_item{"{0}, {1} ({2})", "{0}, {1} ({2})"};

inline constexpr Phrase tests_done{"{0} of {1} tests", "{0} από {1} δοκιμές"};
inline constexpr Phrase programs_done{"{0} of {1} programs judged",
                                      "βαθμολογήθηκαν {0} από {1} προγράμματα"};
inline constexpr Phrase ungraded{"{0}, {1}: ungraded: {2}", "{0}, {1}: αβαθμολόγητο: {2}"};

}  // namespace trojka::cli::words
