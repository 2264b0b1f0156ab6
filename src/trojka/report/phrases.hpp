// The catalogue of the reports' phrases. The Greek is model-written.
#pragma once

#include "trojka/task/phrases.hpp"

namespace trojka::report::phrases {

using namespace task::phrases;

inline constexpr Phrase limits{"{0}, with {1} s and {2} MiB for each test",
                               "{0}, με {1} s και {2} MiB για κάθε περίπτωση ελέγχου"};
inline constexpr Phrase longer_time{"{0} ({1} gets {2} times the time limit)",
                                    "{0} (η {1} έχει {2} φορές το χρονικό όριο)"};

inline constexpr Phrase assumed{"Assumed, since the task does not say: {0}.",
                                "Υποθέσεις, για όσα δεν ορίζει το πρόβλημα: {0}."};
inline constexpr Phrase then_assumed{"{0}. {1}", "{0}. {1}"};

inline constexpr Phrase over_memory{"the program needs more than {0} MiB of memory",
                                    "το πρόγραμμα χρειάζεται πάνω από {0} MiB μνήμης"};
inline constexpr Phrase over_output{"the program prints more than {0} MiB",
                                    "το πρόγραμμα τυπώνει πάνω από {0} MiB"};
inline constexpr Phrase over_cpu{"the program needs more than {0} s of processor time",
                                 "το πρόγραμμα χρειάζεται πάνω από {0} s χρόνου επεξεργαστή"};
inline constexpr Phrase over_wall{
    "the program had not ended after {0} s; it may be sleeping or waiting",
    "το πρόγραμμα δεν τελείωσε σε {0} s. Ίσως κοιμάται ή περιμένει"};
inline constexpr Phrase over_processes{"the program starts more than {0} processes and threads",
                                       "το πρόγραμμα ξεκινά πάνω από {0} διεργασίες και νήματα"};
inline constexpr Phrase signalled{"the program was ended by the signal {0}",
                                  "το πρόγραμμα τερματίστηκε από το σήμα {0}"};
inline constexpr Phrase exited{"the program exited with code {0}",
                               "το πρόγραμμα τερμάτισε με κωδικό {0}"};
inline constexpr Phrase last_error_line{"{0}, and printed: {1}", "{0} και τύπωσε: {1}"};
inline constexpr Phrase skipped{"it depends on an earlier test, which failed",
                                "εξαρτάται από μια προηγούμενη περίπτωση, που απέτυχε"};

inline constexpr Phrase failed_sample{"First failure: sample {0}",
                                      "Πρώτη αποτυχία: παράδειγμα {0}"};
inline constexpr Phrase failed_test{"First failure: test {0} of subtask {1}",
                                    "Πρώτη αποτυχία: περίπτωση {0} του υποπροβλήματος {1}"};
inline constexpr Phrase input{"Input", "Είσοδος"};
inline constexpr Phrase programs_output{"The program's output", "Η έξοδος του προγράμματος"};
inline constexpr Phrase explanation{"Explanation", "Εξήγηση"};
inline constexpr Phrase nothing_printed{"(nothing)", "(τίποτα)"};
inline constexpr Phrase cut_short{"(cut short, from {0} bytes)", "(απόσπασμα, από {0} byte)"};

inline constexpr Phrase subtask{"Subtask", "Υποπρόβλημα"};
inline constexpr Phrase points{"Points", "Βαθμοί"};
inline constexpr Phrase score{"Score", "Ποσοστό"};
inline constexpr Phrase right_tests{"Right", "Σωστές"};
inline constexpr Phrase time{"Time", "Χρόνος"};
inline constexpr Phrase memory{"Memory", "Μνήμη"};
inline constexpr Phrase losses{"Where points were lost", "Πού χάθηκαν βαθμοί"};
inline constexpr Phrase skipped_tests{"Skipped", "Δεν έτρεξαν"};
inline constexpr Phrase samples{"samples", "παραδείγματα"};
inline constexpr Phrase total{"Total", "Σύνολο"};
inline constexpr Phrase student{"Student", "Μαθητής"};

inline constexpr Phrase sample_loss{"Sample {0}, {1}: {2}", "Παράδειγμα {0}, {1}: {2}"};
inline constexpr Phrase subtask_loss{"Subtask {3}, test {0}, {1}: {2}",
                                     "Υποπρόβλημα {3}, περίπτωση {0}, {1}: {2}"};
inline constexpr Phrase titled_verdict{"{0}, {1}: {2}", "{0}, {1}: {2}"};
inline constexpr Phrase likely_cause{"Likely cause", "Πιθανή αιτία"};
inline constexpr Phrase other_cause{"Another cause", "Άλλη αιτία"};
inline constexpr Phrase at_line{"{0}, at line {1}", "{0}, στη γραμμή {1}"};
inline constexpr Phrase source{"The program", "Το πρόγραμμα"};
inline constexpr Phrase right_output{"A right output", "Μια σωστή έξοδος"};
inline constexpr Phrase errors{"The program's standard error",
                               "Η τυπική έξοδος σφαλμάτων του προγράμματος"};
inline constexpr Phrase named{"{0}: {1}", "{0}: {1}"};
inline constexpr Phrase test{"Test", "Περίπτωση"};
inline constexpr Phrase verdict_header{"Verdict", "Αποτέλεσμα"};
inline constexpr Phrase reason{"Reason", "Αιτία"};
inline constexpr Phrase sample_tests{"The samples", "Τα παραδείγματα"};
inline constexpr Phrase subtask_tests{"The tests of subtask {0}: {1}",
                                      "Οι περιπτώσεις ελέγχου του υποπροβλήματος {0}: {1}"};
inline constexpr Phrase plain_subtask_tests{"The tests of subtask {0}",
                                            "Οι περιπτώσεις ελέγχου του υποπροβλήματος {0}"};

inline constexpr Phrase name{"Name", "Όνομα"};
inline constexpr Phrase format{"Format", "Μορφή"};
inline constexpr Phrase output{"Output", "Έξοδος"};
inline constexpr Phrase standard_stream{"the standard stream", "η τυπική ροή"};
inline constexpr Phrase validator{"Validator", "Επαληθευτής εισόδου"};
inline constexpr Phrase right_solution{"Right solution", "Σωστή λύση"};
inline constexpr Phrase yes{"yes", "ναι"};
inline constexpr Phrase no{"no", "όχι"};
inline constexpr Phrase tests{"Tests", "Περιπτώσεις"};
inline constexpr Phrase assumed_heading{
    "Assumed, until trojka.yaml gives these keys",
    "Υποθέσεις, μέχρι να δοθούν αυτά τα κλειδιά στο trojka.yaml"};
inline constexpr Phrase solution{"Solution", "Λύση"};
inline constexpr Phrase declares{"Declares", "Δηλώνει"};
inline constexpr Phrase passes_all{"it passes every test", "περνά όλες τις περιπτώσεις ελέγχου"};
inline constexpr Phrase cannot_run{"it is not one source in a language that trojka has here",
                                   "δεν είναι ένα αρχείο σε γλώσσα που διαθέτει εδώ το trojka"};

inline constexpr Phrase smallest_sample{"Smallest failing test: sample {0}",
                                        "Η μικρότερη περίπτωση που αποτυγχάνει: παράδειγμα {0}"};
inline constexpr Phrase smallest_test{
    "Smallest failing test: {0}, of subtask {1}",
    "Η μικρότερη περίπτωση που αποτυγχάνει: {0}, του υποπροβλήματος {1}"};

inline constexpr Phrase class_title{"The class's marks", "Οι βαθμοί της τάξης"};
inline constexpr Phrase back_to_class{"Back to the class", "Πίσω στην τάξη"};
inline constexpr Phrase grade{"Out of {0}", "Στα {0}"};
inline constexpr Phrase incomplete{
    "* This total is incomplete: something that was not graded could raise it.",
    "* Το σύνολο αυτό είναι ελλιπές: κάτι που δεν βαθμολογήθηκε ίσως το ανεβάζει."};
inline constexpr Phrase unused_files{"Files that were not graded", "Αρχεία που δεν βαθμολογήθηκαν"};
inline constexpr Phrase students_file{"{0}, {1}", "{0}, {1}"};
inline constexpr Phrase more_files{"and {0} more files", "και άλλα {0} αρχεία"};
inline constexpr Phrase common_causes{"The commonest causes", "Οι συχνότερες αιτίες"};
inline constexpr Phrase on_test{"{0} on test {1}", "{0} στην περίπτωση {1}"};
inline constexpr Phrase task_header{"Task", "Πρόβλημα"};
inline constexpr Phrase count{"Count", "Πλήθος"};
inline constexpr Phrase students{"Students", "Μαθητές"};
inline constexpr Phrase total_line{"Total: {0}", "Σύνολο: {0}"};
inline constexpr Phrase total_and_grade{"Total: {0}. Grade: {1}", "Σύνολο: {0}. Βαθμός: {1}"};
inline constexpr Phrase file_line{"File: {0}", "Αρχείο: {0}"};

}  // namespace trojka::report::phrases
