// Adapts standard streams and strings to the sources and sinks that the library works with.
#pragma once

#include <iosfwd>

#include "trojka/fastio/block_source.hpp"
#include "trojka/portable/sink.hpp"

namespace trojka::fastio {

/// Reading throws std::ios_base::failure if the stream has failed, such as a file that did not
/// open, so that it is never taken for an empty text.
BlockSource stream_source(std::istream& stream, const Engine& engine = fastest_engine());

/// Reads the text as if from a file. The text must outlive the source.
BlockSource text_source(std::string_view text, const Engine& engine = {});

/// Throws std::ios_base::failure if the stream does not take the text.
class StreamSink final : public portable::Sink {
public:
    explicit StreamSink(std::ostream& stream) : stream_(stream) {}

    void write(std::string_view text) override;

private:
    std::ostream& stream_;
};

}  // namespace trojka::fastio
