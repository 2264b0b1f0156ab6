// Carries a source between its bytes and the text of a page or a request.
//
// A file that is not UTF-8 must be judged as it is, and its code page is never guessed. So the
// characters U+F780 to U+F7FF stand for the bytes 0x80 to 0xFF, as they do in the encoding that
// browsers call x-user-defined.
#pragma once

#include <string>

namespace trojka::serve {

/// A Python source that was typed as text, and names another encoding, is made to name UTF-8.
std::string bytes_of_source(const std::string& filename, const std::string& text);

std::string text_of_source(const std::string& bytes);

}  // namespace trojka::serve
