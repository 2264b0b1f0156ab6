#pragma once

#include <filesystem>
#include <string>

#include "trojka/os/descriptor.hpp"
#include "trojka/portable/sink.hpp"

namespace trojka::os {

/// A file that is replaced whole or not at all, or standard output for "-". Text goes to a draft
/// beside the file until `commit`. Devices and pipes are written directly. Failures throw
/// FileError.
class OutputFile final : public portable::Sink {
public:
    explicit OutputFile(const std::string& path);
    ~OutputFile() override;

    void write(std::string_view text) override;
    void commit();

    /// Gives the draft's path for a signal handler to remove, or an empty path if there is no
    /// draft.
    [[nodiscard]] const std::string& draft_path() const { return draft_path_; }

private:
    void open_draft();

    std::string name_;
    std::string final_path_;
    std::string draft_path_;
    Descriptor file_;
};

/// Follows a chain of symbolic links to its last file, which need not exist yet. The chain must not
/// be a loop.
std::filesystem::path link_target(std::filesystem::path path);

/// Replaces a file with the text, through an OutputFile.
void replace_file(const std::string& path, std::string_view text);

}  // namespace trojka::os
