#include "trojka/languages/java.hpp"

#include <algorithm>
#include <filesystem>
#include <string_view>

namespace trojka::languages {

std::optional<std::string> demanded_class(const std::string& messages) {
    constexpr std::string_view lead = "is public, should be declared in a file named ";
    const std::size_t at = messages.find(lead);
    if (at == std::string::npos) return std::nullopt;
    const std::size_t start = at + lead.size();
    const std::string name = messages.substr(start, messages.find(".java", start) - start);
    // The messages quote the source, so the name may be any text. It must stay a plain file name.
    constexpr std::size_t longest = 200;
    if (name.empty() || name.size() > longest ||
        name.find_first_of(std::string_view("/-@\0", 4)) != std::string::npos)
        return std::nullopt;
    return name;
}

std::optional<std::string> main_class(const sandbox::Files& classes, const std::string& preferred) {
    using namespace std::string_view_literals;
    std::optional<std::string> found;
    for (const auto& [file, bytes] : classes) {
        // These bytes are main's name and type, as a class file's table of constants holds them.
        if (bytes.find("\x01\x00\x04main"sv) == std::string::npos ||
            bytes.find("([Ljava/lang/String;)V") == std::string::npos) {
            continue;
        }
        std::filesystem::path path = file;
        if (!found || path.stem() == preferred) found = path.replace_extension();
    }
    if (found) std::ranges::replace(*found, '/', '.');
    return found;
}

}  // namespace trojka::languages
