#pragma once

#include <array>
#include <charconv>
#include <cstddef>
#include <cstdint>
#include <string>
#include <string_view>
#include <utility>

namespace trojka::portable {

/// A sink is where text goes. It throws if it cannot take all of the text.
class Sink {
public:
    Sink() = default;
    Sink(const Sink&) = delete;
    Sink& operator=(const Sink&) = delete;
    virtual ~Sink() = default;

    virtual void write(std::string_view text) = 0;
};

class StringSink final : public Sink {
public:
    void write(std::string_view text) override { text_ += text; }

    [[nodiscard]] const std::string& text() const& { return text_; }
    [[nodiscard]] std::string text() && { return std::move(text_); }

private:
    std::string text_;
};

/// Gathers small pieces of text into large writes. Text is lost unless `flush` is called at the
/// end.
class Writer {
public:
    explicit Writer(Sink& sink) : sink_(sink) { buffer_.reserve(capacity); }

    void text(std::string_view piece) {
        while (buffer_.size() + piece.size() > capacity) {
            const std::size_t room = capacity - buffer_.size();
            buffer_.append(piece.substr(0, room));
            piece.remove_prefix(room);
            flush();
        }
        buffer_.append(piece);
    }

    void number(std::uint64_t value, char after) {
        std::array<char, 21> digits{};
        char* end = std::to_chars(digits.data(), digits.data() + digits.size() - 1, value).ptr;
        *end++ = after;
        text({digits.data(), static_cast<std::size_t>(end - digits.data())});
    }

    template <class Values>
    void line(const Values& values) {
        std::size_t left = values.size();
        for (const auto value : values) number(value, --left == 0 ? '\n' : ' ');
    }

    void flush() {
        sink_.write(buffer_);
        buffer_.clear();
    }

private:
    static constexpr std::size_t capacity = std::size_t{1} << 16;

    Sink& sink_;
    std::string buffer_;
};

}  // namespace trojka::portable
