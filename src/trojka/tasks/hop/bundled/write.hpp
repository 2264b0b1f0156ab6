#pragma once

#include <cstddef>
#include <string>
#include <string_view>
#include <vector>

#include "trojka/portable/sink.hpp"
#include "trojka/tasks/hop/model.hpp"

namespace trojka::hop::detail {

inline void write_input(Sink& sink, const Input& input) {
    Writer writer(sink);
    writer.number(input.lilies.size(), '\n');
    writer.line(input.lilies);
    writer.flush();
}

/// Lilies whose levels agree in the two high digits have rows that are prefixes of one another.
/// So at most 16 rows are ever built, and the rest is copying. O(n) memory.
inline void write_answer(Sink& sink, const Answer& answer) {
    Writer writer(sink);
    std::vector<std::string> rows;
    for (std::size_t lily = 1; lily < answer.levels.size(); ++lily) {
        const std::size_t kind = answer.levels[lily] / (answer.most_hops + 1);
        if (kind >= rows.size()) rows.resize(kind + 1);
        std::string& row = rows[kind];
        for (std::size_t earlier = row.size() / 2; earlier < lily; ++earlier) {
            row += static_cast<char>('0' + owner(answer, earlier, lily));
            row += ' ';
        }
        writer.text(std::string_view(row).substr(0, row.size() - 1));
        writer.text("\n");
    }
    writer.flush();
}

}  // namespace trojka::hop::detail
