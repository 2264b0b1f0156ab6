// The phrases for layouts, and for files that are not graded. The Greek is model-written.
#pragma once

#include "trojka/portable/message.hpp"

namespace trojka::classroom::phrases {

inline constexpr Phrase folders{"a folder for each student", "ένας φάκελος για κάθε μαθητή"};
inline constexpr Phrase files{"a file for each student", "ένα αρχείο για κάθε μαθητή"};
inline constexpr Phrase download{"a download from {0}", "λήψη από το {0}"};
inline constexpr Phrase layout{"layout: {0}; students: {1}", "διάταξη: {0}· μαθητές: {1}"};
inline constexpr Phrase wrapper{
    "{0} is taken for a wrapper around the class; if it is one student, give --layout folders",
    "το {0} θεωρείται φάκελος όλης της τάξης. Αν είναι ένας μαθητής, δώστε --layout folders"};
inline constexpr Phrase maybe_a_class{
    "{0} could each be one student or several. Give the folder that holds the students, with "
    "--layout folders or --layout files",
    "καθένα από τα {0} μπορεί να είναι ένας μαθητής ή πολλοί. Δώστε τον φάκελο που έχει τους "
    "μαθητές, με --layout folders ή --layout files"};
inline constexpr Phrase not_a_student{
    "{0} holds solutions, but is not named like a student. Move them to their students, or give "
    "--layout folders if it is one",
    "το {0} έχει λύσεις, αλλά δεν μοιάζει με όνομα μαθητή. Μεταφέρετέ τες στους μαθητές τους ή, αν "
    "είναι μαθητής, δώστε --layout folders"};
inline constexpr Phrase maybe_forms{
    "in names such as {0}, the student could be on either side of the dash. Give --layout forms if "
    "they come from Google Forms, and otherwise --layout files",
    "σε ονόματα όπως το {0}, ο μαθητής μπορεί να είναι πριν ή μετά την παύλα. Δώστε --layout forms "
    "αν προέρχονται από το Google Forms, αλλιώς --layout files"};
inline constexpr Phrase maybe_namesakes{
    "{0} has several sources for {1}, and Google Forms does not tell two students of one name "
    "apart",
    "{0}: υπάρχουν πολλά αρχεία για το {1}, και το Google Forms δεν ξεχωρίζει δύο συνώνυμους "
    "μαθητές"};
inline constexpr Phrase old_encoding{
    "some names are not UTF-8, and are shown as codes such as \\x8c. An old Windows zip keeps "
    "Greek "
    "names in the encoding CP737; unpack it on Windows, and grade that folder",
    "κάποια ονόματα δεν είναι UTF-8 και φαίνονται ως κωδικοί όπως \\x8c. Ένα παλιό zip των Windows "
    "κρατά τα ελληνικά στην κωδικοποίηση CP737. Αποσυμπιέστε το στα Windows και δώστε τον φάκελο"};
inline constexpr Phrase needs_task{
    "the files' names do not tell their task; give it with --task",
    "τα ονόματα των αρχείων δεν δείχνουν το πρόβλημα. Δώστε το με --task"};

inline constexpr Phrase no_file{
    "no source file is named after this task",
    "κανένα αρχείο πηγαίου κώδικα δεν έχει το όνομα αυτού του προβλήματος"};
inline constexpr Phrase several_files{
    "several files could be this task's; give --pick best or newest, or keep one of {0}",
    "πολλά αρχεία ταιριάζουν στο πρόβλημα. Δώστε --pick best ή newest, ή κρατήστε ένα από τα {0}"};
inline constexpr Phrase same_age{
    "several files are equally new; give --pick best, or keep one of {0}",
    "πολλά αρχεία είναι εξίσου νέα. Δώστε --pick best ή κρατήστε ένα από τα {0}"};

inline constexpr Phrase one_of_several{
    "it is one of several for {0}, which --pick {1} settles",
    "είναι ένα από πολλά για το {0}, κάτι που λύνει το --pick {1}"};
inline constexpr Phrase passed_over{"{0} was chosen in its place",
                                    "στη θέση του επιλέχθηκε το {0}"};
inline constexpr Phrase names_no_task{
    "its name does not tell one task; rename it, or give one --task",
    "το όνομά του δεν δείχνει ένα πρόβλημα. Μετονομάστε το ή δώστε ένα --task"};
inline constexpr Phrase other_task{"it is for {0}, which is not being graded",
                                   "είναι για το {0}, που δεν βαθμολογείται"};
inline constexpr Phrase no_main{"it has no main, and the solution does not use it",
                                "δεν έχει main, και η λύση δεν το χρησιμοποιεί"};
inline constexpr Phrase scores_more{
    "it scores more than {0}; give --pick best, or keep only the solution",
    "παίρνει περισσότερους βαθμούς από το {0}. Δώστε --pick best ή κρατήστε μόνο τη λύση"};
inline constexpr Phrase not_a_source{"it is not a source in C++, C, Python, Java or Pascal",
                                     "δεν είναι πηγαίος κώδικας σε C++, C, Python, Java ή Pascal"};
inline constexpr Phrase typed_in{
    "it is text that was typed into the platform, and not a source file",
    "είναι κείμενο που γράφτηκε στην πλατφόρμα, όχι αρχείο πηγαίου κώδικα"};
inline constexpr Phrase no_student{
    "it belongs to no student; move it into a folder of theirs, or give --layout files",
    "δεν ανήκει σε μαθητή. Μεταφέρετέ το σε φάκελο μαθητή ή δώστε --layout files"};

inline constexpr Phrase a_link{"it is a symbolic link, which is never followed",
                               "είναι συμβολικός σύνδεσμος, που δεν ακολουθείται"};
inline constexpr Phrase climbs_out{"its path leads out of its folder",
                                   "η διαδρομή του οδηγεί έξω από τον φάκελό του"};
inline constexpr Phrase encrypted{"it is encrypted with a password",
                                  "είναι κρυπτογραφημένο με κωδικό"};
inline constexpr Phrase unknown_method{
    "it is packed with the method {0}, which trojka cannot read; unpack the zip first",
    "είναι συμπιεσμένο με τη μέθοδο {0}, που το trojka δεν διαβάζει. Αποσυμπιέστε πρώτα το zip"};
inline constexpr Phrase too_large{"it is larger than the limit of {0} MiB",
                                  "ξεπερνά το όριο των {0} MiB"};
inline constexpr Phrase too_much{
    "the hand-in unpacks to more than the limit of {0} files or {1} MiB",
    "η παράδοση αποσυμπιέζεται σε πάνω από το όριο των {0} αρχείων ή {1} MiB"};
inline constexpr Phrase too_deep{"it is nested more than {0} folders deep",
                                 "βρίσκεται σε βάθος πάνω από {0} φακέλους"};
inline constexpr Phrase nested{"it is nested too deep, inside {0} other zips",
                               "είναι σε πολύ μεγάλο βάθος, μέσα σε {0} άλλα zip"};
inline constexpr Phrase damaged{"it is damaged, empty or cut short",
                                "είναι κατεστραμμένο, άδειο ή κομμένο"};
inline constexpr Phrase other_archive{"it is an archive, but not a zip; unpack it",
                                      "είναι συμπιεσμένο, αλλά όχι zip. Αποσυμπιέστε το"};

inline constexpr Phrase blank_absent{"{0} is left blank in the worksheet: no hand-in",
                                     "{0}: μένει κενό στο φύλλο, γιατί δεν υπάρχει παράδοση"};
inline constexpr Phrase blank_incomplete{
    "{0} is left blank in the worksheet: the total is incomplete",
    "{0}: μένει κενό στο φύλλο, γιατί το σύνολο είναι ελλιπές"};
inline constexpr Phrase not_in_sheet{"{0} has no row in the worksheet",
                                     "{0}: δεν έχει γραμμή στο φύλλο"};
inline constexpr Phrase other_name{
    "{0} has the id of the worksheet's row {1}, which has another name, so it is left as it was",
    "{0}: έχει τον αριθμό της γραμμής {1} του φύλλου, που έχει άλλο όνομα, και η γραμμή μένει ως "
    "έχει"};
inline constexpr Phrase grade_is_kept{
    "{0} keeps the grade {1} in the worksheet; --overwrite would make it {2}",
    "{0}: κρατά τον βαθμό {1} στο φύλλο. Με --overwrite θα γινόταν {2}"};

}  // namespace trojka::classroom::phrases
