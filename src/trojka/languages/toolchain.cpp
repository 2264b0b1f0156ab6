#include "trojka/languages/toolchain.hpp"

#include <algorithm>

#include "trojka/text/format.hpp"

namespace trojka::languages {

// DMOJ defines ONLINE_JUDGE and CMS defines EVAL. As its own value, EVAL can still name a variable.
// Programs are linked statically, as on CMS, since shared libraries would count as their memory.
const std::vector<Toolchain>& toolchains() {
    static const std::vector<Toolchain> table{
        {.name = "C++",
         .extensions = {".cpp", ".cc", ".cxx", ".c++"},
         .package = "g++",
         .source_name = "main.cpp",
         .compile = {"g++", "{dialect}", "-O2", "-DONLINE_JUDGE", "-DEVAL=EVAL", "-w",
                     "-fmax-errors=10", "-pipe", "-static", "-s", "-o", "program", "main.cpp"},
         .dialects = {{"C++20", "-std=gnu++20"},
                      {"C++17", "-std=gnu++17"},
                      {"C++14", "-std=gnu++14"},
                      {"C++11", "-std=gnu++11"},
                      {"C++98", "-std=gnu++98"},
                      {"C++23", "-std=gnu++2b"}},
         .out_of_memory = "std::bad_alloc",
         .trivial_source = "#include <cstdio>\nint main() {}\n"},
        // Without -fpermissive, GCC 14 rejects old C that GCC 12 and the judges accept.
        {.name = "C",
         .extensions = {".c"},
         .package = "gcc",
         .source_name = "main.c",
         .compile = {"gcc", "{dialect}", "-O2", "-DONLINE_JUDGE", "-DEVAL=EVAL", "-w",
                     "-fpermissive", "-fmax-errors=10", "-static", "-s", "-o", "program", "main.c",
                     "-lm"},
         .dialects = {{"C17", "-std=gnu17"}, {"C89", "-std=gnu89"}},
         .trivial_source = "#include <stdio.h>\nint main(void) {}\n"},
        {.name = "Python",
         .extensions = {".py"},
         .package = "python3",
         .source_name = "main.py",
         .compile = {"python3", "-m", "py_compile", "main.py"},
         .products = "main.py",
         .run = {"python3", "main.py"},
         .out_of_memory = "MemoryError",
         .crash_trace =
             R"((?s)Traceback \(most recent call last\):\n |\n\.\.\.\n.*\n  File "|usage: main\.py)",
         .trivial_source = "pass\n",
         .is_slow = true,
         .needs_utf8 = true},
        // Told of one processor, Java uses a simple collector and few threads on any machine.
        {.name = "Java",
         .extensions = {".java"},
         .package = "default-jdk-headless",
         .source_name = "{class}.java",
         .compile = {"javac", "-J-XX:ActiveProcessorCount=1", "-J-XX:TieredStopAtLevel=1",
                     "-J-Xmx512m", "-encoding", "UTF-8", "-nowarn", "-d", ".", "{class}.java"},
         .products = ".class",
         .run = {"java", "-XX:ActiveProcessorCount=1", "-XX:-UsePerfData", "-Xms8m", "-Xmx{heap}m",
                 "-Xss{stack}m", "-DONLINE_JUDGE=true", "-cp", ".", "{class}"},
         .out_of_memory = "java.lang.OutOfMemoryError",
         .crash_trace =
             R"((?s)Exception in thread "|\n\.\.\.\n.*\n\tat |\AError: (Main method|Could not))",
         .trivial_source = "class Main { public static void main(String[] arguments) {} }\n",
         .etc_prefix = "java",
         .is_slow = true,
         .needs_utf8 = true},
        {.name = "Pascal",
         .extensions = {".pas", ".pp", ".lpr", ".dpr"},
         .package = "fp-compiler",
         .source_name = "main.pas",
         .compile = {"fpc", "{dialect}", "-O2", "-dONLINE_JUDGE", "-dEVAL", "-l-", "-v0e", "-Xs",
                     "-oprogram", "main.pas"},
         .dialects = {{"Free Pascal", "-Mfpc"},
                      // Lazarus adds the h, without which a string stops at 255 characters.
                      {"Object Pascal", "-S2h", {".lpr"}},
                      {"Turbo Pascal", "-Mtp"},
                      {"Delphi", "-Mdelphi", {".dpr", "{$apptype"}}},
         .out_of_memory = "Runtime error 203",
         .crash_trace = R"((Runtime error \d+|An unhandled exception occurred) at \$)",
         .trivial_source = "begin end.\n",
         .etc_prefix = "fpc"},
    };
    return table;
}

const Toolchain& no_toolchain() {
    static const Toolchain none{.name = "executable",
                                .out_of_memory = "std::bad_alloc",
                                .crash_trace = R"(goroutine \d+ \[)"};
    return none;
}

const Toolchain* toolchain_for(const std::filesystem::path& path) {
    const std::string extension = text::lower_case(path.extension());
    for (const Toolchain& toolchain : toolchains()) {
        if (std::ranges::count(toolchain.extensions, extension) > 0) return &toolchain;
    }
    return nullptr;
}

Cure cure_for(std::string_view messages) {
    std::string_view error = messages.substr(std::min(messages.find("error: "), messages.size()));
    error = error.substr(0, error.find('\n'));
    const auto says = [&](const char* words) { return error.find(words) != std::string::npos; };
    if (says("expected ‘;’") || says("expected ‘,’ or ‘;’") || says("at end of input") ||
        says("‘::main’ must return"))
        return Cure::none;
    // The library drops no name but gets, and so only C++23, the last dialect, has more of them.
    return says("was not declared in this scope") && !says("‘gets’") ? Cure::last_dialect
                                                                     : Cure::unknown;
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
