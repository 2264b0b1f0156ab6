// The parameters that several commands share. Each stores into its argument, which must outlive it.
#pragma once

#include <string>

#include "trojka/cli/command.hpp"
#include "trojka/core/task.hpp"

namespace trojka::cli {

Parameter task_parameter(const detail::Task*& task);

/// Leaves `path` as it is when the argument is not given.
Parameter input_parameter(std::string& path, bool required);

Parameter flag(std::string names, std::string help, bool& given);

Parameter json_flag(bool& given);

Parameter engine_parameter(detail::Engine& engine);

Parameter threads_parameter(detail::Engine& engine);

Parameter language_parameter(Language& language);

}  // namespace trojka::cli
