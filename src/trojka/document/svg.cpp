#include <algorithm>
#include <array>
#include <cmath>
#include <utility>

#include "trojka/document/convert.hpp"
#include "trojka/text/format.hpp"
#include "trojka/text/utf8.hpp"

namespace trojka::document {
namespace {

constexpr double line_height = 19;
constexpr double margin = 14;

struct Pen {
    const char* colour;
    const char* tint;
    const char* dashes;
};

const Pen& pen_of(Ink ink) {
    static constexpr std::array<Pen, 5> in_order{{{"#222", "#fff", ""},
                                                  {"#666", "#f2f2f2", ""},
                                                  {"#1558b0", "#dde9fb", ""},
                                                  {"#17732f", "#dff3e2", "7 3"},
                                                  {"#c02418", "#fde4e0", "2 3"}}};
    return in_order.at(static_cast<std::size_t>(ink));
}

std::string number(double value) { return text::decimal(std::round(value * 10) / 10); }

std::string pair(Point point) { return number(point.x) + "," + number(point.y); }

using Attributes = std::vector<std::pair<const char*, std::string>>;

/// Writes a tag without its closing bracket. An attribute with an empty value is left out.
std::string tag(const std::string& name, const Attributes& attributes) {
    std::string text = "<" + name;
    for (const auto& [key, value] : attributes) {
        if (!value.empty()) text += std::string(" ") + key + "=\"" + escaped_markup(value) + '"';
    }
    return text;
}

std::string shape(const std::string& name, const Attributes& attributes) {
    return tag(name, attributes) + "/>\n";
}

struct Frame {
    void cover(Point centre, double width = 0, double height = 0) {
        least = {std::min(least.x, centre.x - width / 2), std::min(least.y, centre.y - height / 2)};
        most = {std::max(most.x, centre.x + width / 2), std::max(most.y, centre.y + height / 2)};
    }

    Point least;
    Point most;
};

Frame frame_of(const Picture& picture, Language language) {
    Frame frame;
    for (const Box& box : picture.boxes) frame.cover(box.centre, box.width, box.height);
    for (const Label& label : picture.labels) {
        const double width = width_of_characters(text::width_of(label.text.text(language)));
        const double shift = width / 2 * (1 - static_cast<int>(label.anchor));
        frame.cover({label.at.x + shift, label.at.y}, width, line_height);
    }
    return frame;
}

std::string box_markup(const Box& box) {
    const Pen& pen = pen_of(box.ink);
    return shape("rect", {{"x", number(box.centre.x - box.width / 2)},
                          {"y", number(box.centre.y - box.height / 2)},
                          {"width", number(box.width)},
                          {"height", number(box.height)},
                          {"rx", number(box.round ? box.height / 2 : 4)},
                          {"fill", box.round && box.marked ? pen.colour : pen.tint},
                          {"stroke", box.ink == Ink::faint ? "" : pen.colour},
                          {"stroke-width", box.marked ? "3.5" : ""}});
}

/// Gives the control point of the arrow's quadratic Bézier curve.
Point control_point(const Arrow& arrow) {
    const Point way{arrow.to.x - arrow.from.x, arrow.to.y - arrow.from.y};
    // The curve's middle lies halfway between the straight line and the control point.
    const double scale = 2 * arrow.bend / std::hypot(way.x, way.y);
    return {arrow.from.x + way.x / 2 + way.y * scale, arrow.from.y + way.y / 2 - way.x * scale};
}

std::string arrow_markup(const Arrow& arrow) {
    const Pen& pen = pen_of(arrow.ink);
    const Point control = control_point(arrow);
    const double angle = std::atan2(arrow.to.y - control.y, arrow.to.x - control.x);
    const double head = arrow.marked ? 11 : 7;
    const auto behind_tip = [&](double distance, double turn) {
        return pair({arrow.to.x - distance * std::cos(angle + turn),
                     arrow.to.y - distance * std::sin(angle + turn)});
    };
    const std::string curve =
        shape("path",
              {{"d", "M" + pair(arrow.from) + "Q" + pair(control) + " " + behind_tip(head - 2, 0)},
               {"fill", "none"},
               {"stroke", pen.colour},
               {"stroke-width", arrow.marked ? "4" : "1.2"},
               {"stroke-dasharray", arrow.marked ? "" : pen.dashes}});
    return curve + shape("polygon", {{"points", pair(arrow.to) + " " + behind_tip(head, 0.5) + " " +
                                                    behind_tip(head, -0.5)},
                                     {"fill", pen.colour}});
}

std::string label_markup(const Label& label, Language language) {
    constexpr std::array<const char*, 3> anchors{"", "middle", "end"};
    constexpr double to_baseline = 4.5;
    return tag("text", {{"x", number(label.at.x)},
                        {"y", number(label.at.y + to_baseline)},
                        {"text-anchor", anchors.at(static_cast<std::size_t>(label.anchor))},
                        {"fill", pen_of(label.ink).colour},
                        {"font-weight", label.marked ? "bold" : ""}}) +
           ">" + escaped_markup(label.text.text(language)) + "</text>\n";
}

}  // namespace

std::string caption_of(const Picture& picture, Language language) {
    std::string caption;
    for (const Message& sentence : picture.caption) {
        caption += (caption.empty() ? "" : " ") + sentence.text(language);
    }
    return caption;
}

std::string svg_of(const Picture& picture, Language language) {
    constexpr double narrowest = 480;
    constexpr double usual_character_width = 7.8;
    const Frame frame = frame_of(picture, language);
    const double inner_width = std::max(narrowest, frame.most.x - frame.least.x);
    const std::string caption = caption_of(picture, language);
    const std::vector<std::string> lines =
        text::wrapped(caption, static_cast<std::size_t>(inner_width / usual_character_width));
    const Point corner{frame.least.x - margin, frame.least.y - margin};
    const std::string width = number(inner_width + 2 * margin);
    const std::string height = number(frame.most.y + 2 * margin +
                                      line_height * static_cast<double>(lines.size()) - corner.y);

    std::string svg = tag("svg", {{"xmlns", "http://www.w3.org/2000/svg"},
                                  {"width", width},
                                  {"height", height},
                                  {"viewBox", pair(corner) + " " + width + " " + height},
                                  {"font-family", "DejaVu Sans, Arial, sans-serif"},
                                  {"font-size", "13"},
                                  {"role", "img"},
                                  {"aria-label", caption}}) +
                      ">";
    svg += shape("rect", {{"x", number(corner.x)},
                          {"y", number(corner.y)},
                          {"width", width},
                          {"height", height},
                          {"fill", "#fff"}});
    for (const Box& box : picture.boxes) svg += box_markup(box);
    for (const bool marked : {false, true}) {
        for (const Arrow& arrow : picture.arrows) {
            if (arrow.marked == marked) svg += arrow_markup(arrow);
        }
    }
    for (const Label& label : picture.labels) svg += label_markup(label, language);
    double y = frame.most.y + margin + line_height / 2;
    for (const std::string& line : lines) {
        svg +=
            label_markup({{frame.least.x, y}, Message(line), Anchor::start, Ink::faint}, language);
        y += line_height;
    }
    return svg + "</svg>\n";
}

std::string escaped_markup(std::string_view text) {
    std::string escaped;
    for (const char character : text) {
        switch (character) {
            case '&': escaped += "&amp;"; break;
            case '<': escaped += "&lt;"; break;
            case '>': escaped += "&gt;"; break;
            case '"': escaped += "&quot;"; break;
            default: escaped += character;
        }
    }
    return escaped;
}

}  // namespace trojka::document
