#include "trojka/tasks/tenis/tenis.hpp"

#include "trojka/fastio/streams.hpp"
#include "trojka/tasks/tenis/bundled/check.hpp"
#include "trojka/tasks/tenis/tuned/tuned.hpp"

namespace trojka::tenis {

Input read(std::istream& text) {
    auto source = fastio::stream_source(text);
    return detail::read_input(source);
}

std::vector<int> validate(std::istream& text) {
    auto source = fastio::stream_source(text);
    return detail::validate_input(source);
}

Answer solve(const Input& input) {
    detail::require_valid(input);
    return detail::solve_on(fastio::fastest_engine(), input);
}

void write(std::ostream& text, const Answer& answer) {
    fastio::StreamSink sink(text);
    detail::write_on(fastio::fastest_engine(), sink, answer);
}

Verdict check(const Input& input, std::istream& output) {
    auto source = fastio::stream_source(output);
    return detail::check_output(solve(input), source);
}

}  // namespace trojka::tenis
