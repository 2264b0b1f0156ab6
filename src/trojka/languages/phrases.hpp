// The phrases for a source that does not compile. The Greek is model-written.
#pragma once

#include "trojka/portable/message.hpp"

namespace trojka::languages::phrases {

inline constexpr Phrase compile_error{"the program does not compile:{0}",
                                      "το πρόγραμμα δεν μεταγλωττίζεται:{0}"};
inline constexpr Phrase compile_limit{"compiling takes more than {0} s or {1} MiB",
                                      "η μεταγλώττιση χρειάζεται πάνω από {0} s ή {1} MiB"};
inline constexpr Phrase source_too_large{"the source is larger than {0} MiB",
                                         "ο πηγαίος κώδικας ξεπερνά τα {0} MiB"};
inline constexpr Phrase other_dialect{"{0} (the source does not compile as {1})",
                                      "{0} (ο κώδικας δεν μεταγλωττίζεται ως {1})"};
inline constexpr Phrase one_of_several_mains{
    "{0} (several classes have a main method, and {1} is run)",
    "{0} (πολλές κλάσεις έχουν μέθοδο main, και εκτελείται η {1})"};
inline constexpr Phrase no_main{"the source has no main program",
                                "ο πηγαίος κώδικας δεν έχει κύριο πρόγραμμα"};

}  // namespace trojka::languages::phrases
