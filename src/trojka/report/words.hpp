// The catalogue of the reports' phrases. The Greek is model-written.
#pragma once

#include "trojka/portable/message.hpp"

namespace trojka::report::words {

inline constexpr Phrase subtask{"Subtask", "Υποπρόβλημα"};
inline constexpr Phrase points{"Points", "Βαθμοί"};
inline constexpr Phrase right_tests{"Right", "Σωστές"};
inline constexpr Phrase time{"Time", "Χρόνος"};
inline constexpr Phrase memory{"Memory", "Μνήμη"};
inline constexpr Phrase first_loss{"First loss", "Πρώτη απώλεια"};
inline constexpr Phrase samples{"samples", "παραδείγματα"};
inline constexpr Phrase total{"Total", "Σύνολο"};
inline constexpr Phrase student{"Student", "Μαθητής"};
inline constexpr Phrase incomplete{"* This total leaves out an ungraded task.",
                                   "* Το σύνολο αυτό δεν περιέχει ένα αβαθμολόγητο πρόβλημα."};

}  // namespace trojka::report::words
