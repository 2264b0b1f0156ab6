// Small made-up packages. The task is always to print the sum of a list.
#pragma once

#include "support/files.hpp"
#include "support/judging.hpp"
#include "support/text_tasks.hpp"
#include "trojka/formats/open_task.hpp"
#include "trojka/judge/grader.hpp"
#include "trojka/judge/selftest.hpp"

namespace trojka::testing {

using Finding = judge::ExampleResult::Finding;
using Files = std::map<std::string, std::string>;

inline Files operator+(Files one, const Files& other) {
    for (const auto& [path, text] : other) one[path] = text;
    return one;
}

/// Test k holds the one number k.
inline Files sums(const std::string& input, const std::string& answer, int first, int last) {
    Files files;
    for (int number = first; number <= last; ++number) {
        files[replace_all(input, '#', std::to_string(number))] =
            "1\n" + std::to_string(number) + "\n";
        files[replace_all(answer, '#', std::to_string(number))] = std::to_string(number) + "\n";
    }
    return files;
}

/// A Python program that runs `statement` once it has the sum in s, and then prints s.
inline std::string summing(const std::string& statement = "") {
    return "input()\ns = sum(map(int, input().split()))\n" + statement + "\nprint(s)\n";
}

inline std::string wrong_on(int sum) { return summing("s += s == " + std::to_string(sum)); }

class MadeUpTask {
public:
    explicit MadeUpTask(const Files& files) {
        for (const auto& [path, text] : files) folder.write("sums/" + path, text);
    }

    [[nodiscard]] judge::RunnableTask open(const std::string& path = "sums",
                                           formats::Need need = formats::Need::time_limit) const {
        return {formats::open_task(folder.path(path), shared_sandbox(), cache, need),
                shared_sandbox(), cache};
    }

    [[nodiscard]] judge::Judgement judged(const std::string& python) const {
        const judge::RunnableTask task = open();
        return judge::judge(task, judge::build_for(task, shared_compiler(), "x.py", python),
                            {.jobs = 2});
    }
    [[nodiscard]] double score(const std::string& python) const { return judged(python).points; }

    /// Gives the text of whatever stops the task from being read or judged.
    [[nodiscard]] std::string fault(const std::string& python = summing()) const {
        try {
            return "no fault, and the score " + task::points_text(score(python));
        } catch (const std::runtime_error& error) {
            return error.what();
        }
    }

    [[nodiscard]] std::vector<Finding> findings() const {
        std::vector<Finding> findings;
        for (const auto& result :
             judge::selftest(open(), {}, {}, [](std::size_t, std::size_t) {}).solutions)
            findings.push_back(result.finding);
        return findings;
    }

    Scratch folder;
    languages::Cache cache = cache_with_shared_headers(folder.path("cache"));
};

}  // namespace trojka::testing
