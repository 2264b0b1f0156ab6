#pragma once

#include "trojka/cli/tests/workspace.hpp"

namespace trojka::testing {

/// A task that is quick to judge: print the number that is given.
class GradedClass : public ::testing::Test {
protected:
    GradedClass() {
        for (const std::string number : {"1", "2", "333"}) {
            workspace.write("echo/" + number + ".in", number);
            workspace.write("echo/" + number + ".out", number);
        }
    }

    [[nodiscard]] std::vector<std::string> call(const std::string& name,
                                                std::vector<std::string> more) const {
        more.insert(more.begin(),
                    {"grade", workspace.path(name), "--task", workspace.path("echo")});
        return more;
    }

    [[nodiscard]] Finished grade(const std::vector<std::string>& more = {}) const {
        return workspace.run(call("class", more));
    }

    Workspace workspace;
    std::string right = "print(input())\n";
    std::string wrong = "number = int(input())\nprint([0, 1][number])  # ERRS\n";
};

}  // namespace trojka::testing
