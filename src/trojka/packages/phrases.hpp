// The catalogue of phrases for tasks from a folder or a zip. The Greek is model-written.
#pragma once

#include "trojka/portable/message.hpp"

namespace trojka::packages::phrases {

inline constexpr Phrase matches{"the output matches the answer",
                                "η έξοδος συμφωνεί με την απάντηση"};
inline constexpr Phrase differs{"line {0}: the answer has {1}, and the output has {2}",
                                "γραμμή {0}: η απάντηση έχει {1}, ενώ η έξοδος έχει {2}"};
inline constexpr Phrase ends_early{"the output ends where the answer goes on with {0}",
                                   "η έξοδος τελειώνει εκεί που η απάντηση συνεχίζει με {0}"};
inline constexpr Phrase goes_on{
    "line {0}: the output goes on with {1} after the answer has ended",
    "γραμμή {0}: η έξοδος συνεχίζει με {1}, ενώ η απάντηση έχει τελειώσει"};
inline constexpr Phrase spacing{
    "line {0}: the spaces or line breaks differ: the answer has {1}, and the output has {2}",
    "γραμμή {0}: διαφέρουν τα κενά ή οι αλλαγές γραμμής: η απάντηση έχει {1}, ενώ η έξοδος έχει "
    "{2}"};
inline constexpr Phrase differs_in_any_order{
    "the output differs from the answer, in whatever order it is read",
    "η έξοδος διαφέρει από την απάντηση, με όποια σειρά κι αν διαβαστεί"};
inline constexpr Phrase right_lines{
    "the output has {0} lines, and {1} of the answer's {2} are right",
    "η έξοδος έχει {0} γραμμές, και είναι σωστές {1} από τις {2} της απάντησης"};
inline constexpr Phrase too_long{"the output is longer than the limit of {0} bytes",
                                 "η έξοδος ξεπερνά το όριο των {0} byte"};
inline constexpr Phrase checker_says{"the checker says: {0}", "ο ελεγκτής λέει: {0}"};
inline constexpr Phrase checker_is_silent{"the checker gives no reason",
                                          "ο ελεγκτής δεν δίνει αιτία"};
inline constexpr Phrase validator_says{"the task's validator refuses it: {0}",
                                       "ο επαληθευτής του προβλήματος την απορρίπτει: {0}"};

inline constexpr Phrase line{"Line", "Γραμμή"};
inline constexpr Phrase right_output{"A right output", "Μια σωστή έξοδος"};
inline constexpr Phrase your_output{"Your output", "Η δική σας έξοδος"};

inline constexpr Phrase usual_seconds{"a time limit of {0} s", "όριο χρόνου {0} s"};
inline constexpr Phrase measured_seconds{
    "a time limit of {0} s, from timing the task's own solutions here",
    "όριο χρόνου {0} s, από τη χρονομέτρηση των λύσεων του προβλήματος εδώ"};
inline constexpr Phrase usual_memory{"a memory limit of {0} MiB", "όριο μνήμης {0} MiB"};
inline constexpr Phrase equal_tests{"equal points for each test",
                                    "ίσοι βαθμοί για κάθε περίπτωση ελέγχου"};
inline constexpr Phrase equal_groups{"equal points for each group of tests",
                                     "ίσοι βαθμοί για κάθε ομάδα περιπτώσεων"};
inline constexpr Phrase one_answer{"one right answer for each test",
                                   "μία σωστή απάντηση σε κάθε περίπτωση"};
inline constexpr Phrase streams{"standard input and output", "τυπική είσοδος και έξοδος"};

}  // namespace trojka::packages::phrases
