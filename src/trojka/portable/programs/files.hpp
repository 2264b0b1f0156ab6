// Reading and writing for the programs that a judge runs. Failures throw std::runtime_error.
#pragma once

#include <cstddef>
#include <cstdio>
#include <memory>
#include <stdexcept>
#include <string>
#include <string_view>
#include <vector>

#include "trojka/portable/sink.hpp"
#include "trojka/portable/source.hpp"

namespace trojka::portable {

using OpenFile = std::unique_ptr<std::FILE, int (*)(std::FILE*)>;

inline OpenFile open_file(const std::string& path, const char* mode) {
    OpenFile file(std::fopen(path.c_str(), mode),
                  [](std::FILE* open) { return std::fclose(open); });
    if (!file) throw std::runtime_error("cannot open " + path);
    return file;
}

class FileSource final : public Source {
public:
    explicit FileSource(std::FILE* file) : file_(file) {}

    Block next_block() override {
        const std::size_t size = std::fread(buffer_.data(), 1, buffer_.size(), file_);
        if (std::ferror(file_) != 0) throw std::runtime_error("cannot read a file");
        return {{buffer_.data(), size}, {}};
    }

private:
    std::FILE* file_;
    std::vector<char> buffer_ = std::vector<char>(std::size_t{1} << 16);
};

inline std::string text_of(Source& source) {
    std::string text;
    for (std::string_view block; !(block = source.next_block().text).empty();) text += block;
    return text;
}

inline std::string text_of(const std::string& path) {
    const OpenFile file = open_file(path, "rb");
    FileSource source(file.get());
    return text_of(source);
}

inline void put(std::FILE* file, std::string_view text) {
    if (std::fwrite(text.data(), 1, text.size(), file) != text.size() || std::fflush(file) != 0) {
        throw std::runtime_error("cannot write a file");
    }
}

class StandardOutput final : public Sink {
public:
    void write(std::string_view text) override { put(stdout, text); }
};

/// Runs a program's work. Any exception is a fault of the program or its data, and gives exit 3.
template <class Work>
int exit_code_of(Work work) {
    try {
        return work();
    } catch (const std::exception& error) {
        static_cast<void>(std::fprintf(stderr, "FAIL %s\n", error.what()));
        return 3;
    }
}

}  // namespace trojka::portable
