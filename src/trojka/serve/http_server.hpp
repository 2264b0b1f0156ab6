// libmicrohttpd, with bounds on all that a client can make it hold: connections, bytes and time.
#pragma once

#include <functional>
#include <map>

#include "trojka/os/descriptor.hpp"
#include "trojka/portable/message.hpp"

namespace trojka::serve {

/// A request that gets this status, and JSON with the message.
struct Refusal : std::exception {
    Refusal(unsigned code, Message words) : status(code), message(std::move(words)) {}

    unsigned status;
    Message message;
};

/// A GET, a HEAD or a POST.
struct Request {
    bool is_post = false;
    std::string path{};
    std::map<std::string, std::string> query{};
    std::string body{};
    Language language = Language::english;

    [[nodiscard]] std::string parameter(const std::string& name,
                                        const std::string& otherwise = "") const {
        const auto found = query.find(name);
        return found == query.end() ? otherwise : found->second;
    }
};

struct Answer {
    std::string contents;
    std::string type = "text/html; charset=utf-8";
    unsigned status = 200;
    bool may_be_cached = false;
    /// The content security policy. A statement's PDF is an object, which a browser puts in a
    /// frame.
    const char* policy =
        "default-src 'none'; script-src 'self'; style-src 'self'; font-src 'self'; "
        "img-src 'self'; object-src 'self'; frame-src 'self'; connect-src 'self'; "
        "base-uri 'none'; form-action 'none'; frame-ancestors 'none'";
};

/// Each connection has a thread of its own, and carries one request.
class HttpServer {
public:
    /// It may throw Refusal.
    using Answerer = std::function<Answer(const Request&)>;

    /// Starts to listen. Port 0 means any free one. Throws UsageError if that cannot be done.
    HttpServer(const std::string& address, int port);

    [[nodiscard]] int port() const { return port_; }

    /// Answers requests until a signal asks the process to end. `start` is called once such a
    /// signal would be caught, and `finish` before the process ends. The language is that of a
    /// request which names none.
    [[noreturn]] void run(const Answerer& answer, Language language,
                          const std::function<void()>& start,
                          const std::function<void()>& finish) const;

private:
    os::Descriptor listener_;
    int port_ = 0;
};

}  // namespace trojka::serve
