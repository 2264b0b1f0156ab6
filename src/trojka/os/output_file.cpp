#include "trojka/os/output_file.hpp"

#include <fcntl.h>
#include <sys/stat.h>

#include <cstdio>
#include <filesystem>
#include <tuple>

#include "trojka/os/error.hpp"

namespace trojka::os {
namespace {

namespace fs = std::filesystem;

bool is_standard_output(const struct stat& file) {
    struct stat output {};
    return fstat(STDOUT_FILENO, &output) == 0 && output.st_dev == file.st_dev &&
           output.st_ino == file.st_ino;
}

}  // namespace

fs::path link_target(fs::path path) {
    std::error_code error;
    while (fs::is_symlink(path, error)) path = path.parent_path() / fs::read_symlink(path);
    return path;
}

OutputFile::OutputFile(const std::string& path) : name_(path == "-" ? "standard output" : path) {
    struct stat status {};
    const bool exists = path != "-" && stat(path.c_str(), &status) == 0;
    if (path == "-" || (exists && is_standard_output(status))) {
        file_ = Descriptor(fcntl(STDOUT_FILENO, F_DUPFD_CLOEXEC, 0));
    } else if (exists && !S_ISREG(status.st_mode)) {
        file_ = Descriptor(open(path.c_str(), O_WRONLY | O_CLOEXEC));
    } else if (exists ? access(path.c_str(), W_OK) == 0 : errno == ENOENT && !path.empty()) {
        final_path_ = link_target(path);
        open_draft();
        // Keeping the owner and the mode may fail, since some file systems have neither.
        if (exists) {
            std::ignore = fchown(file_.number(), status.st_uid, status.st_gid);
            fchmod(file_.number(), status.st_mode & ACCESSPERMS);
        }
    }
    if (!file_.is_open()) throw FileError(Use::writing, name_);
}

OutputFile::~OutputFile() {
    if (!draft_path_.empty()) unlink(draft_path_.c_str());
}

void OutputFile::open_draft() {
    const fs::path folder = fs::path(final_path_).parent_path();
    for (unsigned attempt = 0; !file_.is_open(); ++attempt) {
        const fs::path draft =
            folder / (".trojka-" + std::to_string(getpid()) + "-" + std::to_string(attempt));
        const int number =
            open(draft.c_str(), O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, DEFFILEMODE);
        if (number < 0 && errno != EEXIST) throw FileError(Use::writing, name_);
        file_ = Descriptor(number);
        if (file_.is_open()) draft_path_ = draft;
    }
}

void OutputFile::write(std::string_view text) {
    while (!text.empty()) {
        const ssize_t size = TEMP_FAILURE_RETRY(::write(file_.number(), text.data(), text.size()));
        if (size < 0) throw FileError(Use::writing, name_);
        text.remove_prefix(static_cast<std::size_t>(size));
    }
}

void OutputFile::commit() {
    if (!file_.close()) throw FileError(Use::writing, name_);
    if (draft_path_.empty()) return;
    if (std::rename(draft_path_.c_str(), final_path_.c_str()) != 0)
        throw FileError(Use::writing, name_);
    draft_path_.clear();
}

void replace_file(const std::string& path, std::string_view text) {
    OutputFile file(path);
    file.write(text);
    file.commit();
}

}  // namespace trojka::os
