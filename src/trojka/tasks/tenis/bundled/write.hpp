// The portable writers of an input and an answer. tuned/tuned.hpp has the faster path.
#pragma once

#include "trojka/portable/sink.hpp"
#include "trojka/tasks/tenis/model.hpp"

namespace trojka::tenis::detail {

inline void write_input(Sink& sink, const Input& input) {
    Writer writer(sink);
    writer.number(input.rankings[0].size(), '\n');
    for (const auto& ranking : input.rankings) writer.line(ranking);
    writer.flush();
}

inline void write_answer(Sink& sink, const Answer& answer) {
    Writer writer(sink);
    writer.line(answer.matches);
    writer.line(answer.wins);
    writer.flush();
}

}  // namespace trojka::tenis::detail
