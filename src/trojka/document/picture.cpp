#include "trojka/document/picture.hpp"

#include <cmath>

namespace trojka::document {

Point Arrow::control_point() const {
    const Point way{to.x - from.x, to.y - from.y};
    // The curve passes halfway between the straight way and its control point.
    const double scale = 2 * bend / std::hypot(way.x, way.y);
    return {from.x + way.x / 2 + way.y * scale, from.y + way.y / 2 - way.x * scale};
}

}  // namespace trojka::document
