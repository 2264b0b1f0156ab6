// What a student may see of a result.
//
// The lesson keeps the whole result, for the coach. A student's copy is made from it at each
// request, so opening or hiding the tests also applies to earlier submissions. Of a hidden test
// that copy has the verdict, the score, the time and the memory, and no text that came from the
// run.
#pragma once

#include "trojka/report/templates.hpp"
#include "trojka/serve/jury.hpp"

namespace trojka::serve {

/// Gives the JSON that the lesson keeps, which marks the words that a student gets in place of
/// the coach's.
Json stored_judgement(const classroom::Result& result, Language language);

/// Gives the student's copy of that JSON, or null if there is no result yet.
Json disclosed_judgement(Jury& jury, const Submission& submission, Language language);

/// Renders the student's copy of the notes and the score, and their failing input if one was found.
report::Html disclosed_report(Jury& jury, const Submission& submission, Language language);

}  // namespace trojka::serve
