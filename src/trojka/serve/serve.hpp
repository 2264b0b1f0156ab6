#pragma once

#include "trojka/cli/serve.hpp"

namespace trojka::serve {

/// Opens the lesson, prints the links, and answers requests until the process is ended.
cli::Exit serve(cli::ServeCall& call, Language language);

}  // namespace trojka::serve
