// The catalogue of the reports' phrases. The Greek is model-written.
#pragma once

#include "trojka/task/phrases.hpp"

namespace trojka::report::phrases {

using namespace task::phrases;

inline constexpr Phrase right_tests{"Right", "Σωστές"};
inline constexpr Phrase time{"Time", "Χρόνος"};
inline constexpr Phrase memory{"Memory", "Μνήμη"};
inline constexpr Phrase first_loss{"First loss", "Πρώτη απώλεια"};
inline constexpr Phrase samples{"samples", "παραδείγματα"};
inline constexpr Phrase total{"Total", "Σύνολο"};
inline constexpr Phrase student{"Student", "Μαθητής"};
inline constexpr Phrase incomplete{"* This total leaves out an ungraded task.",
                                   "* Το σύνολο αυτό δεν περιέχει ένα αβαθμολόγητο πρόβλημα."};

inline constexpr Phrase loss{"{0}, {1}: {2}", "{0}, {1}: {2}"};
inline constexpr Phrase named{"{0}: {1}", "{0}: {1}"};
inline constexpr Phrase test{"Test", "Δοκιμή"};
inline constexpr Phrase verdict_header{"Verdict", "Αποτέλεσμα"};
inline constexpr Phrase reason{"Reason", "Αιτία"};
inline constexpr Phrase sample_tests{"The samples", "Τα παραδείγματα"};
inline constexpr Phrase subtask_tests{"The tests of subtask {0}: {1}",
                                      "Οι δοκιμές του υποπροβλήματος {0}: {1}"};
inline constexpr Phrase class_title{"The class's marks", "Οι βαθμοί της τάξης"};
inline constexpr Phrase back_to_class{"Back to the class", "Πίσω στην τάξη"};
inline constexpr Phrase credit{
    "The tasks come from COCI. The tests are trojka's own.",
    "Τα προβλήματα προέρχονται από τον COCI. Οι δοκιμές είναι του trojka."};

}  // namespace trojka::report::phrases
