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

}  // namespace trojka::report
