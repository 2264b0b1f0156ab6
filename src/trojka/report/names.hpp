// Each outcome has a fixed key for scripts and a phrase for people.
#pragma once

#include "trojka/diagnose/note.hpp"
#include "trojka/judge/judgement.hpp"

namespace trojka::report {

struct Name {
    const char* key;
    const Phrase& phrase;
};

const Name& name_of(judge::TestOutcome outcome);
const Name& name_of(judge::Status status);
const Name& name_of(diagnose::Kind kind);

/// Finds the value of an enumeration, from its first to `last`, that has this key.
template <class Kind>
std::optional<Kind> with_key(const std::string& key, Kind last) {
    for (int value = 0; value <= static_cast<int>(last); ++value) {
        if (key == name_of(static_cast<Kind>(value)).key) return static_cast<Kind>(value);
    }
    return std::nullopt;
}

}  // namespace trojka::report
