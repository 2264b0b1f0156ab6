#include "trojka/cli/progress.hpp"

#include <unistd.h>

#include <filesystem>
#include <utility>

#include "trojka/cli/outputs.hpp"
#include "trojka/cli/phrases.hpp"
#include "trojka/text/utf8.hpp"

namespace trojka::cli {
namespace {

constexpr std::size_t mebibyte = std::size_t{1} << 20;

/// Tells a function the size of each piece of text, before it passes the piece on.
class WatchedSink final : public portable::Sink {
public:
    WatchedSink(portable::Sink& sink, std::function<void(std::size_t)> before_writing)
        : sink_(sink), before_writing_(std::move(before_writing)) {}

    void write(std::string_view text) override {
        before_writing_(text.size());
        sink_.write(text);
    }

private:
    portable::Sink& sink_;
    std::function<void(std::size_t)> before_writing_;
};

}  // namespace

ProgressDisplay::ProgressDisplay(Language language) : status_(phrases::working, language) {}

os::ByteStream ProgressDisplay::open_input(const std::string& path) {
    os::ByteStream stream = os::open_input(path);
    stream.read = [this, read = std::move(stream.read), total = stream.stored_bytes,
                   done = std::size_t{0}](char* buffer, std::size_t capacity) mutable {
        // Someone may be typing the input, and the status line would disturb that.
        if (total == 0 && done < mebibyte) status_.show({});
        const std::size_t size = read(buffer, capacity);
        done += size;
        const Phrase& phrase = total > 0 ? phrases::read_of : phrases::read;
        status_.show(
            Message(size > 0 ? phrase : phrases::working, done / mebibyte, total / mebibyte));
        return size;
    };
    return stream;
}

std::function<bool(Bounds)> ProgressDisplay::search_reporter() {
    return [this](Bounds bounds) {
        if (!interrupt_) interrupt_.emplace();
        status_.show(Message(phrases::searching, bounds.lower, bounds.upper));
        return !os::CatchInterrupt::caught();
    };
}

void ProgressDisplay::end() {
    interrupt_.reset();
    status_.end();
}

void ProgressDisplay::write(const std::string& path,
                            const std::function<void(portable::Sink&)>& fill) {
    // A pipe may lead to a pager.
    std::error_code ignored;
    const bool may_reach_the_screen =
        std::filesystem::is_other(path == "-" ? "/dev/stdout" : path, ignored);
    OptionalOutput(path).write([&](portable::Sink& sink) {
        WatchedSink watched(sink, [&, written = std::size_t{0}](std::size_t bytes) mutable {
            interrupt_.reset();  // any search is over, so Ctrl-C ends the command again
            if (may_reach_the_screen) status_.end();
            written += bytes;
            status_.show(Message(phrases::written, written / mebibyte));
        });
        fill(watched);
    });
    end();
}

}  // namespace trojka::cli
