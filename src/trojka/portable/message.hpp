// A message is a phrase from a catalogue with its arguments. It is worded only when it is shown.
#pragma once

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <stdexcept>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

namespace trojka {

enum class Language { english, greek };

/// One catalogue entry. `{0}` to `{9}` stand for arguments. A constexpr phrase does not compile
/// if it lacks a language, or if its languages use different arguments.
class Phrase {
public:
    constexpr Phrase(std::string_view english, std::string_view greek)
        : Phrase(english, greek, english, greek) {}

    /// The brief forms are for a judge that shows only a few words. They may leave arguments out.
    constexpr Phrase(std::string_view english, std::string_view greek,
                     std::string_view brief_english, std::string_view brief_greek)
        : english_(english),
          greek_(greek),
          brief_english_(brief_english),
          brief_greek_(brief_greek) {
        if (english.empty() || greek.empty() || placeholders(english) != placeholders(greek) ||
            placeholders(brief_english) != placeholders(brief_greek)) {
            throw std::logic_error("a phrase needs both languages, with the same arguments");
        }
    }

    [[nodiscard]] constexpr std::string_view in(Language language) const {
        return language == Language::greek ? greek_ : english_;
    }

private:
    friend class Message;

    static constexpr unsigned placeholders(std::string_view text) {
        unsigned used = 0;
        for (std::size_t at = 0; at + 1 < text.size(); ++at) {
            if (text[at] == '{') used |= 1U << (text[at + 1] - '0');
        }
        return used;
    }

    std::string_view english_;
    std::string_view greek_;
    std::string_view brief_english_;
    std::string_view brief_greek_;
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

    /// Makes a message that was worded earlier, in both languages.
    static Message of_texts(std::string english, std::string greek) {
        Message message(std::move(english));
        message.arguments_.emplace_back(std::move(greek));
        return message;
    }

    [[nodiscard]] bool empty() const { return phrase_ == nullptr && literal_.empty(); }

    /// Words the message, in valid UTF-8.
    [[nodiscard]] std::string text(Language language = Language::english) const {
        return worded(language == Language::greek ? &Phrase::greek_ : &Phrase::english_);
    }

    /// Words the message in the brief forms of its phrases.
    [[nodiscard]] std::string brief(Language language) const {
        return worded(language == Language::greek ? &Phrase::brief_greek_
                                                  : &Phrase::brief_english_);
    }

    /// Gives the same phrase, with this text in place of each argument.
    [[nodiscard]] Message with_each_argument(const std::string& text) const {
        Message message = phrase_ == nullptr ? Message(text) : *this;
        message.arguments_.assign(message.arguments_.size(), Message(text));
        return message;
    }

    /// Whether the message, or any of its arguments, is made of this phrase.
    [[nodiscard]] bool uses(const Phrase& phrase) const {
        return phrase_ == &phrase ||
               std::any_of(arguments_.begin(), arguments_.end(),
                           [&](const Message& argument) { return argument.uses(phrase); });
    }

private:
    [[nodiscard]] std::string worded(std::string_view Phrase::*form) const {
        if (phrase_ == nullptr) {
            const bool is_greek = form == &Phrase::greek_ || form == &Phrase::brief_greek_;
            return is_greek && !arguments_.empty() ? arguments_[0].literal_ : literal_;
        }
        const std::string_view pattern = phrase_->*form;
        std::string result;
        for (std::size_t at = 0; at < pattern.size(); ++at) {
            if (pattern[at] == '{') {
                const auto index = static_cast<std::size_t>(pattern[at + 1] - '0');
                result += arguments_.at(index).worded(form);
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

}  // namespace trojka
