// The one form in which a result is kept: in the cache, while a class is graded, and in a lesson.
//
// It is JSON with a version. A message is kept as its phrase's key with its arguments, and is
// worded only when it is read. A member that is empty or zero is left out, so a new member needs no
// new version. A lesson is a stored format, so no key of a member or of a phrase may change its
// meaning.
#pragma once

#include <string>
#include <string_view>

#include "trojka/submission/result.hpp"

namespace trojka::submission {

/// The source is left out, since its bytes need not be text.
std::string to_stored(const Result& result);
std::string to_stored(const document::Document& document);

/// These two functions throw UsageError for a newer version.
Result stored_result(std::string_view text);
document::Document stored_document(std::string_view text);

}  // namespace trojka::submission
