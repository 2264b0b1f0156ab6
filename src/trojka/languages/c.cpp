// C and C++, with GCC.
#include <algorithm>

#include "trojka/languages/toolchain.hpp"

namespace trojka::languages {
namespace {

Cure cure_for_gcc(std::string_view errors) {
    std::string_view error = errors.substr(std::min(errors.find("error: "), errors.size()));
    error = error.substr(0, error.find('\n'));
    const auto says = [&](const char* words) { return error.find(words) != std::string::npos; };
    if (says("expected ‘;’") || says("expected ‘,’ or ‘;’") || says("at end of input") ||
        says("‘::main’ must return"))
        return Cure::none;
    // An older standard has no name that C++20 lacks, except gets. So only C++23, the last dialect,
    // can know a name that is undeclared.
    return says("was not declared in this scope") && !says("‘gets’") ? Cure::last_dialect
                                                                     : Cure::unknown;
}

/// Adds what the two languages share. DMOJ defines ONLINE_JUDGE and CMS defines EVAL. EVAL expands
/// to itself, so a variable may still have that name. Programs are linked statically, as on CMS,
/// since shared libraries would count as their memory.
Toolchain with_gcc(Toolchain toolchain) {
    toolchain.compile.insert(toolchain.compile.begin() + 1,
                             {"{dialect}", "-O2", "-DONLINE_JUDGE", "-DEVAL=EVAL", "-w",
                              "-fmax-errors=10", "-static", "-s", "-o", "program", "{source}"});
    toolchain.family = "C";
    toolchain.stripping_flags = {"-w", "-s", "-static"};
    toolchain.define_flag = "-D";
    toolchain.undefine_flag = "-U";
    toolchain.folder_flag = "-I";
    toolchain.modules = Modules::linked;
    toolchain.main_sign = {R"(main\b)"};
    toolchain.cure_for = cure_for_gcc;
    return toolchain;
}

}  // namespace

const Toolchain& cpp_toolchain() {
    static const Toolchain toolchain =
        with_gcc({.name = "C++",
                  .extensions = {".cpp", ".cc", ".cxx", ".c++"},
                  .package = "g++",
                  .editor_mode = "text/x-c++src",
                  .source_name = "main.cpp",
                  .compile = {"g++", "-pipe"},
                  .dialects = {{"C++20", "-std=gnu++20"},
                               {"C++17", "-std=gnu++17"},
                               {"C++14", "-std=gnu++14"},
                               {"C++11", "-std=gnu++11"},
                               {"C++98", "-std=gnu++98"},
                               {"C++23", "-std=gnu++2b"}},
                  // Old programs omit headers that older libraries happened to include for them.
                  .lenient_flags = {"-include", "bits/stdc++.h"},
                  .precompiles_headers = true,
                  .trivial_source = "#include <cstdio>\nint main() {}\n",
                  .out_of_memory = "std::bad_alloc"});
    return toolchain;
}

const Toolchain& c_toolchain() {
    static const Toolchain toolchain =
        with_gcc({.name = "C",
                  .extensions = {".c"},
                  .package = "gcc",
                  .editor_mode = "text/x-csrc",
                  .source_name = "main.c",
                  // Without -fpermissive, GCC 14 rejects old C that GCC 12 and the judges accept.
                  .compile = {"gcc", "-fpermissive", "-lm"},
                  .dialects = {{"C17", "-std=gnu17"}, {"C89", "-std=gnu89"}},
                  .trivial_source = "#include <stdio.h>\nint main(void) {}\n"});
    return toolchain;
}

}  // namespace trojka::languages
