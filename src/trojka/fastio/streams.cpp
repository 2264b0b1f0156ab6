#include "trojka/fastio/streams.hpp"

#include <istream>
#include <ostream>

namespace trojka::fastio {

BlockSource stream_source(std::istream& stream, const Engine& engine) {
    if (!stream) throw std::ios_base::failure("the stream cannot be read");
    // Reading the stream's buffer directly means that the end of the text throws no exception,
    // whatever the caller's exception mask is.
    const auto read = [&stream](char* buffer, std::size_t capacity) {
        return static_cast<std::size_t>(
            stream.rdbuf()->sgetn(buffer, static_cast<std::streamsize>(capacity)));
    };
    return {{read}, engine};
}

BlockSource text_source(std::string_view text, const Engine& engine) {
    const auto read = [rest = text](char* buffer, std::size_t capacity) mutable {
        const std::size_t size = rest.copy(buffer, capacity);
        rest.remove_prefix(size);
        return size;
    };
    return {{read, text.size()}, engine};
}

void StreamSink::write(std::string_view text) {
    if (!stream_.write(text.data(), static_cast<std::streamsize>(text.size())).flush()) {
        throw std::ios_base::failure("the stream cannot be written");
    }
}

}  // namespace trojka::fastio
