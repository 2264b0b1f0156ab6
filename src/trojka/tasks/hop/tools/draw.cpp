#include "trojka/tasks/hop/tools/draw.hpp"

#include <algorithm>
#include <array>

#include "trojka/tasks/hop/tools/phrases.hpp"

namespace trojka::hop::detail {
namespace {

constexpr double row_height = 34;
constexpr double column_width = 196;
constexpr double dot_size = 11;
constexpr std::array<Ink, frog_count> inks{Ink::blue, Ink::green, Ink::red};

Point dot(std::size_t lily, unsigned frog) {
    return {column_width * (frog - 1), row_height * static_cast<double>(lily + 1)};
}

Arrow arc(const Excerpt::Hop& hop, std::size_t rows) {
    const double bend_per_row = std::min(18.0, 150.0 / static_cast<double>(rows));
    const Point from = dot(hop.from, hop.frog);
    const Point to = dot(hop.to, hop.frog);
    return {{from.x + dot_size / 2, from.y + 2},
            {to.x + dot_size / 2, to.y - 3},
            4 + bend_per_row * static_cast<double>(hop.to - hop.from),
            inks.at(hop.frog - 1),
            hop.in_run};
}

}  // namespace

Picture draw(const Excerpt& excerpt) {
    constexpr double numbers_end = -26;
    const std::size_t digits = std::to_string(excerpt.lilies.back()).size();
    const double left = numbers_end - width_of_characters(std::max<std::size_t>(digits, 7)) - 8;
    const double right = frog_count * column_width - 20;
    Picture picture;
    picture.labels.push_back({{numbers_end, 0}, Message(phrases::lily_header), Anchor::end});
    for (unsigned frog = 1; frog <= frog_count; ++frog) {
        picture.labels.push_back({{dot(0, frog).x - dot_size / 2, 0},
                                  Message(*frog_names.at(frog - 1)),
                                  Anchor::start,
                                  inks.at(frog - 1)});
    }
    for (std::size_t lily = 0; lily < excerpt.lilies.size(); ++lily) {
        const double y = dot(lily, 1).y;
        if (lily % 2 == 0) {
            picture.boxes.push_back(
                {{(left + right) / 2, y}, right - left, row_height, Ink::faint});
        }
        const auto on_run = std::ranges::find_if(excerpt.hops, [&](const Excerpt::Hop& hop) {
            return hop.in_run && (hop.from == lily || hop.to == lily);
        });
        const unsigned runner = on_run == excerpt.hops.end() ? 0 : on_run->frog;
        picture.labels.push_back(
            {{numbers_end, y}, Message(excerpt.lilies[lily]), Anchor::end, Ink::plain, runner > 0});
        for (unsigned frog = 1; frog <= frog_count; ++frog) {
            picture.boxes.push_back(
                {dot(lily, frog), dot_size, dot_size, inks.at(frog - 1), true, frog == runner});
        }
    }
    for (const Excerpt::Hop& hop : excerpt.hops) {
        picture.arrows.push_back(arc(hop, excerpt.lilies.size()));
    }
    return picture;
}

}  // namespace trojka::hop::detail
