#pragma once

#include "trojka/portable/sink.hpp"
#include "trojka/tasks/vrtic/model.hpp"

namespace trojka::vrtic::detail {

inline void write_input(Sink& sink, const Input& input) {
    Writer writer(sink);
    writer.number(input.bags.size(), '\n');
    writer.line(input.friends);
    writer.line(input.bags);
    writer.flush();
}

inline void write_answer(Sink& sink, const Answer& answer) {
    Writer writer(sink);
    writer.number(answer.dissatisfaction, '\n');
    writer.line(answer.bags);
    writer.flush();
}

}  // namespace trojka::vrtic::detail
