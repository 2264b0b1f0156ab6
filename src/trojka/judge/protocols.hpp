// The ways in which judges call a checker or a scorer, and read its answer.
#pragma once

#include "trojka/judge/compare.hpp"
#include "trojka/judge/task_program.hpp"
#include "trojka/task/scoring.hpp"

namespace trojka::judge {

/// The texts that a checker is given.
struct Texts {
    const std::string& input;
    const std::string& output;
    const std::string& answer;
};

/// Throws TaskFault if the program breaks its protocol. A score may have to go through the scorer.
Ruling run_checker(const TaskProgram& program, const task::Checker& checker, const Texts& texts,
                   const task::Scorer& scorer);

/// Reads the verdict of a program that has already run, such as an interactor.
Ruling ruling_of_a_run(const TaskProgram& program, const task::Checker& checker,
                       const sandbox::Run& run, const task::Scorer& scorer);

task::Grade run_scorer(const TaskProgram& program, const std::vector<std::string>& flags,
                       const std::vector<task::Grade>& grades);

/// Gives the files of the folder "dmoj", which the build compiles in.
task::SourceFiles embedded_files();

}  // namespace trojka::judge
