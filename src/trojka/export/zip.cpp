#include "trojka/export/zip.hpp"

#include "trojka/files/write_zip.hpp"

namespace trojka::exporter {

std::string zip_of(const Entries& entries, const std::string& prefix) {
    files::ZipWriter zip;
    for (const auto& [name, entry] : entries) {
        const Entry& file = entry.kind == Entry::Kind::link ? entries.at(entry.contents) : entry;
        zip.add(prefix + name, file.contents, file.kind == Entry::Kind::executable);
    }
    return zip.finish();
}

}  // namespace trojka::exporter
