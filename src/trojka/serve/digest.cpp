#include "trojka/serve/digest.hpp"

#include <zlib.h>

#include <set>

#include "trojka/files/paths.hpp"
#include "trojka/text/format.hpp"

namespace trojka::serve {
namespace {

/// A checksum is enough, since it only has to notice a coach's edit. Structures are taken apart by
/// structured bindings, so that a new member cannot be forgotten.
class Digest {
public:
    explicit Digest(const judge::RunnableTask& task) : task_(task) {}

    void operator()(const auto&... values) { (add(values), ...); }

    [[nodiscard]] std::string text() const {
        return std::to_string(sum_) + "-" + std::to_string(length_);
    }

private:
    void add(const std::string& bytes) {
        // The terminating zero sets one value apart from the next.
        sum_ = crc32_z(sum_, reinterpret_cast<const Bytef*>(bytes.c_str()), bytes.size() + 1);
        length_ += bytes.size();
    }

    template <class Value>
    requires std::is_scalar_v<Value> || std::is_empty_v<Value>
    void add(Value value) {
        if constexpr (std::is_scalar_v<Value>) add(text::decimal(static_cast<double>(value)));
    }

    template <class Value>
    void add(const std::vector<Value>& values) {
        add(values.size());
        for (const Value& value : values) add(value);
    }

    template <class Value>
    void add(const std::optional<Value>& value) {
        add(value.has_value());
        if (value) add(*value);
    }

    void add(const task::Words& value) {
        const auto& [gaps, letter_case, absolute, relative, forgives_rounding] = value;
        (*this)(gaps, letter_case, absolute, relative, forgives_rounding);
    }

    void add(const task::Floats& value) {
        const auto& [epsilon, error] = value;
        (*this)(epsilon, error);
    }

    void add(const task::LineWeights& value) {
        const auto& [weights, needs_every_line] = value;
        (*this)(weights, needs_every_line);
    }

    void add(const task::ScoreRange& value) {
        const auto& [worth, most, is_share, is_required, scored_tests, scorer_flags] = value;
        (*this)(worth, most, is_share, is_required, scored_tests, scorer_flags);
    }

    void add(const task::Checker& value) {
        const auto& [protocol, program, arguments, range] = value;
        (*this)(protocol, program, arguments, range);
    }

    void add(const task::Interactor& value) {
        const auto& [talker, checker, processes, names_fifos, is_unbuffered] = value;
        (*this)(talker, checker, processes, names_fifos, is_unbuffered);
    }

    void add(const task::Grader& value) {
        const auto& [rules, by_language, handed_out, module, header, allows_main] = value;
        (*this)(rules, module, header, allows_main);
        for (const auto& [language, build] : by_language) {
            (*this)(language, build.entry);
            for (const auto& [name, path] : build.files) (*this)(name, task_.folder.text(path));
        }
    }

    void add(const task::Program& value) {
        const auto& [role, paths, flags, is_unbuffered] = value;
        (*this)(paths, flags);
        if (!read_.insert("program " + paths[0]).second) return;
        for (const auto& [path, file] : task_.folder.files) {
            if (file.fault.empty() &&
                (files::is_header(path) || std::ranges::count(paths, path) > 0))
                add(file.read());
        }
    }

    void add(const task::Group& value) {
        const auto& [path, grading, children, subtask, index] = value;
        const auto& [accept, reject, top, stops, uses_the_scorer, flags] = grading;
        (*this)(children, subtask, index, accept, reject, top, stops, uses_the_scorer, flags);
    }

    void add(const task::Subtask& value) {
        const auto& [points, constraint, scoring, needs, tests, seeded] = value;
        (*this)(points, scoring, needs, tests);
    }

    void add(const task::Test& test) {
        (*this)(test.name, test.points, test.most_output_bytes, test.comparison->index());
        std::visit(std::ref(*this), *test.comparison);
        // A built-in task's generator gives the same bytes everywhere, and its checker needs no
        // answer.
        if (const auto* const call = std::get_if<task::GeneratorCall>(&test.input.source))
            return (*this)(call->shape, call->size, call->seed);
        if (test.identity.empty() || read_.insert(test.identity).second)
            (*this)(task_.input(test), task_.answer(test));
    }

    const judge::RunnableTask& task_;
    std::set<std::string> read_;
    uLong sum_ = 0;
    std::size_t length_ = 0;
};

}  // namespace

std::string digest_of(const judge::RunnableTask& task) {
    const task::Facts& facts = task.facts;
    Digest digest(task);
    digest(task.samples, task.subtasks, task.groups, task.total, task.full_score, task.decimals,
           task.scorer, task.grader, facts.output_mib, facts.files.input, facts.files.output,
           facts.files.streams_too, facts.macro);
    return digest.text();
}

}  // namespace trojka::serve
