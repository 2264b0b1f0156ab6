#include "trojka/serve/http_server.hpp"

#include <microhttpd.h>
#include <netdb.h>
#include <sys/resource.h>

#include <atomic>
#include <csignal>
#include <thread>

#include "trojka/report/console.hpp"
#include "trojka/sandbox/job.hpp"
#include "trojka/serve/connections.hpp"
#include "trojka/serve/database.hpp"
#include "trojka/serve/phrases.hpp"

namespace trojka::serve {
namespace {

constexpr std::size_t largest_head = 16 << 10;
constexpr std::size_t largest_body = 1 << 20;
constexpr unsigned most_threads = 1024;

/// What the library's callbacks share.
struct Service {
    const HttpServer::Answerer& answer;
    Language language;
    Connections connections{};
};

std::string header_of(MHD_Connection* connection, const char* name) {
    const char* const value = MHD_lookup_connection_value(connection, MHD_HEADER_KIND, name);
    return value == nullptr ? "" : value;
}

Request request_of(MHD_Connection* connection, const char* path, std::string_view method,
                   Language usual) {
    Request request{method == MHD_HTTP_METHOD_POST, path};
    const auto add = [](void* query, MHD_ValueKind /*kind*/, const char* key, const char* value) {
        static_cast<decltype(Request::query)*>(query)->emplace(key, value == nullptr ? "" : value);
        return MHD_YES;
    };
    MHD_get_connection_values(connection, MHD_GET_ARGUMENT_KIND, add, &request.query);
    const std::string code = request.parameter("lang", usual == Language::greek ? "el" : "en");
    request.language = code == "el" ? Language::greek : Language::english;
    return request;
}

void require_plain(MHD_Connection* connection, const Request& request, std::string_view method) {
    constexpr std::size_t longest_path = 1000;
    const MHD_ConnectionInfo* const head =
        MHD_get_connection_info(connection, MHD_CONNECTION_INFO_REQUEST_HEADER_SIZE);
    if (head == nullptr || head->header_size > largest_head ||
        !header_of(connection, MHD_HTTP_HEADER_CONTENT_ENCODING).empty() ||
        header_of(connection, MHD_HTTP_HEADER_CONTENT_TYPE).starts_with("multipart/") ||
        (!request.is_post && method != MHD_HTTP_METHOD_GET && method != MHD_HTTP_METHOD_HEAD))
        throw Refusal(400, Message(phrases::bad_request));
    if (request.path.size() > longest_path) throw Refusal(404, Message(phrases::no_page));
}

/// Turns what the answerer throws into an answer too.
Answer answer_to(const Service& service, MHD_Connection* connection, const Request& request,
                 std::string_view method) {
    const auto refusal_of = [&](unsigned status, const Message& message) -> Answer {
        // Someone who mistypes a link reads the answer in a browser.
        if (header_of(connection, MHD_HTTP_HEADER_ACCEPT).starts_with("text/html"))
            return {message.text(request.language), "text/plain; charset=utf-8", status};
        return {refusal_json(message, request.language), "application/json", status};
    };
    try {
        require_plain(connection, request, method);
        return service.answer(request);
    } catch (const Refusal& refusal) {
        return refusal_of(refusal.status, refusal.message);
    } catch (const StorageFault& fault) {
        report::print_diagnostic(Message(phrases::folder_failed, fault.message()),
                                 service.language);
        return refusal_of(507, Message(phrases::not_stored, fault.message()));
    } catch (const std::exception& error) {
        report::print_diagnostic(Message(phrases::request_failed, message_of(error)),
                                 service.language);
        return refusal_of(500, Message(phrases::server_failed));
    }
}

MHD_Result send_answer(MHD_Connection* connection, Answer answer) {
    const std::unique_ptr<MHD_Response, void (*)(MHD_Response*)> response(
        MHD_create_response_from_buffer(answer.contents.size(), answer.contents.data(),
                                        MHD_RESPMEM_MUST_COPY),
        MHD_destroy_response);
    if (!response) return MHD_NO;
    for (const auto& [name, value] : std::initializer_list<std::pair<const char*, const char*>>{
             {"Content-Type", answer.type.c_str()},
             {"Cache-Control", answer.may_be_cached ? "max-age=600" : "no-store"},
             {"Connection", "close"},
             {"Content-Security-Policy", answer.policy},
             {"Referrer-Policy", "no-referrer"},
             {"X-Content-Type-Options", "nosniff"}}) {
        if (MHD_add_response_header(response.get(), name, value) != MHD_YES) return MHD_NO;
    }
    return MHD_queue_response(connection, answer.status, response.get());
}

/// The library calls this once with the headers, then with each part of the body, and then once
/// more. The rest of a body that is too large is read and dropped, since closing a socket with
/// unread bytes would make the client lose the refusal.
MHD_Result on_request(void* shared, MHD_Connection* connection, const char* path,
                      const char* method, const char* /*version*/, const char* part,
                      std::size_t* size, void** state) try {
    Service& service = *static_cast<Service*>(shared);
    const bool is_first = *state == nullptr;
    if (is_first) *state = new Request(request_of(connection, path, method, service.language));
    Request& request = *static_cast<Request*>(*state);
    if (is_first || *size > 0) {
        if (!is_first && request.body.size() <= largest_body) request.body.append(part, *size);
        *size = 0;
        const std::string length = header_of(connection, MHD_HTTP_HEADER_CONTENT_LENGTH);
        if (request.body.size() > largest_body ||
            std::strtoull(length.c_str(), nullptr, 10) > largest_body)
            service.connections.turn_away(connection, {413, Message(phrases::large_request)},
                                          request.language);
        return MHD_YES;
    }
    if (!service.connections.start_answer(connection)) return MHD_NO;
    Answer answer = answer_to(service, connection, request, method);
    service.connections.start_sending(connection);
    return send_answer(connection, std::move(answer));
} catch (const std::exception&) {
    return MHD_NO;
}

void on_request_end(void* /*shared*/, MHD_Connection* /*connection*/, void** state,
                    MHD_RequestTerminationCode /*cause*/) {
    delete static_cast<Request*>(std::exchange(*state, nullptr));
}

void on_connection(void* shared, MHD_Connection* connection, void** /*state*/,
                   MHD_ConnectionNotificationCode event) {
    Connections& connections = static_cast<Service*>(shared)->connections;
    if (event == MHD_CONNECTION_NOTIFY_CLOSED) return connections.remove(connection);
    connections.add(
        connection,
        MHD_get_connection_info(connection, MHD_CONNECTION_INFO_CONNECTION_FD)->connect_fd);
}

}  // namespace

HttpServer::HttpServer(const std::string& address, int port) {
    rlimit files{};
    getrlimit(RLIMIT_NOFILE, &files);
    files.rlim_cur = std::clamp(rlim_t{4} * most_threads, files.rlim_cur, files.rlim_max);
    setrlimit(RLIMIT_NOFILE, &files);

    addrinfo wanted{};
    wanted.ai_socktype = SOCK_STREAM;
    addrinfo* first = nullptr;
    if (getaddrinfo(address.c_str(), std::to_string(port).c_str(), &wanted, &first) != 0)
        first = nullptr;
    const std::unique_ptr<addrinfo, void (*)(addrinfo*)> owner(first, freeaddrinfo);
    for (addrinfo* one = first; one != nullptr; one = one->ai_next) {
        listener_ =
            os::Descriptor(socket(one->ai_family, SOCK_STREAM | SOCK_CLOEXEC | SOCK_NONBLOCK, 0));
        const int number = listener_.number();
        const int yes = 1;
        std::array<char, NI_MAXSERV> bound{};
        if (setsockopt(number, SOL_SOCKET, SO_REUSEADDR, &yes, sizeof yes) != 0 ||
            bind(number, one->ai_addr, one->ai_addrlen) != 0 || listen(number, SOMAXCONN) != 0 ||
            getsockname(number, one->ai_addr, &one->ai_addrlen) != 0 ||
            getnameinfo(one->ai_addr, one->ai_addrlen, nullptr, 0, bound.data(), bound.size(),
                        NI_NUMERICSERV) != 0)
            continue;
        port_ = std::stoi(bound.data());
        return;
    }
    throw UsageError(phrases::cannot_listen, address, std::to_string(port));
}

void HttpServer::run(const Answerer& answer, Language language, const std::function<void()>& start,
                     const std::function<void()>& finish) const {
    static std::atomic<int> caught = 0;
    for (const int signal : {SIGINT, SIGTERM, SIGHUP}) {
        // A signal that is ignored, as under nohup, stays so.
        if (std::signal(signal, [](int number) { caught = number; }) == SIG_IGN)
            std::signal(signal, SIG_IGN);
    }
    start();
    Service service{answer, language};
    const MHD_Daemon* const daemon = MHD_start_daemon(
        MHD_USE_THREAD_PER_CONNECTION | MHD_USE_POLL_INTERNAL_THREAD | MHD_USE_ITC, 0, nullptr,
        nullptr, &on_request, &service,                                                      //
        MHD_OPTION_LISTEN_SOCKET, listener_.number(),                                        //
        MHD_OPTION_CONNECTION_LIMIT, most_threads,                                           //
        MHD_OPTION_CONNECTION_MEMORY_LIMIT, 8 * largest_head,                                //
        MHD_OPTION_CONNECTION_TIMEOUT, static_cast<unsigned>(6 * longest_transfer.count()),  //
        MHD_OPTION_NOTIFY_COMPLETED, &on_request_end, nullptr,                               //
        MHD_OPTION_NOTIFY_CONNECTION, &on_connection, &service, MHD_OPTION_END);
    if (daemon == nullptr) throw sandbox::MachineFault(phrases::no_http);
    while (caught == 0) {
        std::this_thread::sleep_for(std::chrono::milliseconds(100));
        service.connections.end_the_overdue();
    }
    std::signal(caught, SIG_DFL);
    finish();
    std::raise(caught);
    std::_Exit(EXIT_FAILURE);
}

}  // namespace trojka::serve
