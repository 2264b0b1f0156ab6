// The catalogue of the phrases that explain Tenis. The Greek is model-written.
#pragma once

#include <array>

#include "trojka/task/phrases.hpp"

namespace trojka::tenis::detail::phrases {

using namespace task::phrases;

inline constexpr std::array<Phrase, 3> courts{
    {{"1 (grass)", "1 (γρασίδι)"}, {"2 (clay)", "2 (χώμα)"}, {"3 (hard)", "3 (σκληρό)"}}};
inline constexpr std::array<Phrase, 3> rules{{{"the winner's place", "η θέση του νικητή"},
                                              {"the loser's place", "η θέση του ηττημένου"},
                                              {"the court's number", "ο αριθμός του γηπέδου"}}};
inline constexpr Phrase match{"Match", "Αγώνας"};
inline constexpr Phrase court{"Court", "Γήπεδο"};
inline constexpr Phrase winner{"Winner", "Νικητής"};
inline constexpr Phrase decided_by{"Decided by", "Το έκρινε"};
inline constexpr Phrase player{"player", "παίκτης"};
inline constexpr Phrase place_on{"place on court", "θέση στο γήπεδο"};
inline constexpr Phrase beats{"beats player", "νικά τον παίκτη"};
inline constexpr Phrase wins_header{"wins", "νίκες"};
inline constexpr Phrase matches_on{"matches on court {0}: {1}", "αγώνες στο γήπεδο {0}: {1}"};
inline constexpr Phrase but_given{"{0} (the output says {1})", "{0} (η έξοδος δίνει {1})"};

inline constexpr Phrase right_matches{
    "The right numbers of matches are {0} on grass, {1} on clay and {2} on hard.",
    "Τα σωστά πλήθη αγώνων είναι {0} στο γρασίδι, {1} στο χώμα και {2} στο σκληρό γήπεδο."};
inline constexpr Phrase right_wins{"The right wins, from player 1 on, are: {0}",
                                   "Οι σωστές νίκες, από τον παίκτη 1 και μετά, είναι: {0}"};
inline constexpr Phrase behind_matches{
    "Matches on court {0}: {1} by the winner's place alone, and {2} after a tie in that. The "
    "total is {3}.",
    "Αγώνες στο γήπεδο {0}: {1} μόνο από τη θέση του νικητή και {2} μετά από ισοπαλία σε αυτήν. "
    "Το σύνολο είναι {3}."};
inline constexpr Phrase behind_wins{
    "The best place of player {0} is {1}. Wins against all whose best place is worse: {2}. Wins "
    "against those with the same best place: {3} of {4}. The total is {5}.",
    "Η καλύτερη θέση του παίκτη {0} είναι η {1}. Νίκες επί όλων όσοι έχουν χειρότερη καλύτερη "
    "θέση: {2}. Νίκες επί όσων έχουν την ίδια: {3} από {4}. Το σύνολο είναι {5}."};
inline constexpr Phrase overflow{
    "The output's number differs from that by a multiple of 2^32, as when a 32-bit count "
    "overflows.",
    "Ο αριθμός της εξόδου διαφέρει από αυτό κατά πολλαπλάσιο του 2^32, όπως όταν υπερχειλίζει "
    "ένας μετρητής των 32 bit."};
inline constexpr Phrase every_match{"Here is every match.", "Ακολουθούν όλοι οι αγώνες."};
inline constexpr Phrase some_matches{"Here are matches among {0} of the {1} players.",
                                     "Ακολουθούν αγώνες μεταξύ {0} από τους {1} παίκτες."};
inline constexpr Phrase about_columns{
    "{0} Under each court are the places that the winner and the loser would hold there.",
    "{0} Κάτω από κάθε γήπεδο είναι οι θέσεις που θα είχαν εκεί ο νικητής και ο ηττημένος."};
inline constexpr Phrase about_marks{"{0} The marked rows are behind the first wrong number.",
                                    "{0} Οι σημειωμένες γραμμές εξηγούν τον πρώτο λάθος αριθμό."};

inline constexpr Phrase caption{
    "A player's best place is ringed. A square in its row is a win, and names the court. One dot "
    "means that the loser's place decided, and two that the court's number did.",
    "Η καλύτερη θέση κάθε παίκτη είναι κυκλωμένη. Κάθε τετράγωνο στη γραμμή του είναι μια νίκη και "
    "δείχνει το γήπεδο. Μία τελεία σημαίνει ότι έκρινε η θέση του ηττημένου, και δύο ότι έκρινε "
    "ο αριθμός του γηπέδου."};
inline constexpr Phrase marks_caption{"The thick squares are behind the first wrong number.",
                                      "Τα χοντρά τετράγωνα εξηγούν τον πρώτο λάθος αριθμό."};
inline constexpr Phrase part_caption{
    "This shows {0} of the {1} players, and the totals count all.",
    "Φαίνονται {0} από τους {1} παίκτες, και τα σύνολα τους μετρούν όλους."};

}  // namespace trojka::tenis::detail::phrases
