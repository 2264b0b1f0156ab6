#include "support/text_tasks.hpp"

#include <algorithm>
#include <deque>

#include "support/judging.hpp"
#include "trojka/document/convert.hpp"
#include "trojka/portable/input_error.hpp"

namespace trojka::testing {

const std::deque<judge::RunnableTask>& built_in_tasks() {
    static const std::deque<judge::RunnableTask> tasks = [] {
        std::deque<judge::RunnableTask> all;
        for (const task::BuiltIn& built_in : tasks::all_tasks())
            all.emplace_back(task::task_of(built_in), shared_sandbox(), shared_compiler().cache());
        return all;
    }();
    return tasks;
}

const judge::RunnableTask& task_named(std::string_view name) {
    for (const judge::RunnableTask& task : built_in_tasks()) {
        if (task.facts.name == name) return task;
    }
    throw std::invalid_argument("no such task");
}

std::vector<fastio::Engine> engines_with_blocks(std::size_t block_bytes) {
    std::vector<fastio::Engine> engines;
    for (fastio::Engine engine : fastio::supported_engines()) {
        engine.block_bytes = block_bytes;
        engine.small_job_bytes = 0;
        for (const unsigned threads : {1U, 3U}) {
            engine.threads = threads;
            if (engine.tuned || threads == 1) engines.push_back(engine);
        }
    }
    return engines;
}

std::string describe(const fastio::Engine& engine) {
    return std::string(engine.name) + ", " + std::to_string(engine.threads) +
           " threads, blocks of " + std::to_string(engine.block_bytes);
}

std::string solve_text(const judge::RunnableTask& task, std::string_view input,
                       const task::Options& options) {
    auto source = text_source(input, options.engine);
    StringSink sink;
    try {
        task.built_in->solve(source, sink, options);
        return sink.text();
    } catch (const InputError& error) {
        EXPECT_EQ(sink.text(), "") << "a bad input must print no partial answer";
        return error.what();
    }
}

Verdict check_text(const judge::RunnableTask& task, std::string_view input, std::string_view output,
                   const task::Options& options) {
    auto input_source = text_source(input, options.engine);
    auto output_source = text_source(output, options.engine);
    return task.built_in->check(input_source, output_source, options);
}

document::Document explain_text(const judge::RunnableTask& task, std::string_view input,
                                std::optional<std::string_view> output,
                                const task::Options& options) {
    portable::TextSource input_source(input);
    portable::TextSource output_source(output.value_or(""));
    return task.built_in->explain(input_source, output ? &output_source : nullptr, options);
}

std::string squeezed_text(const document::Document& document) {
    std::string text = document::plain_text(document, Language::english);
    const auto spaces = [](char one, char next) { return one == ' ' && next == ' '; };
    text.erase(std::unique(text.begin(), text.end(), spaces), text.end());
    return text;
}

std::string validate_text(const judge::RunnableTask& task, std::string_view input) {
    auto source = text_source(input);
    try {
        return line_of(task.validate(source));
    } catch (const InputError& error) {
        return error.what();
    }
}

std::string replace_all(std::string_view text, char from, std::string_view to) {
    std::string result;
    for (const char& character : text) {
        result += character == from ? to : std::string_view(&character, 1);
    }
    return result;
}

std::vector<std::string> saved_forms(const std::string& text) {
    const std::string byte_order_mark = "\xef\xbb\xbf";
    return {replace_all(text, '\n', "\r\n"),
            byte_order_mark + text,
            byte_order_mark + "\r\n" + replace_all(text, '\n', " \r\n\r\n"),
            replace_all(text, '\n', "  \n"),
            "\n \n" + replace_all(text, '\n', "\n\t\n\n"),
            text.substr(0, text.size() - 1),
            replace_all(text, ' ', "\t"),
            replace_all(text, ' ', "\xc2\xa0")};
}

std::string utf16(std::string_view text) {
    std::string result = "\xff\xfe";
    for (const char character : replace_all(text, '\n', "\r\n")) result += {character, '\0'};
    return result;
}

std::vector<std::string> junk_outputs() {
    std::string every_byte;
    for (int byte = 0; byte < 256; ++byte) every_byte += static_cast<char>(byte);
    std::string greek;
    for (int word = 0; word < 5000; ++word) greek += "Η_απάντηση_είναι_";
    return {every_byte, std::string(30, '9') + "\n", greek, "\x1b[2J<b>\"x\"</b>\n"};
}

}  // namespace trojka::testing
