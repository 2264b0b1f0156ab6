#pragma once

#include <string>
#include <vector>

#include "trojka/classroom/class_folder.hpp"
#include "trojka/judge/judge.hpp"

namespace trojka::classroom {

struct StudentMarks {
    /// The name is valid UTF-8.
    std::string name;
    std::vector<judge::Judgement> by_task;

    [[nodiscard]] double total() const {
        double sum = 0;
        for (const judge::Judgement& judgement : by_task) sum += judgement.points;
        return task::rounded(sum);
    }
};

struct Marks {
    Tasks tasks;
    std::vector<StudentMarks> students{};
    /// These flags tell why some submissions are ungraded.
    bool had_ambiguity = false;
    bool had_fault = false;
};

/// Judges every submission. Whatever goes wrong with one leaves it ungraded, and the rest go on.
Marks grade(const sandbox::Sandbox& sandbox, const languages::Compiler& compiler,
            const Tasks& tasks, const std::vector<StudentFolder>& students,
            const judge::Settings& settings, const judge::Progress& progress);

}  // namespace trojka::classroom
