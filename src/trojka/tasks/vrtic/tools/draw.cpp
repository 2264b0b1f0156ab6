#include "trojka/tasks/vrtic/tools/draw.hpp"

#include "trojka/tasks/vrtic/tools/phrases.hpp"

namespace trojka::vrtic::detail {
namespace {

constexpr double row_height = 44;
constexpr double box_height = 24;
constexpr double between_cycles = 10;

/// Where the parts of one distribution go.
struct Panel {
    const Distribution& distribution;
    double centre_x;
    double box_width;
    double numbers_x;
    /// The child to mark, if its dissatisfaction is not 0.
    std::uint32_t unhappiest;
};

double height_of(const Stretch& stretch) {
    return row_height * (static_cast<double>(stretch.children.size()) + (stretch.whole ? 0 : 0.7));
}

Arrow arrow_to_friend(const Panel& panel, const Stretch& stretch, std::size_t row, double top) {
    const double y = top + row_height * static_cast<double>(row);
    if (row + 1 < stretch.children.size() || !stretch.whole) {
        return {{panel.centre_x, y + box_height / 2},
                {panel.centre_x, y + row_height - box_height / 2 - 1}};
    }
    const double side = panel.centre_x - panel.box_width / 2 - 1;
    return {{side, y + 7}, {side, top - 7}, 16 + 3 * static_cast<double>(row)};
}

void draw_stretch(Picture& picture, const Panel& panel, const Stretch& stretch, double top) {
    const Distribution& distribution = panel.distribution;
    double y = top;
    for (std::size_t row = 0; row < stretch.children.size(); ++row, y += row_height) {
        const std::uint32_t child = stretch.children[row];
        const bool unhappy = distribution.dissatisfaction(panel.unhappiest) > 0;
        const bool marked = unhappy && child == panel.unhappiest;
        const bool named = unhappy && child + 1 == distribution.input.friends[panel.unhappiest];
        const Ink ink = marked || named ? distribution.ink : Ink::plain;
        picture.boxes.push_back(
            {{panel.centre_x, y}, panel.box_width, box_height, ink, false, marked || named});
        picture.labels.push_back({{panel.centre_x, y}, Message(distribution.bags[child])});
        picture.labels.push_back({{panel.numbers_x, y},
                                  Message(distribution.dissatisfaction(child)),
                                  Anchor::start,
                                  marked ? ink : Ink::plain,
                                  marked});
        Arrow arrow = arrow_to_friend(panel, stretch, row, top);
        arrow.ink = marked ? ink : Ink::plain;
        arrow.marked = marked;
        picture.arrows.push_back(arrow);
    }
    if (!stretch.whole) picture.labels.push_back({{panel.centre_x, y - 8}, Message("...")});
}

}  // namespace

Picture draw(const std::vector<Stretch>& stretches, const std::vector<Distribution>& distributions,
             std::uint32_t unhappiest) {
    const std::size_t digits = std::to_string(std::ranges::max(distributions[0].bags)).size();
    const double box_width = std::max(48.0, width_of_characters(digits) + 14);
    const double bags_width = std::max(180.0, box_width + 90);
    const double panel_width = bags_width + std::max(140.0, box_width + 20);
    const double left = -width_of_characters(9);
    const double right = panel_width * static_cast<double>(distributions.size());

    Picture picture;
    picture.labels.push_back({{0, 0}, Message(phrases::child), Anchor::end});
    std::vector<Panel> panels;
    for (const Distribution& distribution : distributions) {
        const double start = 10 + panel_width * static_cast<double>(panels.size());
        Panel panel{distribution, start + bags_width / 2, box_width, start + bags_width,
                    unhappiest};
        for (const Stretch& stretch : stretches) {
            for (const std::uint32_t child : stretch.children) {
                if (distribution.dissatisfaction(child) >
                    distribution.dissatisfaction(panel.unhappiest))
                    panel.unhappiest = child;
            }
        }
        picture.labels.push_back(
            {{panel.centre_x, 0}, distribution.name, Anchor::middle, distribution.ink});
        picture.labels.push_back(
            {{panel.numbers_x, 0}, Message(phrases::dissatisfaction), Anchor::start});
        panels.push_back(panel);
    }

    double top = 40;
    for (const Stretch& stretch : stretches) {
        const double height = height_of(stretch);
        picture.boxes.push_back({{(left + right) / 2, top + (height - row_height) / 2},
                                 right - left,
                                 height,
                                 Ink::faint});
        for (std::size_t row = 0; row < stretch.children.size(); ++row) {
            picture.labels.push_back({{0, top + row_height * static_cast<double>(row)},
                                      Message(stretch.children[row] + 1),
                                      Anchor::end});
        }
        for (const Panel& panel : panels) draw_stretch(picture, panel, stretch, top);
        top += height + between_cycles;
    }
    return picture;
}

}  // namespace trojka::vrtic::detail
