// The phrases for files that are not graded. The Greek is model-written.
#pragma once

#include "trojka/portable/message.hpp"

namespace trojka::classroom::phrases {

inline constexpr Phrase no_file{
    "no source file is named after this task",
    "κανένα αρχείο πηγαίου κώδικα δεν έχει το όνομα αυτού του προβλήματος"};
inline constexpr Phrase several_files{
    "several files are named after this task; keep one of {0}",
    "πολλά αρχεία έχουν το όνομα αυτού του προβλήματος. Κρατήστε ένα από τα {0}"};
inline constexpr Phrase names_no_task{"{0} is left out: its name does not tell one task",
                                      "το {0} παραλείπεται: το όνομά του δεν δείχνει ένα πρόβλημα"};
inline constexpr Phrase not_a_source{
    "{0} is left out: it is not a source in a known language",
    "το {0} παραλείπεται: δεν είναι πηγαίος κώδικας σε γνωστή γλώσσα"};
inline constexpr Phrase a_link{"{0} is left out: it is a symbolic link",
                               "το {0} παραλείπεται: είναι συμβολικός σύνδεσμος"};
inline constexpr Phrase no_student{"{0} is left out: it is not in a student's folder",
                                   "το {0} παραλείπεται: δεν είναι σε φάκελο μαθητή"};

}  // namespace trojka::classroom::phrases
