#include "trojka/report/names.hpp"

#include <array>

namespace trojka::report {

const Name& name_of(judge::TestOutcome outcome) {
    static constexpr auto in_order = std::to_array<Name>({
        {"accepted", {"accepted", "σωστό"}},
        {"partial", {"partial", "μερικώς σωστό"}},
        {"wrong", {"wrong", "λάθος"}},
        {"time-limit", {"time limit", "όριο χρόνου"}},
        {"memory-limit", {"memory limit", "όριο μνήμης"}},
        {"output-limit", {"output limit", "όριο εξόδου"}},
        {"runtime-error", {"runtime error", "σφάλμα εκτέλεσης"}},
        {"skipped", {"skipped", "παραλείφθηκε"}},
    });
    return in_order.at(static_cast<std::size_t>(outcome));
}

const Name& name_of(judge::Status status) {
    static constexpr auto in_order = std::to_array<Name>({
        {"judged", {"judged", "βαθμολογήθηκε"}},
        {"compile-error", {"compile error", "σφάλμα μεταγλώττισης"}},
        {"missing", {"missing", "λείπει"}},
        {"ungraded", {"ungraded", "αβαθμολόγητο"}},
    });
    return in_order.at(static_cast<std::size_t>(status));
}

const Name& name_of(diagnose::Kind kind) {
    static constexpr auto in_order = std::to_array<Name>({
        {"crash", {"a crash, or something undefined", "κατάρρευση ή κάτι απροσδιόριστο"}},
        {"warning", {"a line that the compiler doubts", "γραμμή ύποπτη για τον μεταγλωττιστή"}},
        {"overflow", {"a number too large for its type", "αριθμός που δεν χωρά στον τύπο του"}},
        {"file-io", {"reading or writing in the wrong place", "είσοδος ή έξοδος σε λάθος μέρος"}},
        {"extra-output", {"a prompt or debugging text", "περιττό κείμενο στην έξοδο"}},
        {"portability",
         {"a habit from Windows or an old compiler", "συνήθεια από Windows ή παλιό μεταγλωττιστή"}},
        {"source", {"the file itself", "το ίδιο το αρχείο"}},
        {"memory", {"arrays that do not fit", "πίνακες που δεν χωρούν"}},
        {"slow", {"too slow, or never ends", "πολύ αργό, ή δεν τελειώνει"}},
    });
    return in_order.at(static_cast<std::size_t>(kind));
}

}  // namespace trojka::report
