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
inline constexpr Phrase decided_by{"Decided by", "Κριτήριο"};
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
inline constexpr Phrase overflow{
    "The wrong number of matches is off by a multiple of 2^32, as when a 32-bit count overflows.",
    "Το λάθος πλήθος αγώνων διαφέρει από το σωστό κατά πολλαπλάσιο του 2^32, όπως όταν "
    "υπερχειλίζει "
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
    "A square in a player's row is a win, and names the court. One dot "
    "means that the loser's place decided, and two that the court's number did.",
    "Κάθε τετράγωνο στη γραμμή ενός παίκτη είναι μια νίκη και "
    "δείχνει το γήπεδο. Μία τελεία σημαίνει ότι κριτήριο ήταν η θέση του ηττημένου, και δύο ότι "
    "ήταν "
    "ο αριθμός του γηπέδου."};
inline constexpr Phrase marks_caption{"The thick squares are behind the first wrong number.",
                                      "Τα χοντρά τετράγωνα εξηγούν τον πρώτο λάθος αριθμό."};
inline constexpr Phrase part_caption{
    "This shows {0} of the {1} players, and the totals count all.",
    "Φαίνονται {0} από τους {1} παίκτες, αλλά τα σύνολα αφορούν όλους."};

}  // namespace trojka::tenis::detail::phrases
