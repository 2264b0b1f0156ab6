#include "trojka/files/write_zip.hpp"

#include <minizip/zip.h>
#include <sys/stat.h>

#include "trojka/os/input_file.hpp"

namespace trojka::files {
namespace {

void require(bool succeeded) {
    if (!succeeded) throw os::FileError(os::Use::writing, "the zip");
}

int close_zip(zipFile zip) { return zipClose(zip, nullptr); }

}  // namespace

ZipWriter::ZipWriter() : zip_(zipOpen(file_.path().c_str(), APPEND_STATUS_CREATE), close_zip) {
    require(zip_ != nullptr);
}

void ZipWriter::add(const std::string& path, std::string_view contents, bool is_executable) {
    constexpr unsigned long made_on_unix = 3U << 8U;
    constexpr unsigned long names_are_utf8 = 1U << 11U;
    constexpr int memory_level = 8;
    zip_fileinfo facts{};
    facts.tmz_date = {0, 0, 0, 1, 0, 1980};
    facts.external_fa = (S_IFREG | (is_executable ? 0755UL : 0644UL)) << 16U;
    require(zipOpenNewFileInZip4(zip_.get(), path.c_str(), &facts, nullptr, 0, nullptr, 0, nullptr,
                                 Z_DEFLATED, Z_BEST_SPEED, 0, -MAX_WBITS, memory_level,
                                 Z_DEFAULT_STRATEGY, nullptr, 0, made_on_unix,
                                 names_are_utf8) == ZIP_OK);
    require(zipWriteInFileInZip(zip_.get(), contents.data(),
                                static_cast<unsigned>(contents.size())) == ZIP_OK);
    require(zipCloseFileInZip(zip_.get()) == ZIP_OK);
}

std::string ZipWriter::finish() {
    require(close_zip(zip_.release()) == ZIP_OK);
    return os::read_file(file_.path());
}

}  // namespace trojka::files
