// Each outcome has a fixed key for scripts and a phrase for people. The Greek is model-written.
#pragma once

#include "trojka/diagnose/note.hpp"
#include "trojka/judge/judgement.hpp"

namespace trojka::report {

struct Name {
    const char* key;
    Phrase phrase;
};

const Name& name_of(judge::TestOutcome outcome);
const Name& name_of(judge::Status status);
const Name& name_of(diagnose::Kind kind);

}  // namespace trojka::report
