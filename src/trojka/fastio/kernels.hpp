#pragma once

#include <cstddef>
#include <cstdint>
#include <string_view>
#include <vector>

#include "trojka/portable/source.hpp"

namespace trojka::fastio {

/// Kernels may touch this many bytes around the text that they read and the buffers that they fill.
inline constexpr std::size_t kernel_padding = 128;

/// Kernels handle numbers of up to 8 digits.
inline constexpr std::uint32_t kernel_number_limit = 100'000'000;

/// The vector routines, compiled for one instruction set.
struct Kernels {
    std::string_view name;

    /// Parses text[parsed.begin, parsed.end) into `values`, and fills in the rest of `parsed`.
    /// Returns false if the range holds a long number, or any byte but digits and separators.
    bool (*parse)(const char* text, std::uint32_t* values, portable::ParsedRange& parsed);

    /// Writes each value and a space after it. Returns the end of the text.
    char* (*format)(const std::uint32_t* values, std::size_t count, char* text);
};

/// Lists the kernels that this processor can run, fastest first. There may be none.
std::vector<Kernels> supported_kernels();

}  // namespace trojka::fastio
