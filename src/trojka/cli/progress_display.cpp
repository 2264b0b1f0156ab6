#include "trojka/cli/progress_display.hpp"

#include <filesystem>
#include <utility>

#include "trojka/cli/optional_output.hpp"
#include "trojka/cli/phrases.hpp"
#include "trojka/os/input_file.hpp"

namespace trojka::cli {
namespace {

constexpr std::size_t mebibyte = std::size_t{1} << 20;

class CountingSink final : public portable::Sink {
public:
    CountingSink(portable::Sink& sink, StatusLine& status, bool may_reach_the_screen)
        : sink_(sink), status_(status), may_reach_the_screen_(may_reach_the_screen) {}

    void write(std::string_view text) override {
        if (may_reach_the_screen_) status_.end();
        sink_.write(text);
        written_ += text.size();
        status_.show(Message(phrases::written, written_ / mebibyte));
    }

private:
    portable::Sink& sink_;
    StatusLine& status_;
    bool may_reach_the_screen_;
    std::uint64_t written_ = 0;
};

}  // namespace

ProgressDisplay::ProgressDisplay(Language language) : status_(phrases::working, language) {}

os::ByteStream ProgressDisplay::open_input(const std::string& path) {
    os::ByteStream stream = os::open_input(path);
    stream.read = [this, read = std::move(stream.read), total = stream.stored_bytes,
                   done = std::size_t{0}](char* buffer, std::size_t capacity) mutable {
        // Someone may be typing it.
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

task::Options ProgressDisplay::reporting_search(task::Options options) {
    options.limits.keep_going = [this](Bounds bounds) {
        if (!interrupt_) interrupt_.emplace();
        status_.show(Message(phrases::searching, bounds.lower, bounds.upper));
        return !os::CatchInterrupt::caught();
    };
    options.search_ended = [this] {
        status_.show(Message(phrases::working));
        interrupt_.reset();
    };
    return options;
}

void ProgressDisplay::write(const std::string& path,
                            const std::function<void(portable::Sink&)>& fill) {
    // A pipe may lead to a pager.
    std::error_code ignored;
    const bool may_reach_the_screen =
        std::filesystem::is_other(path == "-" ? "/dev/stdout" : path, ignored);
    OptionalOutput(path).write([&](portable::Sink& sink) {
        CountingSink counted(sink, status_, may_reach_the_screen);
        fill(counted);
    });
    end();
}

}  // namespace trojka::cli
