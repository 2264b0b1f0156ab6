// cpp-httplib, with bounds on all that a client can make it hold: connections, bytes and time.
#pragma once

#include <httplib.h>

#include <functional>
#include <list>
#include <mutex>

#include "trojka/portable/message.hpp"

namespace trojka::serve {

/// A request that gets this status, and JSON with the message.
struct Refusal : std::exception {
    Refusal(int code, Message words) : status(code), message(std::move(words)) {}

    int status;
    Message message;
};

/// Each connection has a thread of its own, and carries one request.
class HttpServer : httplib::Server {
public:
    /// Answers a GET, or a POST with its body. It may throw Refusal.
    using Answerer =
        std::function<void(const httplib::Request&, const std::string& body, httplib::Response&)>;
    using LanguageOf = std::function<Language(const httplib::Request&)>;

    /// Starts to listen. Port 0 means any free one. Throws UsageError if that cannot be done.
    HttpServer(const std::string& address, int port);

    [[nodiscard]] int port() const { return port_; }

    /// Answers requests for as long as the process lives.
    void run(const Answerer& answer, const LanguageOf& language_of);

private:
    class Connection;

    bool process_and_close_socket(socket_t socket) override;
    void serve_connection(Connection& connection);

    int port_;
    std::mutex mutex_;
    /// The oldest comes first.
    std::list<Connection*> connections_;
};

}  // namespace trojka::serve
