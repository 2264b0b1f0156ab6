// Users' text, made safe to pass on.
#pragma once

#include <string>
#include <string_view>

namespace trojka::judge {

/// Bytes that are not UTF-8 become U+FFFD.
std::string valid_utf8(std::string_view bytes);

/// Valid UTF-8, with the C0 and C1 controls escaped, which a terminal would obey.
std::string printable(std::string_view bytes);

/// The shortest that reads back the same, with a decimal point in every locale.
std::string decimal(double value);

}  // namespace trojka::judge
