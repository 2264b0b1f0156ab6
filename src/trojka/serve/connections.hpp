// Keeps slow and idle clients from holding the server's connections.
//
// libmicrohttpd limits only the time between two bytes, and refuses the newest connection when it
// is full. So one student could keep the class out. Here a whole request has a deadline, and the
// oldest connection gives way.
#pragma once

#include <chrono>
#include <list>
#include <mutex>

#include "trojka/os/descriptor.hpp"
#include "trojka/serve/http_server.hpp"

namespace trojka::serve {

inline constexpr std::chrono::seconds longest_transfer(10);

/// Gives the JSON of a refusal.
std::string refusal_json(const Message& message, Language language);

/// Threads may share this list. A connection is known by any address that is its own.
class Connections {
public:
    void add(const void* connection, int socket);
    void remove(const void* connection);

    /// Sends the refusal at once, although the request is unfinished.
    void turn_away(const void* connection, const Refusal& refusal, Language language);

    /// Tells whether the request may be answered, which it may not if it was turned away. Its time
    /// does not run while the answer is made.
    bool start_answer(const void* connection);
    void start_sending(const void* connection);

    void end_the_overdue();

private:
    using Clock = std::chrono::steady_clock;

    struct Open {
        const void* connection;
        /// This copy of the library's descriptor stays the same socket when the library closes its
        /// own.
        os::Descriptor socket;
        Clock::time_point deadline = Clock::now() + longest_transfer;
        bool is_answered = false;

        void refuse(const Refusal& refusal, Language language = Language::english);
    };

    std::list<Open>::iterator find(const void* connection);

    std::mutex mutex_;
    /// The oldest comes first.
    std::list<Open> open_;
};

}  // namespace trojka::serve
