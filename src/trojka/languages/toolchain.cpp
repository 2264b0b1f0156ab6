#include "trojka/languages/toolchain.hpp"

#include <algorithm>

#include "trojka/text/format.hpp"

namespace trojka::languages {

const std::vector<Toolchain>& toolchains() {
    static const std::vector table{cpp_toolchain(), c_toolchain(), python_toolchain(),
                                   java_toolchain(), pascal_toolchain()};
    return table;
}

const Toolchain& no_toolchain() {
    static const Toolchain none{.name = "executable",
                                .out_of_memory = "std::bad_alloc",
                                .crash_trace = {R"(goroutine \d+ \[)"}};
    return none;
}

const Toolchain* toolchain_for(const std::filesystem::path& path) {
    const std::string extension = text::lower_case(path.extension());
    for (const Toolchain& toolchain : toolchains()) {
        if (std::ranges::count(toolchain.extensions, extension) > 0) return &toolchain;
    }
    return nullptr;
}

std::vector<std::string> with_value(std::vector<std::string> words, std::string_view placeholder,
                                    const std::string& value) {
    for (std::string& word : words) {
        const std::size_t at = word.find(placeholder);
        if (at != std::string::npos) word.replace(at, placeholder.size(), value);
    }
    return words;
}

}  // namespace trojka::languages
