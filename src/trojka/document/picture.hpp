// A drawing as data. Units are pixels, and y grows downwards.
#pragma once

#include <cstddef>
#include <vector>

#include "trojka/portable/message.hpp"

namespace trojka::document {

/// No character of a label is wider than this, so a task can leave room for its numbers.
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

/// A box, an arrow or a label that is `marked` is drawn thick.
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
    /// The distance by which the arrow's middle lies to the left of the straight line.
    double bend = 0;
    Ink ink = Ink::plain;
    bool marked = false;
};

enum class Anchor { start, middle, end };

struct Label {
    /// The anchor's position, at half the height of the text.
    Point at;
    Message text;
    Anchor anchor = Anchor::middle;
    Ink ink = Ink::plain;
    bool marked = false;
};

/// Boxes are drawn first, then arrows, then labels. The caption's sentences go below them.
struct Picture {
    std::vector<Box> boxes;
    std::vector<Arrow> arrows;
    std::vector<Label> labels;
    std::vector<Message> caption;
};

}  // namespace trojka::document
