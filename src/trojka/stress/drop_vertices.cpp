#include <algorithm>
#include <map>
#include <set>

#include "trojka/stress/shrink_text.hpp"

namespace trojka::stress {
namespace {

using Vertex = std::int64_t;

struct Graph {
    Block edges;
    /// The index, within an edge's line, of the word for its first end. The second end follows it.
    std::size_t column;
    Count vertices;
    std::optional<Place> edge_count{};
    Vertex first = 1;
};

std::pair<Vertex, Vertex> ends_of(const Line& edge, std::size_t column) {
    return {integer_in(edge[column]).value_or(-1), integer_in(edge[column + 1]).value_or(-1)};
}

/// Adds a graph for each number above the block that could be the count of vertices, because no end
/// of an edge exceeds it.
void add_graphs(std::vector<Graph>& graphs, const Lines& lines, Block block, std::size_t column) {
    std::vector<Vertex> ends;
    for (std::size_t line = block.start; line < block.start + block.length; ++line) {
        const auto [one, other] = ends_of(lines[line], column);
        ends.insert(ends.end(), {one, other});
    }
    const auto [least, greatest] = std::ranges::minmax(ends);
    std::vector<Count> counts = counts_in(lines);
    std::erase_if(counts, [&](const Count& count) { return count.place.line >= block.start; });
    for (const Count& count : counts) {
        if (least < 0 || static_cast<Vertex>(count.value) < greatest) continue;
        Graph& graph = graphs.emplace_back(Graph{block, column, count, {}, least == 0 ? 0 : 1});
        for (const Count& other : counts) {
            if (!graph.edge_count && other.value == block.length && other.place != count.place)
                graph.edge_count = other.place;
        }
    }
}

std::vector<Graph> graphs_in(const Lines& lines) {
    constexpr std::size_t most_blocks = 8;
    constexpr std::size_t widest_edge = 5;
    std::vector<Block> blocks = blocks_of(lines);
    blocks.resize(std::min(blocks.size(), most_blocks));
    std::vector<Graph> graphs;
    for (const std::size_t column : {0U, 1U}) {
        for (const Block& block : blocks) {
            const std::size_t width = lines[block.start].size();
            if (width >= column + 2 && width <= widest_edge)
                add_graphs(graphs, lines, block, column);
        }
    }
    return graphs;
}

/// Lists the vertices that have edges in breadth-first order, so that every prefix of the list is
/// connected if the graph is.
std::vector<Vertex> search_order(const Lines& lines, const Graph& graph, bool from_the_busiest) {
    std::map<Vertex, std::vector<Vertex>> neighbours;
    for (std::size_t line = graph.edges.start; line < graph.edges.start + graph.edges.length;
         ++line) {
        const auto [one, other] = ends_of(lines[line], graph.column);
        neighbours[one].push_back(other);
        neighbours[other].push_back(one);
    }
    std::vector<Vertex> order;
    std::set<Vertex> seen;
    const auto search_from = [&](Vertex root) {
        if (seen.insert(root).second) order.push_back(root);
        for (std::size_t next = order.size() - 1; next < order.size(); ++next)
            std::ranges::copy_if(neighbours[order[next]], std::back_inserter(order),
                                 [&](Vertex vertex) { return seen.insert(vertex).second; });
    };
    if (from_the_busiest)
        search_from(std::ranges::max_element(neighbours, {}, [](const auto& one) {
                        return one.second.size();
                    })->first);
    for (const auto& [vertex, others] : neighbours) {
        if (!seen.contains(vertex)) search_from(vertex);
    }
    return order;
}

/// Keeps only the vertices in `kept`, which is sorted, and the edges between them. A row with one
/// entry for each vertex keeps only their entries.
Lines induced(const Lines& lines, const Graph& graph, const std::vector<Vertex>& kept) {
    const auto name_of = [&](Vertex vertex) {
        return std::to_string(graph.first +
                              (std::ranges::lower_bound(kept, vertex) - kept.begin()));
    };
    Lines result;
    std::size_t edges = 0;
    for (std::size_t index = 0; index < lines.size(); ++index) {
        Line line = lines[index];
        if (index >= graph.edges.start && index < graph.edges.start + graph.edges.length) {
            const auto [one, other] = ends_of(line, graph.column);
            if (!std::ranges::binary_search(kept, one) || !std::ranges::binary_search(kept, other))
                continue;
            line[graph.column] = name_of(one);
            line[graph.column + 1] = name_of(other);
            ++edges;
        } else if (index > graph.vertices.place.line && line.size() == graph.vertices.value &&
                   kept.back() - graph.first < std::ssize(line)) {
            line.clear();
            for (const Vertex vertex : kept)
                line.push_back(lines[index][static_cast<std::size_t>(vertex - graph.first)]);
        }
        result.push_back(std::move(line));
    }
    if (graph.edge_count && graph.edge_count->word < result[graph.edge_count->line].size())
        result[graph.edge_count->line][graph.edge_count->word] = std::to_string(edges);
    result[graph.vertices.place.line][graph.vertices.place.word] = std::to_string(kept.size());
    return result;
}

/// Offers the subgraph on `kept`. The other numbers on the line of the vertex count may be bounded
/// by that count, so they are tried unchanged and then lowered.
bool offer_part(Shrinking& shrinking, const Graph& graph, std::vector<Vertex> kept) {
    if (kept.empty()) return false;
    std::ranges::sort(kept);
    const Lines part = induced(shrinking.lines(), graph, kept);
    for (const Vertex most : {INT64_MAX, std::ssize(kept), std::ssize(kept) - 1, Vertex{1}}) {
        Lines candidate = part;
        const std::size_t line = graph.vertices.place.line;
        for (std::size_t word = 0; word < candidate[line].size(); ++word) {
            const bool is_count =
                Place{line, word} == graph.vertices.place || graph.edge_count == Place{line, word};
            if (!is_count && integer_in(candidate[line][word]) > most)
                candidate[line][word] = std::to_string(most);
        }
        if (shrinking.offer(std::move(candidate))) return true;
    }
    return false;
}

bool drop_some(Shrinking& shrinking, const Graph& graph, bool from_the_busiest) {
    const std::vector<Vertex> order = search_order(shrinking.lines(), graph, from_the_busiest);
    const auto offer_without = [&](std::size_t from, std::size_t to) {
        std::vector<Vertex> kept = order;
        erase_range(kept, from, to);
        return offer_part(shrinking, graph, std::move(kept));
    };
    for (std::size_t size = 4; size < order.size(); size *= 4) {
        if (offer_without(size, order.size())) return true;
    }
    // A success renumbers the vertices and makes `order` stale, so no further range is tried.
    bool has_dropped = offer_without(0, 0);
    shrinking.remove_ranges(order.size(), [&](std::size_t from, std::size_t to) {
        has_dropped = has_dropped || offer_without(from, to);
        return false;
    });
    return has_dropped;
}

}  // namespace

void drop_vertices(Shrinking& shrinking) {
    for (bool has_dropped = true; has_dropped;) {
        has_dropped = std::ranges::any_of(graphs_in(shrinking.lines()), [&](const Graph& graph) {
            return drop_some(shrinking, graph, true) || drop_some(shrinking, graph, false);
        });
    }
}

}  // namespace trojka::stress
