#include "trojka/report/names.hpp"

#include <array>

#include "trojka/report/phrases.hpp"

namespace trojka::report {

const Name& name_of(judge::TestOutcome outcome) {
    static constexpr auto in_order = std::to_array<Name>({
        {"accepted", phrases::outcome_accepted},
        {"partial", phrases::outcome_partial},
        {"wrong", phrases::outcome_wrong},
        {"time-limit", phrases::outcome_time_limit},
        {"memory-limit", phrases::outcome_memory_limit},
        {"output-limit", phrases::outcome_output_limit},
        {"runtime-error", phrases::outcome_runtime_error},
        {"skipped", phrases::outcome_skipped},
    });
    return in_order.at(static_cast<std::size_t>(outcome));
}

const Name& name_of(judge::Status status) {
    static constexpr auto in_order = std::to_array<Name>({
        {"judged", phrases::status_judged},
        {"compile-error", phrases::status_compile_error},
        {"missing", phrases::status_missing},
        {"ungraded", phrases::status_ungraded},
    });
    return in_order.at(static_cast<std::size_t>(status));
}

const Name& name_of(diagnose::Kind kind) {
    static constexpr auto in_order = std::to_array<Name>({
        {"crash", phrases::note_crash},
        {"warning", phrases::note_warning},
        {"overflow", phrases::note_overflow},
        {"file-io", phrases::note_file_io},
        {"extra-output", phrases::note_extra_output},
        {"portability", phrases::note_portability},
        {"source", phrases::note_source},
        {"memory", phrases::note_memory},
        {"slow", phrases::note_slow},
    });
    return in_order.at(static_cast<std::size_t>(kind));
}

}  // namespace trojka::report
