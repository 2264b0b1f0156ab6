// A message is a phrase from a catalogue with its arguments. It is worded only when it is shown.
#pragma once

#include <cstddef>
#include <cstdint>
#include <stdexcept>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

namespace trojka {

enum class Language { english, greek };

/// One entry of a catalogue, which the build makes from a phrases.po file. `{0}` to `{9}` stand for
/// arguments. A phrase does not compile if it lacks a language, or if their arguments differ.
class Phrase {
public:
    constexpr Phrase(std::string_view key, std::string_view english, std::string_view greek)
        : key_(key), english_(english), greek_(greek) {
        if (english.empty() || greek.empty() || placeholders(english) != placeholders(greek))
            throw std::logic_error("a phrase needs both languages, with the same arguments");
    }

    /// The brief form is for a judge that shows only a few words. It may leave arguments out.
    constexpr Phrase(const Phrase& brief, std::string_view key, std::string_view english,
                     std::string_view greek)
        : Phrase(key, english, greek) {
        brief_ = &brief;
    }

    /// Gives the catalogue's name and the entry's, as in "report.total".
    [[nodiscard]] constexpr std::string_view key() const { return key_; }

    [[nodiscard]] constexpr std::string_view in(Language language) const {
        return language == Language::greek ? greek_ : english_;
    }

    [[nodiscard]] constexpr const Phrase& brief() const {
        return brief_ == nullptr ? *this : *brief_;
    }

private:
    static constexpr unsigned placeholders(std::string_view text) {
        unsigned used = 0;
        for (std::size_t at = 0; at < text.size(); ++at) {
            if (text[at] != '{') continue;
            if (at + 2 >= text.size() || text[at + 1] < '0' || text[at + 1] > '9' ||
                text[at + 2] != '}')
                throw std::logic_error("a brace in a phrase must hold one digit");
            used |= 1U << (text[at + 1] - '0');
        }
        return used;
    }

    std::string_view key_;
    std::string_view english_;
    std::string_view greek_;
    const Phrase* brief_ = nullptr;
};

/// A phrase with its arguments, which are numbers, literal text or further messages.
class Message {
public:
    Message() = default;
    explicit Message(std::string literal) : literal_(std::move(literal)) {}
    explicit Message(std::uint64_t number) : literal_(std::to_string(number)) {}

    template <class... Arguments>
    explicit Message(const Phrase& phrase, const Arguments&... arguments)
        : phrase_(&phrase), arguments_{Message(arguments)...} {}

    /// Makes a message again from the parts that were stored.
    static Message of_parts(const Phrase& phrase, std::vector<Message> arguments) {
        Message message(phrase);
        message.arguments_ = std::move(arguments);
        return message;
    }

    [[nodiscard]] bool empty() const { return phrase_ == nullptr && literal_.empty(); }

    /// Gives null for a literal text.
    [[nodiscard]] const Phrase* phrase() const { return phrase_; }
    [[nodiscard]] const std::vector<Message>& arguments() const { return arguments_; }

    /// Words the message, in valid UTF-8.
    [[nodiscard]] std::string text(Language language = Language::english) const {
        return worded(language, false);
    }

    /// Words the message in the brief forms of its phrases.
    [[nodiscard]] std::string brief(Language language) const { return worded(language, true); }

    /// Gives the same phrase, with this text in place of each argument.
    [[nodiscard]] Message with_each_argument(const std::string& text) const {
        Message message = phrase_ == nullptr ? Message(text) : *this;
        message.arguments_.assign(message.arguments_.size(), Message(text));
        return message;
    }

private:
    [[nodiscard]] std::string worded(Language language, bool briefly) const {
        if (phrase_ == nullptr) return literal_;
        const std::string_view pattern = (briefly ? phrase_->brief() : *phrase_).in(language);
        std::string result;
        for (std::size_t at = 0; at < pattern.size(); ++at) {
            if (pattern[at] == '{') {
                const auto index = static_cast<std::size_t>(pattern[at + 1] - '0');
                // A stored message may have fewer arguments than its phrase has now.
                if (index < arguments_.size())
                    result += arguments_[index].worded(language, briefly);
                at += 2;
            } else {
                result += pattern[at];
            }
        }
        return result;
    }

    const Phrase* phrase_ = nullptr;
    std::string literal_;
    std::vector<Message> arguments_;
};

/// A failure that a person can read in either language. `what()` gives it in English.
class Error : public std::runtime_error {
public:
    explicit Error(Message message)
        : std::runtime_error(message.text()), message_(std::move(message)) {}

    template <class... Arguments>
    explicit Error(const Phrase& phrase, const Arguments&... arguments)
        : Error(Message(phrase, arguments...)) {}

    [[nodiscard]] const Message& message() const { return message_; }

private:
    Message message_;
};

}  // namespace trojka
