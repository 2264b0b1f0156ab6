// A drawing as data. Units are pixels, and y grows downwards.
#pragma once

#include <cstddef>
#include <vector>

#include "trojka/portable/message.hpp"

namespace trojka::document {

/// No character of a label is wider, so that a task can leave room for its numbers.
inline constexpr double character_width = 9;

constexpr double width_of_characters(std::size_t count) {
    return character_width * static_cast<double>(count);
}

/// The arrows of each colour also have their own pattern of dashes.
enum class Ink { plain, faint, blue, green, red };

struct Point {
    double x = 0;
    double y = 0;
};

/// Whatever is `marked` is drawn thick.
struct Box {
    Point centre;
    double width = 0;
    double height = 0;
    Ink ink = Ink::plain;
    bool round = false;
    bool marked = false;
};

struct Arrow {
    Point from;
    Point to;
    /// How far its middle lies to the left of the straight way.
    double bend = 0;
    Ink ink = Ink::plain;
    bool marked = false;

    /// Of the quadratic Bézier curve.
    [[nodiscard]] Point control_point() const;
};

enum class Anchor { start, middle, end };

struct Label {
    /// Halfway up the text.
    Point at;
    Message text;
    Anchor anchor = Anchor::middle;
    Ink ink = Ink::plain;
    bool marked = false;
};

/// Drawn in the order of its members, with the caption's sentences below.
struct Picture {
    std::vector<Box> boxes;
    std::vector<Arrow> arrows;
    std::vector<Label> labels;
    std::vector<Message> caption;
};

}  // namespace trojka::document
