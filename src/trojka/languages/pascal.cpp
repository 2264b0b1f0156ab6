#include "trojka/languages/toolchain.hpp"

namespace trojka::languages {

const Toolchain& pascal_toolchain() {
    static const Toolchain toolchain{
        .name = "Pascal",
        .extensions = {".pas", ".pp", ".lpr", ".dpr"},
        .package = "fp-compiler",
        .editor_mode = "text/x-pascal",
        .syntax = {.comments = {{"//", "\n"}, {"{", "}"}, {"(*", "*)"}},
                   .has_escapes = false,
                   .ignores_case = true,
                   .has_types_first = false,
                   .operators = "<= >= <> := .. =",
                   .separators = "; begin end then else do repeat var const type",
                   .bracketed = "",
                   .keywords = "if for to downto while until case of in not and or xor div mod shl "
                               "shr true false",
                   .preambles = "program uses"},
        .source_name = "main.pas",
        .compile = {"fpc", "{dialect}", "-O2", "-dONLINE_JUDGE", "-dEVAL", "-l-", "-v0e", "-Xs",
                    "-oprogram", "{source}"},
        .dialects = {{"Free Pascal", "-Mfpc"},
                     // As in Lazarus, the h lets a string be longer than 255 characters.
                     {"Object Pascal", "-S2h", {".lpr"}},
                     {"Turbo Pascal", "-Mtp"},
                     {"Delphi", "-Mdelphi", {".dpr", "{$apptype"}}},
        .stripping_flags = {"-Xs"},
        .define_flag = "-d",
        .undefine_flag = "-u",
        .folder_flag = "-Fu",
        .trivial_source = "begin end.\n",
        .etc_prefix = "fpc",
        // Only a unit has an implementation section.
        .main_sign = {R"((?is)\A(?!.*?\bimplementation\b))"},
        .out_of_memory = "Runtime error 203",
        .crash_trace = {R"((Runtime error \d+|An unhandled exception occurred) at \$)"}};
    return toolchain;
}

}  // namespace trojka::languages
