// The catalogue of Hop's phrases. The Greek is model-written.
#pragma once

#include "trojka/portable/phrases.hpp"

namespace trojka::hop::detail::phrases {

using namespace portable::phrases;

inline constexpr Phrase size{"the number of lilies", "ο αριθμός των νούφαρων"};
inline constexpr Phrase lily{"the number on lily {0}", "ο αριθμός στο νούφαρο {0}"};
inline constexpr Phrase not_increasing{
    "the lilies are not strictly increasing: lily {0} carries {1}, and lily {2} carries {3}",
    "τα νούφαρα δεν είναι σε γνησίως αύξουσα σειρά: το νούφαρο {0} έχει {1} και το νούφαρο {2} "
    "έχει {3}"};

inline constexpr Phrase frog{"the frog for lilies {0} and {1}",
                             "ο βάτραχος για τα νούφαρα {0} και {1}"};
inline constexpr Phrase within_limit{
    "the most hops in a row that a frog can make is {0}, and {1} are allowed",
    "τα περισσότερα συνεχόμενα άλματα ενός βατράχου είναι {0} και επιτρέπονται {1}",
    "at most {0} hops in a row", "το πολύ {0} συνεχόμενα άλματα"};
inline constexpr Phrase too_many_hops{
    "frog {0} can make {1} hops in a row, and only {2} are allowed: {3}",
    "ο βάτραχος {0} μπορεί να κάνει {1} συνεχόμενα άλματα, ενώ επιτρέπονται μόνο {2}: {3}",
    "frog {0} can make {1} hops in a row", "ο βάτραχος {0} κάνει {1} συνεχόμενα άλματα"};

inline constexpr Phrase no_hops{
    "most hops in a row: 0, as no lily divides another",
    "περισσότερα διαδοχικά άλματα: 0, αφού κανένα νούφαρο δεν διαιρεί άλλο"};
inline constexpr Phrase fewest_hops{
    "most hops in a row: {0}. No colouring has fewer, as this divisor chain has {1} lilies, more "
    "than {0}^3: {2}",
    "περισσότερα διαδοχικά άλματα: {0}. Καμία μοιρασιά δεν έχει λιγότερα, αφού αυτή η αλυσίδα "
    "διαιρετών έχει {1} νούφαρα, περισσότερα από {0}^3: {2}"};

}  // namespace trojka::hop::detail::phrases
