// The socket between a Sandbox and a supervisor. A request is some open files, and a reply is
// bytes.
#pragma once

#include <array>
#include <optional>
#include <string>
#include <vector>

#include "trojka/os/descriptor.hpp"

namespace trojka::sandbox {

/// The program's standard input, and a packed Job. In a conversation the board follows, and then
/// the program's ends of the wires.
using Request = std::vector<os::Descriptor>;

std::array<os::Descriptor, 2> make_channel();

/// Tells whether the other end still takes requests.
bool send_request(int channel, const Request& request);
/// Gives nothing if the other end is closed.
std::optional<Request> receive_request(int channel);

void send_reply(int channel, std::string_view bytes);
/// Gives nothing if the other end closed before the reply was whole.
std::optional<std::string> receive_reply(int channel);

}  // namespace trojka::sandbox
