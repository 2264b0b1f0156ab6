#include "trojka/task/task.hpp"

#include "trojka/portable/input_error.hpp"
#include "trojka/task/phrases.hpp"

namespace trojka::task {

Test test_of(const Task& task, Text input, std::size_t size) {
    Text answer = [&task, input] {
        const std::string text = input();
        portable::TextSource source(text);
        portable::StringSink sink;
        task.solve(source, sink);
        return std::move(sink).text();
    };
    return {"", std::move(input), std::move(answer), size};
}

Test generated_test(const Task& task, const GeneratorCall& call) {
    const auto input = [&task, call] {
        portable::StringSink sink;
        task.generator->generate(call, sink);
        return std::move(sink).text();
    };
    return test_of(task, input, call.size);
}

std::string whole_text(portable::Source& source, std::size_t most_bytes) {
    std::string text;
    for (std::string_view block; !(block = source.next_block().text).empty(); text += block) {
        if (text.size() + block.size() > most_bytes)
            throw InputError(Message(phrases::text_too_long, most_bytes >> 20U));
    }
    return text;
}

Message describe(const Verdict& verdict) {
    const auto headline = [&]() -> const Phrase& {
        switch (verdict.outcome) {
            case Outcome::accepted: return phrases::accepted;
            case Outcome::partial: return phrases::partial;
            case Outcome::unproved: return phrases::unproved;
            case Outcome::wrong: break;
        }
        return phrases::wrong;
    };
    return Message(headline(), portable::decimal_text(verdict.score), verdict.reason);
}

}  // namespace trojka::task
