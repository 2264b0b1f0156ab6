// Records which segments claim which kinds of piece. Every change and every draw takes O(1) time.
#pragma once

#include "trojka/portable/random.hpp"
#include "trojka/tasks/vrtic/bundled/tiling/puzzle.hpp"

namespace trojka::vrtic::detail {

class Claims {
public:
    using Index = std::uint32_t;

    Claims(std::size_t segments, std::size_t kinds) : by_segment_(segments), by_kind_(kinds) {}

    [[nodiscard]] bool is_empty(Index segment) const { return by_segment_[segment].empty(); }

    void add(Index segment, Kind kind) {
        by_segment_[segment].push_back({kind, static_cast<Index>(by_kind_[kind].size())});
        by_kind_[kind].push_back({segment, static_cast<Index>(by_segment_[segment].size() - 1)});
    }

    /// Drops a random claim of the segment, and gives its kind.
    Kind drop_from(Index segment, Random& random) {
        const Link link = random.pick(by_segment_[segment]);
        drop(by_kind_[link.list][link.place]);
        return link.list;
    }

    /// Drops a random claim on the kind, and gives its segment.
    Index drop_on(Kind kind, Random& random) {
        const Link link = random.pick(by_kind_[kind]);
        drop(link);
        return link.list;
    }

    [[nodiscard]] Order order() const {
        Order order;
        for (const std::vector<Link>& links : by_segment_) {
            for (const Link& link : links) order.push_back(link.list);
        }
        return order;
    }

private:
    /// A claim is in its segment's list and in its kind's, and each entry points at the other.
    struct Link {
        Index list;
        Index place;
    };
    using Lists = std::vector<std::vector<Link>>;

    static void erase(Link link, Lists& lists, Lists& others) {
        std::vector<Link>& list = lists[link.list];
        const Link moved = list[link.place] = list.back();
        list.pop_back();
        if (link.place < list.size()) others[moved.list][moved.place].place = link.place;
    }

    void drop(Link in_segment) {
        const Link in_kind = by_segment_[in_segment.list][in_segment.place];
        erase(in_segment, by_segment_, by_kind_);
        erase(in_kind, by_kind_, by_segment_);
    }

    Lists by_segment_;
    Lists by_kind_;
};

}  // namespace trojka::vrtic::detail
