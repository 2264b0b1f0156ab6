// The socket between a Sandbox and a supervisor. A request is two open files, and a reply is bytes.
#pragma once

#include <array>
#include <optional>
#include <string>

#include "trojka/os/descriptor.hpp"

namespace trojka::sandbox {

/// The program's standard input, and a packed Job.
using Request = std::array<os::Descriptor, 2>;

std::array<os::Descriptor, 2> make_channel();

/// If the other end is closed, nothing is sent, and the wait for the reply shows that.
void send_request(int channel, const Request& request);
/// Gives nothing if the other end is closed.
std::optional<Request> receive_request(int channel);

void send_reply(int channel, std::string_view bytes);
/// Gives nothing if the other end closed before the reply was whole.
std::optional<std::string> receive_reply(int channel);

}  // namespace trojka::sandbox
