// The catalogue of phrases that all statements and explanations share. The Greek is model-written.
#pragma once

#include "trojka/portable/message.hpp"

namespace trojka::task::phrases {

inline constexpr Phrase accepted{"accepted, score {0}: {1}", "σωστό, βαθμός {0}: {1}"};
inline constexpr Phrase partial{"partial, score {0}: {1}", "μερικώς σωστό, βαθμός {0}: {1}"};
inline constexpr Phrase wrong{"wrong, score {0}: {1}", "λάθος, βαθμός {0}: {1}"};
inline constexpr Phrase unproved{"unproved, no score: {1}", "αναπόδεικτο, χωρίς βαθμό: {1}"};
inline constexpr Phrase verdict{"Verdict: {0}.", "Αποτέλεσμα: {0}."};

inline constexpr Phrase input{"Input", "Είσοδος"};
inline constexpr Phrase output{"Output", "Έξοδος"};
inline constexpr Phrase scoring{"Scoring", "Βαθμολογία"};
inline constexpr Phrase subtask{"Subtask", "Υποπρόβλημα"};
inline constexpr Phrase points{"Points", "Βαθμοί"};
inline constexpr Phrase score{"Score", "Βαθμός"};
inline constexpr Phrase constraint{"Limit", "Περιορισμός"};
inline constexpr Phrase sample_input{"Sample input {0}", "Παράδειγμα εισόδου {0}"};
inline constexpr Phrase sample_output{"Sample output {0}", "Παράδειγμα εξόδου {0}"};
inline constexpr Phrase about_sample{"About sample {0}", "Εξήγηση του παραδείγματος {0}"};
inline constexpr Phrase editorial{"{0}: the solution", "{0}: η λύση"};
inline constexpr Phrase traps{"Common mistakes", "Συνηθισμένα λάθη"};

inline constexpr Phrase limits{
    "A program reads standard input and writes standard output. It has {0} s and {1} MiB for each "
    "test.",
    "Το πρόγραμμα διαβάζει από την τυπική είσοδο και γράφει στην τυπική έξοδο. Έχει {0} s και {1} "
    "MiB για κάθε δοκιμή."};
inline constexpr Phrase lowest_test{
    "A subtask earns its points times the lowest score among its tests.",
    "Κάθε υποπρόβλημα δίνει τους βαθμούς του επί τον μικρότερο βαθμό των δοκιμών του."};
inline constexpr Phrase each_test{
    "Each test counts on its own. The tests of a subtask share its points equally.",
    "Κάθε δοκιμή μετρά χωριστά. Οι δοκιμές ενός υποπροβλήματος μοιράζονται εξίσου τους βαθμούς "
    "του."};
inline constexpr Phrase credit{
    "The task comes from COCI, the Croatian Open Competition in Informatics, {0}, round {1}. This "
    "wording and the tests are trojka's own, and not COCI's.",
    "Το πρόβλημα προέρχεται από τον COCI, τον Ανοιχτό Διαγωνισμό Πληροφορικής της Κροατίας, {0}, "
    "γύρος {1}. Η διατύπωση και οι δοκιμές είναι του trojka και όχι του COCI. Το ελληνικό κείμενο "
    "γράφτηκε από γλωσσικό μοντέλο."};

}  // namespace trojka::task::phrases
