#include "trojka/fastio/number_line.hpp"

#include <algorithm>
#include <charconv>
#include <string>

#include "trojka/fastio/pipeline.hpp"

namespace trojka::fastio {
namespace {

constexpr std::size_t longest_number = 10;
constexpr std::size_t typical_number_bytes = 8;

struct Piece {
    std::span<const std::uint32_t> values;
    bool ends_line = false;
    std::string buffer;
    std::string_view text;
};

bool fits_kernel(std::span<const std::uint32_t> values) {
    unsigned too_large = 0;  // no early exit, so that the loop is vectorised
    for (const std::uint32_t value : values) too_large |= value >= kernel_number_limit ? 1U : 0U;
    return too_large == 0;
}

void print(Piece& piece, const Engine& engine) {
    piece.buffer.resize(piece.values.size() * (longest_number + 1) + kernel_padding);
    char* end = piece.buffer.data();
    if (engine.kernels && fits_kernel(piece.values)) {
        end = engine.kernels->format(piece.values.data(), piece.values.size(), end);
    } else {
        for (const std::uint32_t value : piece.values) {
            end = std::to_chars(end, end + longest_number, value).ptr;
            *end++ = ' ';
        }
    }
    if (piece.ends_line) end[-1] = '\n';
    piece.text = {piece.buffer.data(), end};
}

}  // namespace

void write_number_line(portable::Sink& sink, std::span<const std::uint32_t> values,
                       const Engine& engine) {
    const std::size_t per_piece = engine.block_bytes / typical_number_bytes + 1;
    const auto cut = [&](Piece& piece) {
        piece.values = values.first(std::min(per_piece, values.size()));
        values = values.subspan(piece.values.size());
        piece.ends_line = values.empty();
        return !piece.values.empty();
    };
    Pipeline<Piece> pieces(engine.threads_for(values.size() * typical_number_bytes), cut,
                           [&](Piece& piece) { print(piece, engine); });
    while (const Piece* piece = pieces.next()) sink.write(piece->text);
}

}  // namespace trojka::fastio
