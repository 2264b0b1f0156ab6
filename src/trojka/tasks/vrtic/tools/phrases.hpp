// The catalogue of the phrases that explain Vrtić. The Greek is model-written.
#pragma once

#include "trojka/task/phrases.hpp"

namespace trojka::vrtic::detail::phrases {

using namespace task::phrases;

inline constexpr Phrase cycle{"Cycle", "Κύκλος"};
inline constexpr Phrase child{"Child", "Παιδί"};
inline constexpr Phrase friend_header{"Friend", "Φίλος"};
inline constexpr Phrase dissatisfaction{"Dissatisfaction", "Δυσαρέσκεια"};
inline constexpr Phrase given_bag{"Your bag", "Το δικό σας σακουλάκι"};
inline constexpr Phrase best_bag{"Best bag", "Βέλτιστο σακουλάκι"};
inline constexpr Phrase found_bag{"trojka's bag", "Σακουλάκι του trojka"};

inline constexpr Phrase best_is{"The least possible largest dissatisfaction is {0}.",
                                "Η μικρότερη δυνατή μέγιστη δυσαρέσκεια είναι {0}."};
inline constexpr Phrase best_found{
    "The search ended without a proof. Its distribution has a largest dissatisfaction of {0}, and "
    "none has less than {1}.",
    "Η αναζήτηση τελείωσε χωρίς απόδειξη. Η μοιρασιά της έχει μέγιστη δυσαρέσκεια {0}, και καμία "
    "δεν έχει μικρότερη από {1}."};
inline constexpr Phrase unhappiest_given{
    "The unhappiest pair of the output is marked: {0}.",
    "Σημειώνεται το πιο δυσαρεστημένο ζεύγος της εξόδου: {0}."};
inline constexpr Phrase unhappiest_found{"The unhappiest pair is marked: {0}.",
                                         "Σημειώνεται το πιο δυσαρεστημένο ζεύγος: {0}."};
inline constexpr Phrase cycles_count{"The friendships form {0} cycles.",
                                     "Οι φιλίες σχηματίζουν {0} κύκλους."};
inline constexpr Phrase one_cycle{"The friendships form one cycle.",
                                  "Οι φιλίες σχηματίζουν έναν κύκλο."};

inline constexpr Phrase caption{
    "Each box is a child's bag, and its arrow leads to the best friend's.",
    "Κάθε πλαίσιο είναι το σακουλάκι ενός παιδιού, και το βέλος του οδηγεί στον καλύτερο φίλο."};
inline constexpr Phrase marks_caption{
    "A thick arrow joins the unhappiest pair that is shown.",
    "Ένα χοντρό βέλος ενώνει το πιο δυσαρεστημένο από τα ζεύγη που φαίνονται."};
inline constexpr Phrase part_shown{"This shows {0} of the {1} children.",
                                   "Φαίνονται {0} από τα {1} παιδιά."};

}  // namespace trojka::vrtic::detail::phrases
