// The catalogue of phrases that all tasks share. The Greek is model-written.
#pragma once

#include "trojka/portable/message.hpp"

namespace trojka::portable::phrases {

inline constexpr Phrase at_position{"line {0}, column {1}: {2}", "γραμμή {0}, στήλη {1}: {2}",
                                    "line {0}: {2}", "γραμμή {0}: {2}"};

inline constexpr Phrase size_at_most{"n at most {0}", "n το πολύ {0}"};
inline constexpr Phrase no_further_limit{"no further limit", "χωρίς άλλο περιορισμό"};

inline constexpr Phrase not_a_number{"{0} is not a number: {1} is not a digit",
                                     "το {0} δεν είναι αριθμός: το {1} δεν είναι ψηφίο",
                                     "a word is not a number", "μια λέξη δεν είναι αριθμός"};
inline constexpr Phrase negative{"{0} is negative, and no number here may be",
                                 "το {0} είναι αρνητικό, και εδώ δεν επιτρέπονται αρνητικοί",
                                 "a number is negative", "αρνητικός αριθμός"};
inline constexpr Phrase too_large{"{0} is too large: it does not fit in 64 bits",
                                  "το {0} είναι πολύ μεγάλο: δεν χωρά σε 64 bit",
                                  "a number is too large", "πολύ μεγάλος αριθμός"};
inline constexpr Phrase not_ascii{
    "{0} (files must be ASCII or UTF-8 text; UTF-16, which PowerShell's > writes, needs saving "
    "again as UTF-8)",
    "{0} (τα αρχεία πρέπει να είναι κείμενο ASCII ή UTF-8. Ένα αρχείο UTF-16, όπως αυτά που "
    "γράφει το > του PowerShell, πρέπει να αποθηκευτεί ξανά ως UTF-8)",
    "the text is not UTF-8", "το κείμενο δεν είναι UTF-8"};

inline constexpr Phrase empty_input{"the input is empty", "η είσοδος είναι κενή"};
inline constexpr Phrase empty_output{"the output is empty", "η έξοδος είναι κενή"};
inline constexpr Phrase too_long{"the output is far longer than any right one",
                                 "η έξοδος είναι πολύ μεγαλύτερη από κάθε σωστή"};
inline constexpr Phrase missing{"too few numbers: {0} is missing", "πολύ λίγοι αριθμοί: λείπει {0}",
                                "too few numbers", "πολύ λίγοι αριθμοί"};
inline constexpr Phrase surplus{"too many numbers: {0} comes after the last one expected",
                                "πάρα πολλοί αριθμοί: το {0} περισσεύει", "too many numbers",
                                "πάρα πολλοί αριθμοί"};
inline constexpr Phrase out_of_range{"{0} must be from {1} to {2}, but is {3}",
                                     "{0} πρέπει να είναι από {1} έως {2}, αλλά είναι {3}",
                                     "a number is not from {1} to {2}",
                                     "αριθμός εκτός του {1} έως {2}"};
inline constexpr Phrase wrong_length{"lists of unequal length: {0} numbers and {1}",
                                     "λίστες με άνισο μήκος: {0} αριθμοί και {1}"};

inline constexpr Phrase expected{"expected {0}, but found {1}", "αναμενόταν {0}, αλλά βρέθηκε {1}"};
inline constexpr Phrase leading_zero{"{0} has a leading zero", "{0} αρχίζει με περιττό μηδενικό"};
inline constexpr Phrase a_space{"a space", "ένα κενό"};
inline constexpr Phrase a_tab{"a tab", "ένας στηλοθέτης (tab)"};
inline constexpr Phrase a_line_break{"a line break (LF)", "αλλαγή γραμμής (LF)"};
inline constexpr Phrase a_carriage_return{"a carriage return (CR, as in Windows line endings)",
                                          "ο χαρακτήρας CR (από αλλαγή γραμμής των Windows)"};
inline constexpr Phrase the_end{"the end of the file", "το τέλος του αρχείου"};
inline constexpr Phrase wide_byte{
    "{0}, and a contest input has no byte order mark, no-break space or other byte outside ASCII",
    "{0}, ενώ η είσοδος ενός διαγωνισμού δεν έχει BOM, αδιάσπαστο κενό ή άλλο byte εκτός ASCII"};

}  // namespace trojka::portable::phrases
