#include <nlohmann/json.hpp>

#include <memory>

#include "trojka/cli/arguments.hpp"
#include "trojka/cli/printing.hpp"
#include "trojka/cli/words.hpp"
#include "trojka/io/input_file.hpp"

namespace trojka::cli {
namespace {

struct CheckCall {
    const detail::Task* task = nullptr;
    std::string input;
    std::string output;
    bool json = false;
    detail::Options options{detail::fastest_engine()};
};

struct OutcomeWords {
    const char* key;
    const Phrase& headline;
};

OutcomeWords words_for(Outcome outcome) {
    switch (outcome) {
        case Outcome::accepted: return {"accepted", words::accepted};
        case Outcome::partial: return {"partial", words::partial};
        case Outcome::wrong: break;
    }
    return {"wrong", words::wrong};
}

/// Whole scores stay integers, so that they print as 1 and not as 1.0.
nlohmann::ordered_json score_number(Score score) {
    if (score.denominator() == 1) return score.numerator();
    return score.value();
}

Exit check(const CheckCall& call, Language language) {
    if (call.input == "-" && call.output == "-") {
        throw Unusable("IN and OUT cannot both be standard input");
    }
    detail::BlockSource input(detail::open_input(call.input), call.options.engine);
    detail::BlockSource output(detail::open_input(call.output), call.options.engine);
    Verdict verdict;
    blaming_input(call.input, language,
                  [&] { verdict = call.task->check(input, output, call.options); });

    const OutcomeWords outcome = words_for(verdict.outcome);
    const nlohmann::ordered_json score = score_number(verdict.score);
    if (call.json) {
        print_json({{"verdict", outcome.key},
                    {"score", score},
                    {"message", verdict.reason.text(language)}});
    } else {
        print(Message(outcome.headline, score.dump(), verdict.reason).text(language) + "\n");
    }
    return verdict.outcome == Outcome::accepted ? Exit::done : Exit::falls_short;
}

}  // namespace

Command check_command() {
    const auto call = std::make_shared<CheckCall>();
    return {"check",
            "Score one output, and say why",
            "trojka check TASK input.txt my-output.txt",
            {task_parameter(call->task),
             input_parameter(call->input, true),
             {"OUT", "", "The output to score, or - for standard input",
              [call](const std::string& path) { call->output = path; }, true},
             json_flag(call->json),
             engine_parameter(call->options.engine),
             threads_parameter(call->options.engine)},
            [call](Language language) { return check(*call, language); }};
}

}  // namespace trojka::cli
