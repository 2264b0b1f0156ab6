// What the checker does under every judge's protocol.
#pragma once

#include <stdexcept>
#include <string>
#include <vector>

#include "trojka/portable/programs/files.hpp"
#include "trojka/portable/verdict.hpp"

namespace trojka::portable {

struct Checker {
    Verdict (*check)(Source& input, Source& output);
    Language language;
    /// A quiet checker gives no reason, since a reason can give the right answer away.
    bool quiet;
    /// The arguments that follow the program's name.
    std::vector<std::string> arguments;

    [[nodiscard]] std::string reason(const Verdict& verdict) const {
        return quiet ? "" : verdict.reason.text(language);
    }

    void require_arguments(std::size_t count, const char* usage) const {
        if (arguments.size() < count)
            throw std::runtime_error("usage: checker " + std::string(usage));
    }

    /// The checker computes the score without the jury's answer. It still checks that answer, if
    /// one is given, so that a wrong order of arguments cannot hand out full marks.
    Verdict judge(const std::string& input, std::FILE* output, const std::string& answer) const {
        if (!answer.empty()) {
            const Verdict jury = check_file(input, open_file(answer, "rb").get());
            if (jury.outcome != Outcome::accepted) {
                throw std::runtime_error("the jury's answer is wrong: " + jury.reason.text());
            }
        }
        return check_file(input, output);
    }

    Verdict check_file(const std::string& input, std::FILE* output) const {
        const OpenFile input_file = open_file(input, "rb");
        FileSource input_source(input_file.get());
        FileSource output_source(output);
        return check(input_source, output_source);
    }
};

}  // namespace trojka::portable
