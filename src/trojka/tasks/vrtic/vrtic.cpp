#include "trojka/tasks/vrtic/vrtic.hpp"

#include "trojka/fastio/streams.hpp"
#include "trojka/os/parallel.hpp"
#include "trojka/tasks/vrtic/bundled/input.hpp"
#include "trojka/tasks/vrtic/bundled/write.hpp"
#include "trojka/tasks/vrtic/tuned/large.hpp"

namespace trojka::vrtic {

Input read(std::istream& text) {
    auto source = fastio::stream_source(text);
    return detail::read_input(source);
}

std::vector<int> validate(std::istream& text) {
    auto source = fastio::stream_source(text);
    return detail::validate_input(source);
}

Answer solve(const Input& input, const SearchLimits& limits) {
    detail::require_valid(input);
    return detail::solve_within(limits, input, os::available_cores());
}

void write(std::ostream& text, const Answer& answer) {
    fastio::StreamSink sink(text);
    detail::write_answer(sink, answer);
}

Verdict check(const Input& input, std::istream& output, const SearchLimits& limits) {
    detail::require_valid(input);
    auto source = fastio::stream_source(output);
    return detail::check_within(limits, input, source);
}

}  // namespace trojka::vrtic
