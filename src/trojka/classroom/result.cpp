// Each structure is taken apart by a structured binding, so that a new member cannot be forgotten.
#include "trojka/classroom/result.hpp"

#include <cereal/archives/binary.hpp>
#include <cereal/types/optional.hpp>
#include <cereal/types/string.hpp>
#include <cereal/types/variant.hpp>
#include <cereal/types/vector.hpp>

#include <sstream>

namespace cereal {

void save(BinaryOutputArchive& archive, const trojka::Message& message) {
    archive(message.text(trojka::Language::english), message.text(trojka::Language::greek));
}

void load(BinaryInputArchive& archive, trojka::Message& message) {
    std::string english;
    std::string greek;
    archive(english, greek);
    message = trojka::Message::of_texts(std::move(english), std::move(greek));
}

template <class Value, class... Kinds>
concept OneOf = (std::same_as<Value, Kinds> || ...);

template <class Archive,
          OneOf<trojka::Score, trojka::sandbox::Limits, trojka::sandbox::Usage,
                trojka::document::Point, trojka::document::Box, trojka::document::Arrow>
              Numbers>
void serialize(Archive& archive, Numbers& value) {
    static_assert(std::is_trivially_copyable_v<Numbers>);
    archive(binary_data(&value, sizeof value));
}

template <class Archive>
void serialize(Archive& archive, trojka::document::Heading& value) {
    auto& [text] = value;
    archive(text);
}

template <class Archive>
void serialize(Archive& archive, trojka::document::Paragraph& value) {
    auto& [text, tone] = value;
    archive(text, tone);
}

template <class Archive>
void serialize(Archive& archive, trojka::document::Verbatim& value) {
    auto& [text, tone] = value;
    archive(text, tone);
}

template <class Archive>
void serialize(Archive& archive, trojka::document::Table::Row& value) {
    auto& [cells, marked, tone] = value;
    archive(cells, marked, tone);
}

template <class Archive>
void serialize(Archive& archive, trojka::document::Table& value) {
    auto& [header, alignments, rows] = value;
    archive(header, alignments, rows);
}

template <class Archive>
void serialize(Archive& archive, trojka::document::Label& value) {
    auto& [at, text, anchor, ink, marked] = value;
    archive(at, text, anchor, ink, marked);
}

template <class Archive>
void serialize(Archive& archive, trojka::document::Picture& value) {
    auto& [boxes, arrows, labels, caption] = value;
    archive(boxes, arrows, labels, caption);
}

template <class Archive>
void serialize(Archive& archive, trojka::document::Document& value) {
    auto& [parts, title] = value;
    archive(parts, title);
}

template <class Archive>
void serialize(Archive& archive, trojka::judge::TestResult& value) {
    auto& [name, outcome, score, limits, usage, reason, error_line, points, is_for_judges] = value;
    archive(name, outcome, score, limits, usage, reason, error_line, points, is_for_judges);
}

template <class Archive>
void serialize(Archive& archive, trojka::judge::Excerpt& value) {
    auto& [lines, whole_bytes, is_whole] = value;
    archive(lines, whole_bytes, is_whole);
}

template <class Archive>
void serialize(Archive& archive, trojka::judge::Failure& value) {
    auto& [result, input, output, answer, errors, explanation, subtask] = value;
    archive(result, input, output, answer, errors, explanation, subtask);
}

template <class Archive>
void serialize(Archive& archive, trojka::judge::SubtaskResult& value) {
    auto& [points, max_points, tests] = value;
    archive(points, max_points, tests);
}

template <class Archive>
void serialize(Archive& archive, trojka::judge::Conditions& value) {
    auto& [language, description, time_factor, limits, assumed] = value;
    archive(language, description, time_factor, limits, assumed);
}

template <class Archive>
void serialize(Archive& archive, trojka::judge::Judgement& value) {
    auto& [status, cause, conditions, samples, subtasks, failure, points, max_points] = value;
    archive(status, cause, conditions, samples, subtasks, failure, points, max_points);
}

template <class Archive>
void serialize(Archive& archive, trojka::diagnose::Note& value) {
    auto& [kind, line, message, fixed_words] = value;
    archive(kind, line, message, fixed_words);
}

template <class Archive>
void serialize(Archive& archive, trojka::classroom::Help& value) {
    auto& [notes, failure] = value;
    archive(notes, failure);
}

}  // namespace cereal

namespace trojka::classroom {

template <class Value>
std::string to_bytes(const Value& value) {
    std::ostringstream stream;
    cereal::BinaryOutputArchive archive(stream);
    archive(value);
    return stream.str();
}

template <class Value>
Value from_bytes(const std::string& bytes) {
    std::istringstream stream(bytes);
    Value value;
    cereal::BinaryInputArchive archive(stream);
    archive(value);
    return value;
}

template std::string to_bytes(const judge::Judgement&);
template std::string to_bytes(const Help&);
template judge::Judgement from_bytes(const std::string&);
template Help from_bytes(const std::string&);

}  // namespace trojka::classroom
