#include "trojka/sandbox/channel.hpp"

#include <sys/socket.h>

#include <cstring>

#include "trojka/sandbox/job.hpp"

namespace trojka::sandbox {
namespace {

/// One byte of data, which carries descriptors with it.
struct Envelope {
    using Numbers = std::array<int, 3 + 2 * max_processes>;

    char byte = 0;
    iovec data{&byte, 1};
    alignas(cmsghdr) std::array<char, CMSG_SPACE(sizeof(Numbers))> control{};
    msghdr message{nullptr, 0, &data, 1, control.data(), control.size(), 0};
};

void send_all(int channel, const char* bytes, std::size_t size) {
    for (const char* const end = bytes + size; bytes != end;) {
        const auto left = static_cast<std::size_t>(end - bytes);
        bytes += checked(TEMP_FAILURE_RETRY(send(channel, bytes, left, MSG_NOSIGNAL)), "reply");
    }
}

bool receive_all(int channel, char* bytes, std::size_t size) {
    for (const char* const end = bytes + size; bytes != end;) {
        const ssize_t count =
            TEMP_FAILURE_RETRY(read(channel, bytes, static_cast<std::size_t>(end - bytes)));
        if (count <= 0) return false;
        bytes += count;
    }
    return true;
}

}  // namespace

std::array<os::Descriptor, 2> make_channel() {
    std::array<int, 2> ends{};
    checked(socketpair(AF_UNIX, SOCK_STREAM | SOCK_CLOEXEC, 0, ends.data()), "make a socket");
    return {os::Descriptor(ends[0]), os::Descriptor(ends[1])};
}

bool send_request(int channel, const Request& request) {
    Envelope::Numbers numbers{};
    for (std::size_t index = 0; index < request.size(); ++index)
        numbers.at(index) = request[index].number();
    const std::size_t size = request.size() * sizeof(int);
    const cmsghdr header{CMSG_LEN(size), SOL_SOCKET, SCM_RIGHTS};
    Envelope envelope;
    envelope.message.msg_controllen = CMSG_SPACE(size);
    std::memcpy(envelope.control.data(), &header, sizeof header);
    std::memcpy(&envelope.control[CMSG_LEN(0)], numbers.data(), sizeof numbers);
    const ssize_t sent = TEMP_FAILURE_RETRY(sendmsg(channel, &envelope.message, MSG_NOSIGNAL));
    if (errno != EPIPE && errno != ECONNRESET) checked(sent, "reach a supervisor");
    return sent > 0;
}

std::optional<Request> receive_request(int channel) {
    Envelope envelope;
    if (TEMP_FAILURE_RETRY(recvmsg(channel, &envelope.message, MSG_CMSG_CLOEXEC)) <= 0)
        return std::nullopt;
    if ((envelope.message.msg_flags & MSG_CTRUNC) != 0)
        throw MachineFault(os::system_error(EMFILE));
    Envelope::Numbers numbers{};
    std::memcpy(numbers.data(), &envelope.control[CMSG_LEN(0)], sizeof numbers);
    cmsghdr header{};
    std::memcpy(&header, envelope.control.data(), sizeof header);
    const auto count = static_cast<std::ptrdiff_t>((header.cmsg_len - CMSG_LEN(0)) / sizeof(int));
    return Request(numbers.begin(), numbers.begin() + count);
}

void send_reply(int channel, std::string_view bytes) {
    const std::size_t size = bytes.size();
    send_all(channel, reinterpret_cast<const char*>(&size), sizeof size);
    send_all(channel, bytes.data(), size);
}

std::optional<std::string> receive_reply(int channel) {
    std::size_t size = 0;
    if (!receive_all(channel, reinterpret_cast<char*>(&size), sizeof size)) return std::nullopt;
    std::string bytes(size, '\0');
    if (!receive_all(channel, bytes.data(), size)) return std::nullopt;
    return bytes;
}

}  // namespace trojka::sandbox
