#include "trojka/serve/http_server.hpp"

#include <poll.h>
#include <sys/resource.h>

#include <semaphore>

#include "trojka/cli/printing.hpp"
#include "trojka/os/descriptor.hpp"
#include "trojka/serve/database.hpp"
#include "trojka/serve/phrases.hpp"
#include "trojka/text/format.hpp"

namespace trojka::serve {
namespace {

using Clock = std::chrono::steady_clock;

constexpr std::size_t largest_head = 16 << 10;
constexpr std::size_t largest_body = 1 << 20;
constexpr std::chrono::seconds longest_transfer(10);
/// Past this many connections the oldest is turned away, so idle ones cannot keep a student out.
constexpr std::size_t most_connections = 256;
constexpr int most_threads = 1024;

constexpr const char* json_type = "application/json";

/// Runs each connection on a new thread. Past the limit it waits, and so does the listener.
class Threads : public httplib::TaskQueue {
public:
    void enqueue(std::function<void()> work) override {
        free_.acquire();
        try {
            std::thread([this, work] {
                work();
                free_.release();
            }).detach();
        } catch (const std::system_error&) {
            // This machine allows no more threads, so the listener itself answers.
            work();
            free_.release();
        }
    }

    void shutdown() override {
        for (int thread = 0; thread < most_threads; ++thread) free_.acquire();
    }

private:
    std::counting_semaphore<> free_{most_threads};
};

std::string refusal_json(const Message& message, Language language) {
    return Json{{"message", message.text(language)}}.dump(-1, ' ', false,
                                                          Json::error_handler_t::replace);
}

/// Turns what the work throws into an answer.
void attempt(const httplib::Request& request, httplib::Response& response, Language language,
             const std::function<void()>& work) {
    const auto refuse = [&](int status, const Message& message) {
        response.status = status;
        // Someone who mistypes a link reads the answer in a browser.
        if (request.get_header_value("Accept").starts_with("text/html"))
            return response.set_content(message.text(language), "text/plain; charset=utf-8");
        response.set_content(refusal_json(message, language), json_type);
    };
    try {
        work();
    } catch (const Refusal& refusal) {
        refuse(refusal.status, refusal.message);
    } catch (const StorageFault& fault) {
        cli::print_diagnostic(std::string("cannot use the lesson's folder: ") + fault.what());
        refuse(507, Message(phrases::not_stored, fault.what()));
    } catch (const std::exception& error) {
        cli::print_diagnostic(std::string("a request failed: ") + error.what());
        refuse(500, Message(phrases::server_failed));
    }
}

void require_plain(const httplib::Request& request) {
    constexpr std::size_t longest_path = 200;
    if (request.path.size() > longest_path ||
        request.path.find_first_of("\r\n") != std::string::npos)
        throw Refusal(404, Message(phrases::no_page));
    if (request.get_header_value<std::uint64_t>("Content-Length") > largest_body)
        throw Refusal(413, Message(phrases::large_request));
    if (request.has_header("Content-Encoding") || request.is_multipart_form_data() ||
        (request.method != "GET" && request.method != "HEAD" && request.method != "POST"))
        throw Refusal(400, Message(phrases::bad_request));
}

std::string body_of(const httplib::Request& request, const httplib::ContentReader& read) {
    std::string body;
    if (!request.has_header("Content-Length") && !request.has_header("Transfer-Encoding"))
        return body;
    const bool is_whole = read([&](const char* bytes, std::size_t size) {
        return body.append(bytes, size).size() <= largest_body;
    });
    if (body.size() > largest_body) throw Refusal(413, Message(phrases::large_request));
    if (!is_whole) throw Refusal(400, Message(phrases::bad_request));
    return body;
}

}  // namespace

/// A socket that gives only so many bytes, and waits only so long in each direction.
class HttpServer::Connection : public httplib::Stream {
public:
    explicit Connection(int socket) : socket_(socket) {}

    /// Reads as far as the end of the headers, and tells whether they may be parsed.
    bool receive_head() {
        std::size_t end = std::string::npos;
        while (end == std::string::npos && buffer_.size() <= largest_head && receive())
            end = buffer_.find("\r\n\r\n");
        // No file here needs ranges, and the library's pattern for them can overflow the stack.
        return end <= largest_head &&
               text::lower_case(buffer_.substr(0, end)).find("\nrange:") == std::string::npos;
    }

    ssize_t read(char* bytes, std::size_t size) override {
        if (taken_ == buffer_.size()) {
            buffer_.clear();
            taken_ = 0;
            if (received_ > largest_head + 2 * largest_body || !receive()) return -1;
        }
        size = buffer_.copy(bytes, size, taken_);
        taken_ += size;
        return static_cast<ssize_t>(size);
    }

    ssize_t write(const char* bytes, std::size_t size) override {
        if (!std::exchange(is_answering_, true)) deadline_ = Clock::now() + longest_transfer;
        for (std::size_t sent = 0; sent < size;) {
            const ssize_t more = is_writable() ? send(socket_, bytes + sent, size - sent,
                                                      MSG_NOSIGNAL | MSG_DONTWAIT)
                                               : -1;
            if (more < 0) return -1;
            sent += static_cast<std::size_t>(more);
        }
        return static_cast<ssize_t>(size);
    }

    void refuse(const char* status, const Message& message) {
        const std::string body = refusal_json(message, Language::english);
        Stream::write(std::string("HTTP/1.1 ") + status +
                      "\r\nConnection: close\r\nContent-Type: " + json_type +
                      "\r\nContent-Length: " + std::to_string(body.size()) + "\r\n\r\n" + body);
    }

    /// Closing a socket with unread bytes would make the client lose the answer.
    void linger() {
        ::shutdown(socket_, SHUT_WR);
        deadline_ = Clock::now() + std::chrono::seconds(2);
        while (receive()) buffer_.clear();
    }

    /// Makes every read fail from now on. Any thread may call this.
    void turn_away() {
        is_turned_away = true;
        ::shutdown(socket_, SHUT_RD);
    }

    [[nodiscard]] bool is_readable() const override {
        return taken_ < buffer_.size() || is_ready(POLLIN);
    }
    [[nodiscard]] bool is_writable() const override { return is_ready(POLLOUT); }
    void get_remote_ip_and_port(std::string& /*address*/, int& /*port*/) const override {}
    void get_local_ip_and_port(std::string& /*address*/, int& /*port*/) const override {}
    [[nodiscard]] socket_t socket() const override { return socket_; }

    std::atomic<bool> is_turned_away = false;

private:
    [[nodiscard]] bool is_ready(short event) const {
        const auto left = std::chrono::ceil<std::chrono::milliseconds>(deadline_ - Clock::now());
        pollfd watched{socket_, event, 0};
        return left.count() > 0 && poll(&watched, 1, static_cast<int>(left.count())) == 1;
    }

    bool receive() {
        std::array<char, 16 << 10> bytes{};
        const ssize_t size = is_ready(POLLIN) ? recv(socket_, bytes.data(), bytes.size(), 0) : -1;
        if (size <= 0) return false;
        buffer_.append(bytes.data(), static_cast<std::size_t>(size));
        received_ += static_cast<std::size_t>(size);
        return true;
    }

    int socket_;
    Clock::time_point deadline_ = Clock::now() + longest_transfer;
    std::string buffer_;
    std::size_t taken_ = 0;
    std::size_t received_ = 0;
    bool is_answering_ = false;
};

HttpServer::HttpServer(const std::string& address, int port) : port_(port) {
    rlimit files{};
    getrlimit(RLIMIT_NOFILE, &files);
    files.rlim_cur = std::clamp(rlim_t{4} * most_threads, files.rlim_cur, files.rlim_max);
    setrlimit(RLIMIT_NOFILE, &files);

    new_task_queue = [] { return new Threads(); };
    set_tcp_nodelay(true);
    // The library's own options would let two servers share a port.
    set_socket_options([](socket_t socket) {
        const int yes = 1;
        setsockopt(socket, SOL_SOCKET, SO_REUSEADDR, &yes, sizeof yes);
    });
    set_default_headers(
        {{"Content-Security-Policy",
          "default-src 'none'; script-src 'self'; style-src 'self'; font-src 'self'; "
          "connect-src 'self'; base-uri 'none'; form-action 'none'; frame-ancestors 'none'"},
         {"Referrer-Policy", "no-referrer"},
         {"X-Content-Type-Options", "nosniff"}});
    if (port == 0) port_ = bind_to_any_port(address);
    if (port == 0 ? port_ < 0 : !bind_to_port(address, port))
        throw cli::UsageError(
            "cannot listen on " + address + ", port " + std::to_string(port) +
            "; the port may be in use, or the address not this machine's. Try another --port");
    // The library's own backlog is 5, and a class connects all at once.
    ::listen(svr_sock_, SOMAXCONN);
}

void HttpServer::run(const Answerer& answer, const LanguageOf& language_of) {
    using httplib::Request;
    using httplib::Response;
    set_pre_routing_handler([&](const Request& request, Response& response) {
        bool needs_body = false;
        attempt(request, response, language_of(request), [&] {
            require_plain(request);
            needs_body = request.method == "POST";
            if (!needs_body) answer(request, "", response);
        });
        return needs_body ? HandlerResponse::Unhandled : HandlerResponse::Handled;
    });
    Post(".*", [&](const Request& request, Response& response, const httplib::ContentReader& read) {
        attempt(request, response, language_of(request),
                [&] { answer(request, body_of(request, read), response); });
    });
    set_post_routing_handler([](const Request& /*request*/, Response& response) {
        if (!response.has_header("Cache-Control")) response.set_header("Cache-Control", "no-store");
    });
    listen_after_bind();
}

void HttpServer::serve_connection(Connection& connection) {
    if (!connection.receive_head()) {
        return connection.is_turned_away
                   ? connection.refuse("429 Too Many Requests", Message(phrases::many_connections))
                   : connection.refuse("400 Bad Request", Message(phrases::bad_request));
    }
    bool is_closed = false;
    process_request(connection, true, is_closed, [](httplib::Request& request) {
        // Compressing an answer takes longer than sending it across a room.
        request.headers.erase("Accept-Encoding");
    });
}

bool HttpServer::process_and_close_socket(socket_t socket) {
    const os::Descriptor owner(socket);
    Connection connection(socket);
    std::unique_lock lock(mutex_);
    if (connections_.size() == most_connections) {
        connections_.front()->turn_away();
        connections_.pop_front();
    }
    connections_.push_back(&connection);
    lock.unlock();
    try {
        serve_connection(connection);
    } catch (const std::exception&) {
        connection.refuse("400 Bad Request", Message(phrases::bad_request));
    }
    connection.linger();
    lock.lock();
    connections_.remove(&connection);
    return true;
}

}  // namespace trojka::serve
