#include "trojka/serve/connections.hpp"

#include <fcntl.h>
#include <linux/tcp.h>
#include <netinet/in.h>
#include <sys/socket.h>

#include <algorithm>
#include <utility>

#include "trojka/serve/database.hpp"
#include "trojka/serve/phrases.hpp"

namespace trojka::serve {
namespace {

/// A browser opens connections before it needs them. It takes a 408 on one as a reason to try
/// again, and would show any other status in place of the next page.
bool is_unused(const os::Descriptor& socket) {
    tcp_info facts{};
    socklen_t size = sizeof facts;
    return getsockopt(socket.number(), IPPROTO_TCP, TCP_INFO, &facts, &size) == 0 &&
           facts.tcpi_bytes_received == 0;
}

}  // namespace

std::string refusal_json(const Message& message, Language language) {
    return Json{{"message", message.text(language)}}.dump(-1, ' ', false,
                                                          Json::error_handler_t::replace);
}

/// The library can answer only a request that it has read whole.
void Connections::Open::refuse(const Refusal& refusal, Language language) {
    if (std::exchange(is_answered, true)) return;
    const std::string body = refusal_json(refusal.message, language);
    const std::string answer = "HTTP/1.1 " + std::to_string(refusal.status) +
                               " Refused\r\nConnection: close\r\nContent-Type: application/json\r\n"
                               "Content-Length: " +
                               std::to_string(body.size()) + "\r\n\r\n" + body;
    send(socket.number(), answer.data(), answer.size(), MSG_NOSIGNAL | MSG_DONTWAIT);
    shutdown(socket.number(), SHUT_WR);
}

std::list<Connections::Open>::iterator Connections::find(const void* connection) {
    return std::ranges::find(open_, connection, &Open::connection);
}

void Connections::add(const void* connection, int socket) {
    constexpr std::size_t most = 256;
    const std::lock_guard lock(mutex_);
    // A connection whose answer is being made has no deadline, and keeps its place.
    const auto oldest = std::ranges::find_if(
        open_, [](const Open& one) { return one.deadline != Clock::time_point::max(); });
    if (open_.size() >= most && oldest != open_.end()) {
        oldest->refuse({429, Message(phrases::many_connections)});
        shutdown(oldest->socket.number(), SHUT_RDWR);
        open_.erase(oldest);
    }
    open_.push_back({connection, os::Descriptor(fcntl(socket, F_DUPFD_CLOEXEC, 0))});
}

void Connections::remove(const void* connection) {
    const std::lock_guard lock(mutex_);
    if (const auto found = find(connection); found != open_.end()) open_.erase(found);
}

void Connections::turn_away(const void* connection, const Refusal& refusal, Language language) {
    const std::lock_guard lock(mutex_);
    if (const auto found = find(connection); found != open_.end()) found->refuse(refusal, language);
}

bool Connections::start_answer(const void* connection) {
    const std::lock_guard lock(mutex_);
    const auto found = find(connection);
    if (found == open_.end() || std::exchange(found->is_answered, true)) return false;
    found->deadline = Clock::time_point::max();
    return true;
}

void Connections::start_sending(const void* connection) {
    const std::lock_guard lock(mutex_);
    if (const auto found = find(connection); found != open_.end())
        found->deadline = Clock::now() + longest_transfer;
}

void Connections::end_the_overdue() {
    const std::lock_guard lock(mutex_);
    std::erase_if(open_, [](Open& one) {
        if (one.deadline > Clock::now()) return false;
        one.refuse({is_unused(one.socket) ? 408U : 400U, Message(phrases::bad_request)});
        shutdown(one.socket.number(), SHUT_RDWR);
        return true;
    });
}

}  // namespace trojka::serve
