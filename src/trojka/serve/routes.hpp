// Answers each request. docs/lesson.md lists the routes.
#pragma once

#include "trojka/serve/http_server.hpp"
#include "trojka/serve/lesson_judge.hpp"
#include "trojka/serve/pages.hpp"

namespace trojka::serve {

struct Site {
    LessonJudge& judge;
    std::map<std::string, Asset> assets;
    /// The start of every link, such as http://127.0.0.1:8642.
    std::string origin;
    Texts texts;

    /// Throws Refusal. A wrong secret gets just what a wrong path does.
    [[nodiscard]] Answer answer(const Request& request) const;
};

}  // namespace trojka::serve
