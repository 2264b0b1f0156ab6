#pragma once

#include "trojka/portable/sink.hpp"
#include "trojka/tasks/vrtic/model.hpp"

namespace trojka::vrtic::detail {

inline void write_input(Writer& writer, const Input& input) {
    writer.number(input.bags.size(), '\n');
    writer.line(input.friends);
    writer.line(input.bags);
}

inline void write_answer(Sink& sink, const Answer& answer) {
    Writer writer(sink);
    writer.number(answer.dissatisfaction, '\n');
    writer.line(answer.bags);
    writer.flush();
}

}  // namespace trojka::vrtic::detail
