#include "trojka/languages/toolchain.hpp"

#include <algorithm>

#include "trojka/text/format.hpp"

namespace trojka::languages {

const std::vector<Toolchain>& toolchains() {
    static const std::vector<Toolchain> table{
        {.name = "C++",
         .extensions = {".cpp", ".cc", ".cxx", ".c++"},
         .package = "g++",
         .source_name = "main.cpp",
         .compile = {"g++", "-std=gnu++20", "-O2", "-DONLINE_JUDGE", "-w", "-fmax-errors=10", "-s",
                     "-o", "program", "main.cpp"},
         .out_of_memory = "std::bad_alloc",
         .trivial_source = "#include <cstdio>\nint main() {}\n"},
        {.name = "C",
         .extensions = {".c"},
         .package = "gcc",
         .source_name = "main.c",
         .compile = {"gcc", "-std=gnu17", "-O2", "-DONLINE_JUDGE", "-w", "-fmax-errors=10", "-s",
                     "-o", "program", "main.c", "-lm"},
         .trivial_source = "#include <stdio.h>\nint main(void) {}\n"},
        {.name = "Python",
         .extensions = {".py"},
         .package = "python3",
         .source_name = "main.py",
         .compile = {"python3", "-m", "py_compile", "main.py"},
         .products = "main.py",
         .run = {"python3", "main.py"},
         .out_of_memory = "MemoryError",
         .trivial_source = "pass\n",
         .time_factor = 3,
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
                 "-Xss{stack}m", "-cp", ".", "{class}"},
         .out_of_memory = "java.lang.OutOfMemoryError",
         .trivial_source = "class Main { public static void main(String[] arguments) {} }\n",
         .etc_prefix = "java",
         .time_factor = 3,
         .needs_utf8 = true},
        {.name = "Pascal",
         .extensions = {".pas", ".pp"},
         .package = "fp-compiler",
         .source_name = "main.pas",
         .compile = {"fpc", "-O2", "-dONLINE_JUDGE", "-l-", "-v0e", "-Xs", "-oprogram", "main.pas"},
         .out_of_memory = "Runtime error 203",
         .trivial_source = "begin end.\n",
         .etc_prefix = "fpc"},
    };
    return table;
}

const Toolchain& no_toolchain() {
    static const Toolchain none{.name = "executable", .out_of_memory = "std::bad_alloc"};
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
