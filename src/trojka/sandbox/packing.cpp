#include "trojka/sandbox/packing.hpp"

#include <algorithm>
#include <cstring>

#include "trojka/text/format.hpp"

namespace trojka::sandbox {
namespace {

template <class Plain>
std::string_view bytes_of(const Plain& value) {
    return {reinterpret_cast<const char*>(&value), sizeof value};
}

std::string_view take(std::string_view& bytes, std::size_t size) {
    const std::string_view taken = bytes.substr(0, size);
    bytes = bytes.substr(size);
    return taken;
}

template <class Plain>
Plain value_of(std::string_view bytes) {
    Plain value{};
    std::memcpy(&value, take(bytes, sizeof value).data(), sizeof value);
    return value;
}

/// A literal text has an empty key.
std::string pack_message(const Message& message) {
    if (message.phrase() == nullptr) return pack({"", message.text()});
    std::vector<std::string> fields{std::string(message.phrase()->key())};
    for (const Message& argument : message.arguments()) fields.push_back(pack_message(argument));
    return pack({fields.begin(), fields.end()});
}

Message unpack_message(std::string_view bytes) {
    const std::vector<std::string_view> fields = unpack(bytes);
    const Phrase* const phrase = text::phrase_with_key(fields.at(0));
    if (phrase == nullptr) return Message(std::string(fields.at(1)));
    std::vector<Message> arguments(fields.size() - 1);
    std::transform(fields.begin() + 1, fields.end(), arguments.begin(), unpack_message);
    return Message::of_parts(*phrase, std::move(arguments));
}

}  // namespace

std::string pack(const std::vector<std::string_view>& strings) {
    std::string bytes;
    for (const std::string_view string : strings) {
        bytes.append(bytes_of(std::uint64_t{string.size()})).append(string);
    }
    return bytes;
}

std::vector<std::string_view> unpack(std::string_view bytes) {
    std::vector<std::string_view> strings;
    while (!bytes.empty()) {
        const auto size = value_of<std::uint64_t>(take(bytes, sizeof(std::uint64_t)));
        strings.push_back(take(bytes, size));
    }
    return strings;
}

std::string pack_files(const Files& files) {
    std::vector<std::string_view> strings;
    for (const auto& [name, contents] : files) strings.insert(strings.end(), {name, contents});
    return pack(strings);
}

Files unpack_files(std::string_view bytes) {
    const auto strings = unpack(bytes);
    Files files;
    for (std::size_t index = 0; index < strings.size(); index += 2) {
        files.emplace(strings[index], strings.at(index + 1));
    }
    return files;
}

std::string pack_job(const Job& job) {
    return pack({pack({job.arguments.begin(), job.arguments.end()}), bytes_of(job.limits),
                 pack_files(job.files), job.products, bytes_of(job.seat)});
}

Job unpack_job(std::string_view bytes) {
    const auto fields = unpack(bytes);
    const auto arguments = unpack(fields.at(0));
    return {.arguments = {arguments.begin(), arguments.end()},
            .limits = value_of<Limits>(fields.at(1)),
            .files = unpack_files(fields.at(2)),
            .products = std::string(fields.at(3)),
            .seat = value_of<Seat>(fields.at(4))};
}

std::string pack_run(const Run& run) {
    return pack({bytes_of(run.usage), run.output, run.errors, pack_files(run.files)});
}

Run unpack_run(std::string_view bytes) {
    const auto fields = unpack(bytes);
    return {value_of<Usage>(fields.at(0)), std::string(fields.at(1)), std::string(fields.at(2)),
            unpack_files(fields.at(3))};
}

std::string pack_error(const std::exception& error) {
    return '\0' + pack_message(message_of(error));
}

Message unpack_error(const std::string& text) {
    const std::size_t mark = text.find('\0');
    return mark == std::string::npos ? Message(text.substr(0, text.find('\n')))
                                     : unpack_message(text.substr(mark + 1));
}

}  // namespace trojka::sandbox
