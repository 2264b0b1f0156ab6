// The catalogue of the phrases that explain Hop. The Greek is model-written.
#pragma once

#include <array>

#include "trojka/task/phrases.hpp"

namespace trojka::hop::detail::phrases {

using namespace task::phrases;

inline constexpr std::array<Phrase, 3> frogs{{{"frog 1 (blue)", "βάτραχος 1 (μπλε)"},
                                              {"frog 2 (green)", "βάτραχος 2 (πράσινος)"},
                                              {"frog 3 (red)", "βάτραχος 3 (κόκκινος)"}}};
inline constexpr Phrase frog_header{"Frog", "Βάτραχος"};
inline constexpr Phrase owned{"Hops", "Άλματα"};
inline constexpr Phrase in_a_row{"Most in a row", "Περισσότερα διαδοχικά άλματα"};
inline constexpr Phrase longest_run{"A longest run", "Μια μέγιστη διαδρομή"};
inline constexpr Phrase lily_header{"lily", "νούφαρο"};

inline constexpr Phrase right_answer{
    "In trojka's answer, which is one of many, the frogs can hop like this:",
    "Στην απάντηση του trojka, που είναι μία από πολλές, οι βάτραχοι κινούνται ως εξής:"};
inline constexpr Phrase first_lilies{"The rest is about the first {0} of the {1} lilies.",
                                     "Τα παρακάτω αφορούν τα πρώτα {0} από τα {1} νούφαρα."};
inline constexpr Phrase this_output{"With this output, the frogs can hop like this:",
                                    "Με αυτή την έξοδο, οι βάτραχοι κινούνται ως εξής:"};
inline constexpr Phrase output_form{
    "An output gives a frog, 1, 2 or 3, for each pair of lilies (pairs here: {0}).",
    "Η έξοδος δίνει έναν βάτραχο, 1, 2 ή 3, για κάθε ζεύγος νούφαρων. Πλήθος ζευγών: {0}."};
inline constexpr Phrase hops_of{"Hops of {0}: {1}", "Ο {0} έχει τα άλματα {1}"};
inline constexpr Phrase score_follows{
    "The most hops in a row is {0}, and up to {1} earn full marks. So the test scores {2}.",
    "Τα περισσότερα συνεχόμενα άλματα είναι {0}, και για όλους τους βαθμούς επιτρέπονται {1}. Άρα "
    "το "
    "ποσοστό είναι {2}."};

inline constexpr Phrase caption{
    "An arrow is a hop to a multiple, by the frog that owns the pair.",
    "Κάθε βέλος είναι ένα άλμα προς πολλαπλάσιο, από τον βάτραχο που έχει το ζεύγος."};
inline constexpr Phrase run_caption{
    "The thick arrows follow the longest run (hops in a row: {0}).",
    "Τα χοντρά βέλη ακολουθούν τη μεγαλύτερη διαδρομή (συνεχόμενα άλματα: {0})."};
inline constexpr Phrase only_run_caption{"Other hops are left out.",
                                         "Τα άλλα άλματα παραλείπονται."};
inline constexpr Phrase part_caption{"This shows {0} of the {1} lilies.",
                                     "Φαίνονται {0} από τα {1} νούφαρα."};

}  // namespace trojka::hop::detail::phrases
