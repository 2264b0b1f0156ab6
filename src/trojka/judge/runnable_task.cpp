#include "trojka/judge/runnable_task.hpp"

#include <algorithm>
#include <array>

#include "trojka/fastio/streams.hpp"
#include "trojka/files/paths.hpp"
#include "trojka/judge/grader.hpp"
#include "trojka/judge/phrases.hpp"
#include "trojka/judge/protocols.hpp"
#include "trojka/portable/input_error.hpp"
#include "trojka/sandbox/packing.hpp"
#include "trojka/task/phrases.hpp"
#include "trojka/text/format.hpp"
#include "trojka/text/utf8.hpp"
#include "trojka/text/words.hpp"

namespace trojka::judge {
namespace {

using task::Role;
using task::Test;

/// The other cores are running programs.
task::Options on_one_thread() {
    task::Options options{fastio::fastest_engine()};
    options.engine.threads = 1;
    return options;
}

Verdict check_built_in(const task::BuiltIn& built_in, const std::string& input,
                       const std::string& output) {
    const task::Options options = on_one_thread();
    auto input_source = fastio::text_source(input, options.engine);
    auto output_source = fastio::text_source(output, options.engine);
    try {
        return built_in.check(input_source, output_source, options);
    } catch (const InputError& error) {
        throw task::TaskFault(Role::checker, Message(phrases::refused_an_input, error.message()));
    }
}

/// Gives a solution its input where the task has it.
TaskProgram::Call call_on(const std::string& input, const task::FileNames& names) {
    TaskProgram::Call call{.input = input, .products = names.output};
    if (!names.input.empty()) call.files[names.input] = input;
    return call;
}

bool is_ascii(std::string_view text) {
    return std::ranges::all_of(text, [](unsigned char byte) { return byte < 128; });
}

/// Makes a space of each no-break space, and drops the characters that have no width.
std::string as_it_looks(std::string_view text) {
    constexpr auto unseen = std::to_array<std::pair<std::string_view, std::string_view>>(
        {{"\u00a0", " "}, {"\u202f", " "}, {"\u2007", " "}, {"\u200b", ""}, {"\ufeff", ""}});
    std::string seen;
    while (!text.empty()) {
        const auto* const found = std::ranges::find_if(
            unseen, [&](const auto& character) { return text.starts_with(character.first); });
        seen += found == unseen.end() ? text.substr(0, 1) : found->second;
        text.remove_prefix(found == unseen.end() ? 1 : found->first.size());
    }
    return seen;
}

}  // namespace

const TaskProgram& RunnableTask::program(const task::Program& wanted, bool is_dmoj_module) const {
    const std::string key =
        sandbox::pack({task::name_of(wanted.role).key(), text::list_names(wanted.paths),
                       text::list_names(wanted.flags)});
    const std::lock_guard lock(mutex_);
    if (const auto found = programs_.find(key); found != programs_.end()) return found->second;
    files::Tree seen;
    task::Program built = wanted;
    if (is_dmoj_module) {
        seen.files = {{"main.py", files::file_with(embedded_files().at("main.py"))},
                      {"checker.py", folder.at(wanted.paths[0])}};
        built.paths = {"main.py", "checker.py"};
    } else {
        for (const auto& [path, file] : folder.files) {
            if (files::is_header(path) || std::ranges::count(wanted.paths, path) > 0)
                seen.files[path] = file;
        }
    }
    const bool is_solution = wanted.role == task::Role::solution;
    return programs_
        .try_emplace(key, sandbox_, compiler_, std::move(seen), std::move(built), facts.macro,
                     is_solution ? grader_for(*this, wanted.paths[0]) : nullptr)
        .first->second;
}

std::string RunnableTask::generated(const task::GeneratorCall& call, const Test& test) const {
    if (test.name.empty()) return built_in->generator.text_of(call);
    const std::tuple key(call.shape, call.size, call.seed);
    std::unique_lock lock(mutex_);
    if (const auto found = inputs_.find(key); found != inputs_.end()) return found->second;
    lock.unlock();
    std::string input = built_in->generator.text_of(call);
    lock.lock();
    inputs_.emplace(key, input);
    return input;
}

std::string RunnableTask::made(const task::ProgramOutput& call, const Test& test) const {
    const TaskProgram& maker = program(call.program);
    const bool is_answer = call.program.role == Role::solution;
    const std::string given = is_answer ? input(test) : "";
    try {
        if (is_answer) return maker.cached_output(call_on(given, facts.files));
        const TaskProgram::Call generating{.arguments = call.arguments, .products = call.file};
        return test.name.empty() ? maker.output(generating)
                                 : maker.cached_output(generating, call.must_repeat);
    } catch (const task::TaskFault& fault) {
        throw task::TaskFault(Message(phrases::at_test, source_of(test), fault.message()));
    }
}

std::string RunnableTask::read(const task::Text& text, const Test& test) const {
    std::string bytes;
    if (const auto* const literal = std::get_if<std::string>(&text.source)) {
        bytes = *literal;
    } else if (const auto* const stored = std::get_if<task::StoredText>(&text.source)) {
        bytes = folder.at(stored->path).read();
    } else if (const auto* const call = std::get_if<task::GeneratorCall>(&text.source)) {
        bytes = generated(*call, test);
    } else if (const auto* const output = std::get_if<task::ProgramOutput>(&text.source)) {
        bytes = made(*output, test);
    } else {
        bytes = solve(input(test));
    }
    using Lines = task::Text::Lines;
    if (text.lines == Lines::kept) return bytes;
    bytes = text.lines == Lines::unix_and_ended ? text::with_unix_lines(std::move(bytes))
                                                : text::as_typed(std::move(bytes));
    return text.lines == Lines::as_typed ? bytes : text::with_last_line_ended(std::move(bytes));
}

std::string RunnableTask::input(const Test& test) const { return read(test.input, test); }

std::string RunnableTask::answer(const Test& test) const { return read(test.answer, test); }

task::Scorer RunnableTask::scorer_function() const {
    return [this](const std::vector<std::string>& flags, const std::vector<task::Grade>& grades) {
        return run_scorer(program(scorer.value()), flags, grades);
    };
}

Ruling RunnableTask::compare_with(const Test& test, const std::string& input,
                                  const std::string& output, const std::string& answer) const {
    const auto rule = [&]<class Kind>(const Kind& kind) -> Ruling {
        if constexpr (std::is_same_v<Kind, task::Checker>) {
            return run_checker(program(kind.program, kind.protocol == Kind::Protocol::dmoj_module),
                               kind, {input, output, answer}, scorer_function());
        } else if constexpr (std::is_same_v<Kind, task::BuiltInChecker>) {
            return {check_built_in(*built_in, input, output)};
        } else if constexpr (std::is_same_v<Kind, task::Interactor>) {
            throw UsageError(phrases::has_no_output);
        } else {
            return {compare(kind, output, answer)};
        }
    };
    return std::visit(rule, *test.comparison);
}

Ruling RunnableTask::check(const Test& test, const std::string& input,
                           const std::string& output) const {
    if (static_cast<double>(output.size()) > test.most_output_bytes)
        return {
            portable::wrong(Message(phrases::too_long, task::points_text(test.most_output_bytes)))};
    // A built-in checker needs no answer, and solving the input would take longer than it does.
    const std::string right =
        std::holds_alternative<task::BuiltInChecker>(*test.comparison) ? "" : answer(test);
    Ruling ruling = compare_with(test, input, output, right);
    if (ruling.verdict.outcome == Outcome::accepted || is_ascii(right)) return ruling;
    if (text::is_utf16(right) ||
        (!text::is_utf8(right) && !is_ascii(output) && text::is_utf8(output)))
        throw UsageError(phrases::answer_encoding, test.name);
    if (const std::string seen = as_it_looks(right);
        seen != right &&
        ruling.verdict.score < compare_with(test, input, output, seen).verdict.score)
        throw UsageError(phrases::answer_invisible, test.name);
    return ruling;
}

Interaction RunnableTask::interaction(const Test& test) const {
    const auto& interactor = std::get<task::Interactor>(*test.comparison);
    task::Program talker = interactor.talker.program;
    talker.is_unbuffered = interactor.is_unbuffered;
    return {interactor, program(talker)};
}

std::optional<Ruling> RunnableTask::rule_on(const Test& test, const std::string& input,
                                            const sandbox::Conversation& conversation,
                                            const sandbox::Usage& student) const {
    const Interaction talk = interaction(test);
    std::optional<Ruling> ruling = talk.ruling(conversation, student, scorer_function());
    const std::optional<task::Checker>& checker = talk.interactor.checker;
    if (!ruling || !checker || conversation.interactor.usage.exit_code != 0) return ruling;
    sandbox::Files written = conversation.interactor.files;
    return run_checker(program(checker->program), *checker,
                       {input, written["output"], answer(test)}, scorer_function());
}

task::Points RunnableTask::points(const task::Marks& marks) const {
    return points_of(*this, marks, scorer_function());
}

std::string RunnableTask::solve(const std::string& input) const {
    if (built_in != nullptr) {
        portable::TextSource source(input);
        portable::StringSink sink;
        built_in->solve(source, sink, {fastio::fastest_engine()});
        return std::move(sink).text();
    }
    if (is_interactive()) throw UsageError(phrases::has_no_output);
    if (!solution) task::refuse_for_want_of(task::phrases::a_solver);
    const TaskProgram& solver = program(*solution);
    sandbox::Run run = solver.run(call_on(input, facts.files));
    if (!run.usage.succeeded()) solver.fail(run);
    return run.files.contains(facts.files.output) ? run.files[facts.files.output] : run.output;
}

std::optional<std::string> RunnableTask::objection(const Test& test,
                                                   const std::string& input) const {
    for (const task::Validator& validator : *test.validators) {
        const sandbox::Run run = program(validator.program).run({validator.arguments, input});
        if (run.usage.signal != 0 ||
            std::ranges::count(validator.valid_codes, run.usage.exit_code) == 0)
            return text::first_line(complaint_of(run) + "\nexit code " +
                                    std::to_string(run.usage.exit_code));
    }
    return std::nullopt;
}

std::vector<int> RunnableTask::validate(portable::Source& input) const {
    if (built_in != nullptr) return built_in->validate(input);
    if (!can_validate()) task::refuse_for_want_of(task::phrases::a_validator);
    const std::string text = whole_text(input);
    std::vector<int> numbers;
    std::string last_objection;
    for (int number = 0; const task::Subtask& subtask : subtasks) {
        ++number;
        const std::optional<std::string> said = objection(subtask.tests.back(), text);
        if (!said) numbers.push_back(number);
        last_objection = said.value_or(last_objection);
    }
    if (numbers.empty()) throw InputError(Message(phrases::validator_says, last_objection));
    return numbers;
}

Test RunnableTask::test_for(const std::string& input, bool only_samples) const {
    const auto plain = [](const std::string& text) {
        return text::with_last_line_ended(text::as_typed(text));
    };
    const std::string wanted = plain(input);
    for (std::size_t group = only_samples ? 1 : subtasks.size() + 1; group-- > 0;) {
        for (const Test& test : tests_of(group)) {
            // Line endings can make a file twice as long, and no more.
            const bool may_be_it = test.size == 0 || (test.size + 1 >= wanted.size() &&
                                                      test.size <= 2 * wanted.size() + 3);
            if (may_be_it && plain(this->input(test)) == wanted) return test;
        }
    }
    portable::TextSource source(wanted);
    const Test& model = tests_of(can_validate() ? static_cast<std::size_t>(validate(source).back())
                                                : subtasks.size())
                            .back();
    if (is_interactive() ? !answer(model).empty() : !can_solve())
        task::refuse_for_want_of(task::phrases::this_input);
    task::Test test = model;
    test.name = test.identity = "";
    test.input = {wanted};
    if (!is_interactive()) test.answer = {solve(wanted)};
    test.size = wanted.size();
    return test;
}

bool RunnableTask::tells_apart(std::size_t subtask) const {
    const auto has_same_validators = [&](const task::Subtask& other) {
        return *other.tests.back().validators == *tests_of(subtask).back().validators;
    };
    return built_in != nullptr || std::ranges::count_if(subtasks, has_same_validators) == 1;
}

std::string source_of(const Test& test) {
    const auto* const call = std::get_if<task::ProgramOutput>(&test.input.source);
    if (call == nullptr) return test.name;
    return text::printable(test.name.empty() ? call->line()
                                             : test.name + " (" + call->line() + ")");
}

std::string whole_text(portable::Source& source) {
    std::string text;
    for (std::string_view block; !(block = source.next_block().text).empty(); text += block) {
        if (text.size() + block.size() > files::largest_file)
            throw InputError(Message(task::phrases::text_too_long, files::largest_file >> 20U));
    }
    return text;
}

}  // namespace trojka::judge
