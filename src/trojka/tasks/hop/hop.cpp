#include "trojka/tasks/hop/hop.hpp"

#include "trojka/fastio/streams.hpp"
#include "trojka/tasks/hop/bundled/check.hpp"
#include "trojka/tasks/hop/bundled/solve.hpp"
#include "trojka/tasks/hop/bundled/write.hpp"

namespace trojka::hop {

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
    return detail::colour_by_bits(input);
}

Answer solve_minimal(const Input& input) {
    detail::require_valid(input);
    return detail::colour_minimally(input);
}

void write(std::ostream& text, const Answer& answer) {
    fastio::StreamSink sink(text);
    detail::write_answer(sink, answer);
}

Verdict check(const Input& input, std::istream& output) {
    detail::require_valid(input);
    auto source = fastio::stream_source(output);
    return detail::check_output(input, source);
}

}  // namespace trojka::hop
