#include "trojka/os/error.hpp"

#include <system_error>

#include "trojka/os/phrases.hpp"

namespace trojka {

Message message_of(const std::exception& error) {
    const auto* const worded = dynamic_cast<const Error*>(&error);
    return worded == nullptr ? Message(std::string(error.what())) : worded->message();
}

namespace os {

Message system_error(int code) {
    switch (code) {
        case ENOENT: return Message(phrases::no_such_file);
        case EACCES: return Message(phrases::permission_denied);
        case EPERM: return Message(phrases::not_permitted);
        case EISDIR: return Message(phrases::is_a_folder);
        case ENOTDIR: return Message(phrases::not_a_folder);
        case EEXIST: return Message(phrases::exists);
        case ENOSPC: return Message(phrases::disk_full);
        case EDQUOT: return Message(phrases::quota_exceeded);
        case EROFS: return Message(phrases::read_only);
        case EFBIG: return Message(phrases::file_too_large);
        case ENAMETOOLONG: return Message(phrases::name_too_long);
        case ELOOP: return Message(phrases::link_loop);
        case ENOEXEC: return Message(phrases::not_a_program);
        case ENOMEM: return Message(phrases::no_memory);
        case EMFILE: return Message(phrases::too_many_files);
        case EIO: return Message(phrases::device_error);
        default: return Message(std::generic_category().message(code));
    }
}

FileError::FileError(Use use, const std::string& name, int code)
    : UsageError(use == Use::reading ? phrases::cannot_read : phrases::cannot_write, name,
                 system_error(code)),
      code_(code) {}

}  // namespace os
}  // namespace trojka
