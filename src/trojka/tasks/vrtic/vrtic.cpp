#include "trojka/tasks/vrtic/vrtic.hpp"

#include "trojka/io/streams.hpp"
#include "trojka/tasks/vrtic/check.hpp"
#include "trojka/tasks/vrtic/write.hpp"

namespace trojka::vrtic {

Input read(std::istream& text) {
    auto source = detail::stream_source(text);
    return detail::read_input(source);
}

std::vector<int> validate(std::istream& text) {
    auto source = detail::stream_source(text);
    return detail::validate_input(source);
}

Answer solve(const Input& input) {
    detail::require_valid(input);
    return detail::solve_portably(input);
}

void write(std::ostream& text, const Answer& answer) {
    detail::StreamSink sink(text);
    detail::write_answer(sink, answer);
}

Verdict check(const Input& input, std::istream& output) {
    detail::require_valid(input);
    auto source = detail::stream_source(output);
    return detail::check_output(input, source);
}

}  // namespace trojka::vrtic
