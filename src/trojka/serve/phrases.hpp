// The phrases of a lesson's pages and answers. The Greek is model-written.
#pragma once

#include "trojka/portable/message.hpp"

namespace trojka::serve::phrases {

inline constexpr Phrase other_language{"Ελληνικά", "English"};
inline constexpr Phrase ask_for_a_link{"Open the link that your teacher gave you.",
                                       "Ανοίξτε τον σύνδεσμο που σας έδωσε ο καθηγητής σας."};
inline constexpr Phrase offline{
    "The server does not answer. Your work is kept; try again soon.",
    "Ο διακομιστής δεν απαντά. Η δουλειά σας δεν χάθηκε. Δοκιμάστε ξανά σε λίγο."};

inline constexpr Phrase to_editor{"Skip to your program", "Μετάβαση στο πρόγραμμά σας"};
inline constexpr Phrase no_statement{"Your teacher will give you the statement.",
                                     "Την εκφώνηση θα σας τη δώσει ο καθηγητής σας."};
inline constexpr Phrase hint{"Hint {0}", "Υπόδειξη {0}"};
inline constexpr Phrase editorial{"The solution", "Η λύση"};
inline constexpr Phrase your_program{"Your program", "Το πρόγραμμά σας"};
inline constexpr Phrase language{"Language", "Γλώσσα"};
inline constexpr Phrase open_file{"Open a file", "Άνοιγμα αρχείου"};
inline constexpr Phrase keys{"Ctrl+Enter submits, and Esc leaves the editor.",
                             "Με Ctrl+Enter γίνεται υποβολή, και με Esc βγαίνετε από τον κώδικα."};
inline constexpr Phrase run_samples{"Run on the samples", "Δοκιμή στα παραδείγματα"};
inline constexpr Phrase submit{"Submit", "Υποβολή"};
inline constexpr Phrase queued{"waiting", "σε αναμονή"};
inline constexpr Phrase running{"running", "εκτελείται"};
inline constexpr Phrase trial{"samples", "παραδείγματα"};
inline constexpr Phrase diagnosing{"Looking for the cause…", "Αναζήτηση της αιτίας…"};
inline constexpr Phrase find_input{"Find a small input that fails",
                                   "Εύρεση μικρής εισόδου που αποτυγχάνει"};
inline constexpr Phrase searching{"Looking for a small input…", "Αναζήτηση μικρής εισόδου…"};
inline constexpr Phrase load{"Put this program in the editor",
                             "Μεταφορά του προγράμματος στον κώδικα"};
inline constexpr Phrase submissions{"Submissions", "Υποβολές"};
inline constexpr Phrase hidden_test{"the test is hidden", "η περίπτωση είναι κρυφή"};
inline constexpr Phrase on_a_hidden_test{
    "On a hidden test, whose values are left out: {0}",
    "Σε κρυφή περίπτωση ελέγχου, της οποίας οι τιμές παραλείπονται: {0}"};
inline constexpr Phrase only_hidden_fail{
    "No failing input was found that you may see. The tests that fail are hidden, so try inputs of "
    "your own.",
    "Δεν βρέθηκε είσοδος που αποτυγχάνει και μπορείτε να τη δείτε. Οι περιπτώσεις που αποτυγχάνουν "
    "είναι κρυφές, οπότε δοκιμάστε δικές σας εισόδους."};
inline constexpr Phrase judge_failed{
    "The judge failed, which is no fault of the program. Tell your teacher.",
    "Απέτυχε ο κριτής, χωρίς να φταίει το πρόγραμμα. Ενημερώστε τον καθηγητή σας."};
inline constexpr Phrase our_fault{"The judge failed, which is no fault of the program: {0}",
                                  "Απέτυχε ο κριτής, χωρίς να φταίει το πρόγραμμα: {0}"};

inline constexpr Phrase lesson{"The lesson", "Το μάθημα"};
inline constexpr Phrase marks{"Marks as CSV", "Βαθμοί σε CSV"};
inline constexpr Phrase links{"The students' links", "Οι σύνδεσμοι των μαθητών"};
inline constexpr Phrase cut_here{
    "Print this page and cut it. Each link is one student's secret.",
    "Τυπώστε και κόψτε τη σελίδα. Κάθε σύνδεσμος είναι το μυστικό ενός μαθητή."};
inline constexpr Phrase new_student{"A new student's name", "Όνομα νέου μαθητή"};
inline constexpr Phrase add{"Add", "Προσθήκη"};
inline constexpr Phrase lone_student{"Student", "Μαθητής"};
inline constexpr Phrase coach{"Coach", "Καθηγητής"};
inline constexpr Phrase plain_http{
    "the traffic is plain HTTP, so whoever can watch this network can read the links and the "
    "programs",
    "η κίνηση είναι απλό HTTP, άρα όποιος παρακολουθεί το δίκτυο βλέπει συνδέσμους και "
    "προγράμματα"};
inline constexpr Phrase only_here{
    "the links work only on this machine; for a class, give --listen 0.0.0.0",
    "οι σύνδεσμοι δουλεύουν μόνο σε αυτό το μηχάνημα. Για μια τάξη, δώστε --listen 0.0.0.0"};
inline constexpr Phrase not_served{
    "the lesson has submissions for {0}, which is not served now; they are kept",
    "το μάθημα έχει υποβολές για το {0}, που δεν προσφέρεται τώρα. Οι υποβολές διατηρούνται"};

inline constexpr Phrase no_page{"There is no such page. Check the link.",
                                "Δεν υπάρχει τέτοια σελίδα. Ελέγξτε τον σύνδεσμο."};
inline constexpr Phrase bad_request{"The request is malformed, unfinished or too long.",
                                    "Το αίτημα είναι λανθασμένο, μισό ή πολύ μεγάλο."};
inline constexpr Phrase large_request{"A request may have at most 1 MiB.",
                                      "Ένα αίτημα μπορεί να έχει έως 1 MiB."};
inline constexpr Phrase many_connections{"There are too many open connections.",
                                         "Υπάρχουν πάρα πολλές ανοιχτές συνδέσεις."};
inline constexpr Phrase server_failed{"The server failed. Tell your teacher.",
                                      "Ο διακομιστής απέτυχε. Ενημερώστε τον καθηγητή σας."};
inline constexpr Phrase not_stored{
    "This was not stored ({0}). Tell your teacher, and try again.",
    "Δεν αποθηκεύτηκε ({0}). Ενημερώστε τον καθηγητή σας και δοκιμάστε ξανά."};
inline constexpr Phrase needs_text{"The request must be a JSON object with the text {0}.",
                                   "Το αίτημα πρέπει να είναι αντικείμενο JSON με το κείμενο {0}."};
inline constexpr Phrase no_task{"This lesson has no such task.",
                                "Το μάθημα δεν έχει τέτοιο πρόβλημα."};
inline constexpr Phrase no_samples{"This task has no samples.",
                                   "Το πρόβλημα δεν έχει παραδείγματα."};
inline constexpr Phrase not_a_source{
    "The file's name must be short, and end with one of {0}.",
    "Το όνομα του αρχείου πρέπει να είναι σύντομο και να τελειώνει σε ένα από τα {0}."};
inline constexpr Phrase empty_source{"The program is empty.", "Το πρόγραμμα είναι κενό."};
inline constexpr Phrase large_source{"A program may have at most {0} KiB.",
                                     "Ένα πρόγραμμα μπορεί να έχει έως {0} KiB."};
inline constexpr Phrase many_waiting{"Wait until your earlier requests are done.",
                                     "Περιμένετε να τελειώσουν τα προηγούμενα αιτήματά σας."};
inline constexpr Phrase nothing_fails{"This submission has no failing test.",
                                      "Η υποβολή δεν έχει περίπτωση που αποτυγχάνει."};
inline constexpr Phrase bad_name{"A name must have from 1 to {0} bytes.",
                                 "Ένα όνομα πρέπει να έχει από 1 έως {0} byte."};
inline constexpr Phrase many_students{"A lesson may have at most {0} students.",
                                      "Ένα μάθημα μπορεί να έχει έως {0} μαθητές."};

}  // namespace trojka::serve::phrases
