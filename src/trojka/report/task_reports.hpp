// The reports of `info` and `selftest`: a task's properties, and the results of its own solutions.
#pragma once

#include <nlohmann/json_fwd.hpp>

#include "trojka/classroom/names.hpp"
#include "trojka/judge/selftest.hpp"

namespace trojka::report {

/// Says on standard error what each task's scores assume.
void print_assumptions(const classroom::Tasks& tasks, const judge::Settings& settings,
                       Language language);

document::Document info_document(const task::Task& task);
nlohmann::ordered_json info_json(const task::Task& task, Language language);

document::Document selftest_document(const task::Task& task, const judge::Settings& settings,
                                     const judge::Selftest& found);
nlohmann::ordered_json selftest_json(const judge::Selftest& found, Language language);

}  // namespace trojka::report
