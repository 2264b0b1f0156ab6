// The catalogue of the commands' phrases. The Greek is model-written.
#pragma once

#include "trojka/portable/message.hpp"

namespace trojka::cli::phrases {

inline constexpr Phrase timed{"{0} s: {1}", "{0} s: {1}"};
inline constexpr Phrase working{"working", "υπολογισμός"};
inline constexpr Phrase compiling{"compiling", "μεταγλώττιση"};
inline constexpr Phrase read{"{0} MiB read", "διαβάστηκαν {0} MiB"};
inline constexpr Phrase read_of{"{0} of {1} MiB read", "διαβάστηκαν {0} από {1} MiB"};
inline constexpr Phrase written{"{0} MiB written", "γράφτηκαν {0} MiB"};
inline constexpr Phrase searching{
    "the optimum is from {0} to {1}; Ctrl-C stops the search",
    "το βέλτιστο είναι από {0} έως {1}. Το Ctrl-C σταματά την αναζήτηση"};

inline constexpr Phrase valid{"valid: {0}", "έγκυρη: {0}"};
inline constexpr Phrase invalid{"invalid: {0}", "άκυρη: {0}"};
inline constexpr Phrase fits{"the input fits subtask {0}",
                             "η είσοδος ταιριάζει στο υποπρόβλημα {0}"};
inline constexpr Phrase fits_several{"the input fits subtasks {0}",
                                     "η είσοδος ταιριάζει στα υποπροβλήματα {0}"};
inline constexpr Phrase described{"{0} ({1})", "{0} ({1})"};
inline constexpr Phrase next_item{"{0}, {1}", "{0}, {1}"};

inline constexpr Phrase tests_done{"{0} of {1} tests", "{0} από {1} περιπτώσεις ελέγχου"};
inline constexpr Phrase students_done{"{0} of {1} students graded",
                                      "βαθμολογήθηκαν {0} από {1} μαθητές"};
inline constexpr Phrase removed_page{"{0} is removed, since that student is no longer in the class",
                                     "το {0} διαγράφηκε, αφού ο μαθητής δεν είναι πια στην τάξη"};
inline constexpr Phrase reused{"results already known: {0}; the same files were judged before",
                               "αποτελέσματα ήδη γνωστά: {0}. Τα ίδια αρχεία έχουν κριθεί ξανά"};
inline constexpr Phrase ungraded{"{0}, {1}: ungraded: {2}", "{0}, {1}: αβαθμολόγητο: {2}"};

inline constexpr Phrase of_task{"{0}: {1}", "{0}: {1}"};
inline constexpr Phrase solutions_done{"{0} of {1} solutions judged",
                                       "βαθμολογήθηκαν {0} από {1} λύσεις"};

inline constexpr Phrase diagnosing{"looking for the cause", "αναζήτηση της αιτίας"};
inline constexpr Phrase hint{"{0}: hint {1} of {2}", "{0}: υπόδειξη {1} από {2}"};
inline constexpr Phrase sample{"Sample {0}", "Παράδειγμα {0}"};
inline constexpr Phrase test{"Test {0} of subtask {1}", "Περίπτωση {0} του υποπροβλήματος {1}"};
inline constexpr Phrase try_stress{"To get a small input that shows why",
                                   "Για μια μικρή είσοδο που δείχνει την αιτία"};
inline constexpr Phrase trying{"{0} runs, with n up to {1}", "{0} εκτελέσεις, με n έως {1}"};
inline constexpr Phrase shrinking{
    "{0} runs; shrinking a failure at n = {1}",
    "{0} εκτελέσεις. Βρέθηκε αποτυχία με n = {1}, και αναζητείται μικρότερη είσοδος"};
inline constexpr Phrase none_found{
    "No failure in {0} runs, with n up to {1}. That is no proof that the program is right.",
    "Καμία αποτυχία σε {0} εκτελέσεις, με n έως {1}. Αυτό δεν αποδεικνύει ότι το πρόγραμμα είναι "
    "σωστό."};
inline constexpr Phrase passes{"The program is right on this input.",
                               "Το πρόγραμμα είναι σωστό σε αυτή την είσοδο."};
inline constexpr Phrase found{"The program fails on this input, with n = {0} (runs: {1}).",
                              "Το πρόγραμμα αποτυγχάνει σε αυτή την είσοδο, με n = {0} "
                              "(εκτελέσεις: {1})."};
inline constexpr Phrase trying_tests{"{0} runs", "{0} εκτελέσεις"};
inline constexpr Phrase shrinking_bytes{
    "{0} runs; shrinking a failure of {1} bytes",
    "{0} εκτελέσεις. Βρέθηκε αποτυχία σε {1} byte, και αναζητείται μικρότερη είσοδος"};
inline constexpr Phrase passes_every_test{
    "The program passes every test of the task. That is no proof that it is right.",
    "Το πρόγραμμα περνά όλες τις περιπτώσεις ελέγχου του προβλήματος. Αυτό δεν αποδεικνύει ότι "
    "είναι σωστό."};
inline constexpr Phrase fails_here{"The program fails on this input.",
                                   "Το πρόγραμμα αποτυγχάνει σε αυτή την είσοδο."};
inline constexpr Phrase smallest_test{
    "The smallest test on which the program fails is {0}.",
    "Η μικρότερη περίπτωση ελέγχου όπου αποτυγχάνει το πρόγραμμα είναι η {0}."};
inline constexpr Phrase shrunk_from{
    "The program fails on this input, which was shrunk from the {1} bytes of the test {0}. That "
    "test may fail for another reason too, and judge --test {0} shows it.",
    "Το πρόγραμμα αποτυγχάνει σε αυτή την είσοδο, που προέκυψε από τα {1} byte της περίπτωσης {0}. "
    "Εκείνη ίσως αποτυγχάνει και για άλλον λόγο, και τη δείχνει το judge --test {0}."};
inline constexpr Phrase needs_a_validator{
    "With a validator and a right solution, both named in trojka.yaml, trojka could shrink it to a "
    "few numbers. Without them it cannot tell a valid input, or its answer.",
    "Με έναν επαληθευτή εισόδου (validator) και μια σωστή λύση, δηλωμένα στο trojka.yaml, το "
    "trojka θα τη μίκραινε σε λίγους αριθμούς. Χωρίς αυτά δεν ξέρει ποια είσοδος είναι έγκυρη, "
    "ούτε την απάντησή της."};
inline constexpr Phrase cut_short{
    "Time ran out while shrinking it. More --seconds may give a smaller one.",
    "Ο χρόνος τελείωσε πριν μικρύνει αρκετά η είσοδος. Με περισσότερα --seconds ίσως βρεθεί "
    "μικρότερη."};
inline constexpr Phrase reproduce{"To see it again", "Για να το δείτε ξανά"};
inline constexpr Phrase save_it{
    "The input is too long to print. This repeats the search, and saves what it finds:",
    "Η είσοδος είναι πολύ μεγάλη για να τυπωθεί. Η εντολή αυτή επαναλαμβάνει την αναζήτηση και "
    "αποθηκεύει ό,τι βρει:"};
inline constexpr Phrase picture_left_out{
    "the picture is left out on a terminal; --svg FILE writes it",
    "η εικόνα παραλείπεται στο τερματικό. Το --svg FILE τη γράφει σε αρχείο"};

}  // namespace trojka::cli::phrases
