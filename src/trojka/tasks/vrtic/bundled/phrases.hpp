// The catalogue of Vrtić's phrases. The Greek is model-written.
#pragma once

#include "trojka/portable/phrases.hpp"

namespace trojka::vrtic::detail::phrases {

using namespace portable::phrases;

inline constexpr Phrase size{"the number of children", "ο αριθμός των παιδιών"};
inline constexpr Phrase best_friend{"the best friend of child {0}",
                                    "ο καλύτερος φίλος του παιδιού {0}"};
inline constexpr Phrase named_twice{
    "the friends are not a permutation: child {0} is named by both child {1} and child {2}",
    "οι φίλοι δεν είναι μετάθεση: το παιδί {0} είναι ο καλύτερος φίλος και του παιδιού {1} και "
    "του παιδιού {2}"};
inline constexpr Phrase bag{"the size of bag {0}", "το πλήθος των καραμελών στο σακουλάκι {0}"};
inline constexpr Phrase one_circle{"each child's best friend is the next, and the last's the first",
                                   "κάθε παιδί έχει καλύτερο φίλο το επόμενο, και το τελευταίο το "
                                   "πρώτο"};
inline constexpr Phrase not_proved{
    "not proved optimal: the largest dissatisfaction is {0}, and the proved lower bound is {1}",
    "δεν αποδείχθηκε βέλτιστη: η μέγιστη δυσαρέσκεια είναι {0} και το αποδεδειγμένο κάτω φράγμα "
    "είναι {1}"};

inline constexpr Phrase child_bag{"the bag of child {0}", "το σακουλάκι του παιδιού {0}"};
inline constexpr Phrase no_such_bag{
    "child {0} gets a bag of {1}, but no bag has that size",
    "το παιδί {0} παίρνει σακουλάκι με {1} καραμέλες, αλλά δεν υπάρχει "
    "τέτοιο σακουλάκι",
    "child {0} gets a bag that does not exist", "το σακουλάκι του παιδιού {0} δεν υπάρχει"};
inline constexpr Phrase bags_used_up{
    "child {0} gets a bag of {1}, but every bag of that size has gone to an earlier child",
    "το παιδί {0} παίρνει σακουλάκι με {1} καραμέλες, αλλά όλα αυτά τα σακουλάκια έχουν "
    "δοθεί σε προηγούμενα παιδιά",
    "child {0} gets a bag that is taken", "το σακουλάκι του παιδιού {0} έχει ήδη δοθεί"};
inline constexpr Phrase unhappy_child{
    "child {0} gets {1} and its best friend, child {2}, gets {3}: a dissatisfaction of {4}",
    "το παιδί {0} παίρνει {1} και ο καλύτερος φίλος του, το παιδί {2}, παίρνει {3}: δυσαρέσκεια "
    "{4}"};
inline constexpr Phrase above_claim{
    "{0}, but the output claims at most {1}", "{0}, αλλά η έξοδος δηλώνει το πολύ {1}",
    "the bags give more than the first number", "η δυσαρέσκεια ξεπερνά τη δηλωμένη"};
inline constexpr Phrase below_claim{
    "the output claims a largest dissatisfaction of {0}, but its own bags give {1}",
    "η έξοδος δηλώνει μέγιστη δυσαρέσκεια {0}, αλλά τα δικά της σακουλάκια δίνουν {1}",
    "the bags give less than the first number", "η δυσαρέσκεια είναι μικρότερη από τη δηλωμένη"};
inline constexpr Phrase above_optimum{"{0}, but the bags can be shared with at most {1}",
                                      "{0}, αλλά υπάρχει μοιρασιά με δυσαρέσκεια το πολύ {1}",
                                      "a better distribution exists", "υπάρχει καλύτερη μοιρασιά"};
inline constexpr Phrase not_settled{
    "the output is valid and achieves {0}, but the search ended with a lower bound of only {1}",
    "η έξοδος είναι έγκυρη και πετυχαίνει {0}, αλλά η αναζήτηση τελείωσε με κάτω φράγμα μόνο {1}"};
inline constexpr Phrase optimal{"the largest dissatisfaction is {0}, the least possible",
                                "η μέγιστη δυσαρέσκεια είναι {0}, η μικρότερη δυνατή",
                                "the distribution is optimal", "η μοιρασιά είναι βέλτιστη"};

}  // namespace trojka::vrtic::detail::phrases
