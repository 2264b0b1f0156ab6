// The catalogue of Tenis's phrases. The Greek is model-written.
#pragma once

#include <array>

#include "trojka/portable/phrases.hpp"

namespace trojka::tenis::detail::phrases {

using namespace portable::phrases;

inline constexpr Phrase size{"the number of players", "ο αριθμός των παικτών"};
inline constexpr std::array<Phrase, 3> ranked{{
    {"the player in place {0} on grass", "ο παίκτης στη θέση {0} στο γρασίδι"},
    {"the player in place {0} on clay", "ο παίκτης στη θέση {0} στο χώμα"},
    {"the player in place {0} on hard", "ο παίκτης στη θέση {0} στο σκληρό γήπεδο"},
}};
inline constexpr Phrase ranked_twice{
    "the ranking is not a permutation: player {0} holds both place {1} and place {2}",
    "η λίστα κατάταξης δεν είναι μετάθεση: ο παίκτης {0} έχει και τη θέση {1} και τη θέση {2}"};

inline constexpr Phrase matches{"the number of matches on court {0}",
                                "ο αριθμός των αγώνων στο γήπεδο {0}"};
inline constexpr Phrase wins{"the number of wins of player {0}",
                             "ο αριθμός των νικών του παίκτη {0}"};
inline constexpr Phrase differs{"{0} is {1}, but the output says {2}",
                                "{0} είναι {1}, αλλά η έξοδος δίνει {2}"};
inline constexpr Phrase all_right{"the matches and the wins are right",
                                  "οι αγώνες και οι νίκες είναι σωστά"};
inline constexpr Phrase only_matches{"the matches are right and the wins are not: {0}",
                                     "οι αγώνες είναι σωστοί και οι νίκες όχι: {0}",
                                     "the matches are right and the wins are not",
                                     "οι αγώνες είναι σωστοί και οι νίκες όχι"};
inline constexpr Phrase only_wins{"the wins are right and the matches are not: {0}",
                                  "οι νίκες είναι σωστές και οι αγώνες όχι: {0}",
                                  "the wins are right and the matches are not",
                                  "οι νίκες είναι σωστές και οι αγώνες όχι"};
inline constexpr Phrase both{"{0}; {1}", "{0}. Επίσης, {1}", "both lines are wrong",
                             "και οι δύο γραμμές είναι λάθος"};
inline constexpr Phrase no_line_break{
    "the output has only one line (an LF must end the first; a CR alone does not)",
    "η έξοδος έχει μόνο μία γραμμή (η πρώτη πρέπει να τελειώνει με LF και δεν αρκεί το CR)"};
inline constexpr Phrase one_line{"the output has only one line", "η έξοδος έχει μόνο μία γραμμή"};

}  // namespace trojka::tenis::detail::phrases
