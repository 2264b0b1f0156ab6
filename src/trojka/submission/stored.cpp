#include "trojka/submission/stored.hpp"

#include <nlohmann/json.hpp>

#include "trojka/os/error.hpp"
#include "trojka/submission/phrases.hpp"
#include "trojka/text/format.hpp"

namespace trojka::submission {
namespace {

using Json = nlohmann::json;

constexpr int version = 1;

// Each structure is taken apart by a structured binding, so that a new member cannot be forgotten.

void members(auto& each, sandbox::Limits& value) {
    auto& [cpu_seconds, wall_seconds, memory_bytes, output_bytes, scratch_bytes] = value;
    each("cpu_seconds wall_seconds memory_bytes output_bytes scratch_bytes", cpu_seconds,
         wall_seconds, memory_bytes, output_bytes, scratch_bytes);
}

void members(auto& each, sandbox::Usage& value) {
    auto& [cpu_seconds, peak_bytes, exit_code, signal, exec_error, over_memory, over_output,
           over_cpu, over_wall, over_processes, starved, deadlocked, was_reading] = value;
    each(
        "cpu_seconds peak_bytes exit_code signal exec_error over_memory over_output over_cpu "
        "over_wall over_processes starved deadlocked was_reading",
        cpu_seconds, peak_bytes, exit_code, signal, exec_error, over_memory, over_output, over_cpu,
        over_wall, over_processes, starved, deadlocked, was_reading);
}

void members(auto& each, document::Point& value) {
    auto& [x, y] = value;
    each("x y", x, y);
}

void members(auto& each, document::Box& value) {
    auto& [centre, width, height, ink, round, marked] = value;
    each("centre width height ink round marked", centre, width, height, ink, round, marked);
}

void members(auto& each, document::Arrow& value) {
    auto& [from, to, bend, ink, marked] = value;
    each("from to bend ink marked", from, to, bend, ink, marked);
}

void members(auto& each, document::Label& value) {
    auto& [at, text, anchor, ink, marked] = value;
    each("at text anchor ink marked", at, text, anchor, ink, marked);
}

void members(auto& each, document::Picture& value) {
    auto& [boxes, arrows, labels, caption] = value;
    each("boxes arrows labels caption", boxes, arrows, labels, caption);
}

void members(auto& each, document::Heading& value) {
    auto& [text] = value;
    each("text", text);
}

void members(auto& each, document::Paragraph& value) {
    auto& [text, tone] = value;
    each("text tone", text, tone);
}

void members(auto& each, document::Verbatim& value) {
    auto& [text, tone] = value;
    each("text tone", text, tone);
}

void members(auto& each, document::Table::Row& value) {
    auto& [cells, marked, tone] = value;
    each("cells marked tone", cells, marked, tone);
}

void members(auto& each, document::Table& value) {
    auto& [header, alignments, rows] = value;
    each("header alignments rows", header, alignments, rows);
}

void members(auto& each, document::Document& value) {
    auto& [parts] = value;
    each("parts", parts);
}

void members(auto& each, judge::TestResult& value) {
    auto& [name, outcome, score, limits, usage, checker_reason, last_error_line, points,
           is_for_judges] = value;
    each("name outcome score limits usage checker_reason last_error_line points is_for_judges",
         name, outcome, score, limits, usage, checker_reason, last_error_line, points,
         is_for_judges);
}

void members(auto& each, judge::Excerpt& value) {
    auto& [lines, whole_bytes, is_whole] = value;
    each("lines whole_bytes is_whole", lines, whole_bytes, is_whole);
}

void members(auto& each, judge::ShownRun& value) {
    auto& [result, input, output, answer, errors, explanation, subtask, dialogue, difference] =
        value;
    each("result input output answer errors explanation subtask dialogue difference", result, input,
         output, answer, errors, explanation, subtask, dialogue, difference);
}

void members(auto& each, judge::SubtaskResult& value) {
    auto& [points, max_points, tests] = value;
    each("points max_points tests", points, max_points, tests);
}

void members(auto& each, judge::Conditions& value) {
    auto& [language, description, time_factor, limits, assumed] = value;
    each("language description time_factor limits assumed", language, description, time_factor,
         limits, assumed);
}

void members(auto& each, judge::Judgement& value) {
    auto& [status, cause, conditions, samples, subtasks, points, max_points] = value;
    each("status cause conditions samples subtasks points max_points", status, cause, conditions,
         samples, subtasks, points, max_points);
}

void members(auto& each, diagnose::Note& value) {
    auto& [kind, line, message, fixed_words] = value;
    each("kind line message fixed_words", kind, line, message, fixed_words);
}

void members(auto& each, Result& value) {
    auto& [judgement, source, notes, failure, runs, secret, pattern] = value;
    each("judgement notes failure runs secret pattern", judgement, notes, failure, runs, secret,
         pattern);
}

template <class Value>
concept Keyed = requires(Value value) {
    key_of(value);
};

template <class Value>
concept Plain = std::is_scalar_v<Value> || std::is_same_v<Value, std::string>;

std::string next_name(std::string_view& names) {
    const std::string_view name = names.substr(0, names.find(' '));
    names.remove_prefix(std::min(names.size(), name.size() + 1));
    return std::string(name);
}

/// Gives null for a value that is empty or zero.
struct Writer {
    template <class Value>
    static Json json_of(Value& value) {
        if constexpr (Keyed<Value>) {
            return key_of(value);
        } else if constexpr (Plain<Value>) {
            return value == Value() ? Json() : Json(value);
        } else {
            Json object;
            Writer writer{object};
            members(writer, value);
            return object;
        }
    }

    template <class Value>
    static Json json_of(std::vector<Value>& values) {
        Json list;
        for (Value& value : values) list.push_back(json_of(value));
        return list;
    }

    template <class Value>
    static Json json_of(std::optional<Value>& value) {
        return value ? Json::array({json_of(*value)}) : Json();
    }

    static Json json_of(document::Part& part) {
        return Json::array(
            {part.index(), std::visit([](auto& one) { return json_of(one); }, part)});
    }

    static Json json_of(Score score) {
        return Json::array({score.numerator(), score.denominator()});
    }

    static Json json_of(Message& message) { return message.empty() ? Json() : words_of(message); }

    static Json words_of(const Message& message) {
        if (message.phrase() == nullptr) return message.text();
        Json parts = Json::array({message.phrase()->key()});
        for (const Message& argument : message.arguments()) parts.push_back(words_of(argument));
        return parts;
    }

    void operator()(std::string_view names, auto&... values) const {
        (add(next_name(names), json_of(values)), ...);
    }

    void add(const std::string& name, Json value) const {
        if (!value.is_null()) object[name] = std::move(value);
    }

    Json& object;
};

struct Reader {
    template <class Value>
    static void read(const Json& json, Value& value) {
        if constexpr (Keyed<Value>) {
            value = with_key<Value>(json).value();
        } else if constexpr (Plain<Value>) {
            value = json.is_null() ? Value() : json.get<Value>();
        } else {
            const Reader reader{json};
            members(reader, value);
        }
    }

    template <class Value>
    static void read(const Json& json, std::vector<Value>& values) {
        for (const Json& item : json) read(item, values.emplace_back());
    }

    template <class Value>
    static void read(const Json& json, std::optional<Value>& value) {
        if (!json.is_null()) read(json.at(0), value.emplace());
    }

    template <std::size_t index = 0>
    static void read(const Json& json, document::Part& part) {
        if (json.at(0) == index) return read(json.at(1), part.emplace<index>());
        if constexpr (index + 1 < std::variant_size_v<document::Part>) read<index + 1>(json, part);
    }

    static void read(const Json& json, Score& score) { score = {json.at(0), json.at(1)}; }

    /// If a phrase has left the catalogues, its key and its arguments are shown in its place.
    static void read(const Json& json, Message& message) {
        if (json.is_string()) message = Message(json.get<std::string>());
        if (!json.is_array()) return;
        std::vector<Message> arguments(json.size() - 1);
        for (std::size_t index = 0; index < arguments.size(); ++index)
            read(json[index + 1], arguments[index]);
        const Phrase* const phrase =
            text::phrase_with_key(json.at(0).get_ref<const std::string&>());
        message = phrase == nullptr ? Message(json.dump())
                                    : Message::of_parts(*phrase, std::move(arguments));
    }

    void operator()(std::string_view names, auto&... values) const {
        (read(member(next_name(names)), values), ...);
    }

    [[nodiscard]] const Json& member(const std::string& name) const {
        static const Json nothing;
        const auto found = object.find(name);
        return found == object.end() ? nothing : *found;
    }

    const Json& object;
};

template <class Value>
std::string text_of(Value value) {
    Json object = Writer::json_of(value);
    object["version"] = version;
    return object.dump(-1, ' ', false, Json::error_handler_t::replace);
}

template <class Value>
Value value_in(std::string_view text) {
    const Json object = Json::parse(text);
    if (object.at("version") > version)
        throw UsageError(phrases::newer_result, object["version"].dump());
    Value value;
    Reader::read(object, value);
    return value;
}

/// All tests have the judgement's limits, so those are kept only once.
void set_limits(judge::Judgement& judgement, const sandbox::Limits& limits) {
    for (std::size_t subtask = 0; subtask <= judgement.subtasks.size(); ++subtask) {
        for (judge::TestResult& test : judgement.tests_of(subtask)) test.limits = limits;
    }
}

}  // namespace

std::string to_stored(const Result& result) {
    Result copy = result;
    copy.source = {};
    set_limits(copy.judgement, {.scratch_bytes = 0});
    return text_of(std::move(copy));
}

std::string to_stored(const document::Document& document) { return text_of(document); }

Result stored_result(std::string_view text) {
    auto result = value_in<Result>(text);
    set_limits(result.judgement, result.judgement.conditions.limits);
    return result;
}

document::Document stored_document(std::string_view text) {
    return value_in<document::Document>(text);
}

}  // namespace trojka::submission
