#include "trojka/judge/interaction.hpp"

#include <algorithm>

#include "trojka/judge/phrases.hpp"
#include "trojka/text/utf8.hpp"

namespace trojka::judge {
namespace {

using Protocol = task::Checker::Protocol;
using sandbox::Joint;

/// No source says whom Polygon blames when both sides fail, so it gets Kattis's rule.
bool blames_the_first(Protocol protocol) {
    return protocol == Protocol::kattis || protocol == Protocol::testlib;
}

bool is_a_pass(Protocol protocol, const sandbox::Usage& usage) {
    const int code = usage.exit_code;
    return usage.signal == 0 &&
           (protocol == Protocol::kattis ? code == 42 : code == 0 || code == 7);
}

TaskProgram::Call call_of(const task::Interactor& interactor, const Texts& texts) {
    const task::Checker& talker = interactor.talker;
    TaskProgram::Call call{.files = {{"input", texts.input}, {"answer", texts.answer}}};
    if (talker.protocol == Protocol::cms) {
        call.files = {{"input.txt", texts.input}};
        for (unsigned index = 0; index < 2 * interactor.processes; ++index)
            call.arguments.push_back(sandbox::fifo_path(index));
    } else if (talker.protocol == Protocol::kattis) {
        call.files["feedback/.keep"] = "";
        call.arguments = {"input", "answer", "feedback/"};
        call.products = ".txt";
    } else if (talker.protocol == Protocol::testlib) {
        call.arguments = {"input", "output", "answer"};
        call.products = "output";
    }
    call.arguments.insert(call.arguments.end(), talker.arguments.begin(), talker.arguments.end());
    return call;
}

}  // namespace

sandbox::Run joined(std::vector<sandbox::Run> copies, const sandbox::Limits& limits) {
    double seconds = 0;
    std::uint64_t bytes = 0;
    for (const sandbox::Run& copy : copies) {
        seconds += copy.usage.cpu_seconds;
        bytes = std::max(bytes, copy.usage.peak_bytes);
    }
    // A copy that failed may have left the others waiting, so their deadlock says less.
    sandbox::Run run =
        std::move(*std::ranges::min_element(copies, {}, [](const sandbox::Run& copy) {
            return std::pair(copy.usage.succeeded(), copy.usage.deadlocked);
        }));
    if (run.usage.succeeded()) run.usage.over_cpu = seconds > limits.cpu_seconds;
    run.usage.cpu_seconds = seconds;
    run.usage.peak_bytes = bytes;
    return run;
}

sandbox::Conversation Interaction::run(const sandbox::Sandbox& sandbox,
                                       const sandbox::Party& student, const Texts& texts,
                                       bool is_recorded) const {
    const Protocol protocol = interactor.talker.protocol;
    sandbox::Talk talk{
        program.party(call_of(interactor, texts)), "", {}, Joint::pipes, {}, is_recorded};
    // An interactor works in step with the program, so it must be able to outlast it.
    sandbox::Limits& limits = talk.interactor.job.limits;
    limits.cpu_seconds += interactor.processes * student.job.limits.cpu_seconds;
    limits.wall_seconds += interactor.processes * student.job.limits.wall_seconds;
    if (blames_the_first(protocol)) {
        talk.joint = Joint::held_pipes;
        talk.settles_it = [=](const sandbox::Usage& usage) { return !is_a_pass(protocol, usage); };
    } else if (protocol == Protocol::cms) {
        talk.joint = interactor.names_fifos ? Joint::fifos : Joint::fifos_as_streams;
        talk.input = texts.input;
    }
    for (unsigned index = 0; index < interactor.processes; ++index) {
        std::vector<std::string>& arguments = talk.students.emplace_back(student).job.arguments;
        if (interactor.names_fifos)
            arguments.insert(arguments.end(), {sandbox::fifo_path(0), sandbox::fifo_path(1)});
        if (interactor.processes > 1) arguments.push_back(std::to_string(index));
    }
    return converse(sandbox, talk);
}

std::optional<Ruling> Interaction::ruling(const sandbox::Conversation& conversation,
                                          const sandbox::Usage& student,
                                          const task::Scorer& scorer) const {
    const Protocol protocol = interactor.talker.protocol;
    const sandbox::Run& run = conversation.interactor;
    const bool was_first = conversation.interactor_ended_first;
    // Kattis's pipes stay open, so an interactor blocks on what a program leaves unread.
    if (blames_the_first(protocol) && run.usage.deadlocked && !run.usage.was_reading) {
        if (!student.succeeded()) return std::nullopt;
        return Ruling{portable::wrong(Message(phrases::left_unread))};
    }
    program.require_within_limits(run);
    // Kattis stops both sides at the wall's limit, and so never asks this interactor.
    if (blames_the_first(protocol) && student.over_wall && !was_first) return std::nullopt;
    // DMOJ takes this exit code for a rejection, even after a trace.
    if (protocol >= Protocol::dmoj_default && !student.succeeded() && run.usage.exit_code == 1)
        return std::nullopt;
    Ruling ruling = ruling_of_a_run(program, interactor.talker, run, scorer);
    const bool has_rejected_first =
        blames_the_first(protocol) && was_first && !is_a_pass(protocol, run.usage);
    if (student.succeeded() || has_rejected_first) return ruling;
    return std::nullopt;
}

document::Document dialogue_document(const sandbox::Dialogue& dialogue) {
    const bool has_copies =
        std::ranges::any_of(dialogue.lines, [](const auto& line) { return line.process > 0; });
    document::Table table{document::cells(phrases::interactor_writes, phrases::program_writes),
                          "ll"};
    if (has_copies) {
        table.header.emplace_back(phrases::process);
        table.alignments += 'r';
    }
    for (const sandbox::Dialogue::Line& line : dialogue.lines) {
        if (dialogue.left_out > 0 && table.rows.size() == sandbox::Dialogue::lines_at_each_end)
            table.rows.push_back(
                {document::cells(Message(phrases::lines_left_out, dialogue.left_out), "")});
        std::vector<Message> cells(2);
        cells[line.is_students ? 1 : 0] = Message(text::printable(line.text));
        if (has_copies) cells.emplace_back(line.process);
        table.rows.push_back({std::move(cells)});
    }
    document::Document document;
    document.heading(phrases::dialogue);
    table.rows.empty() ? document.paragraph(phrases::nothing_said) : document.add(std::move(table));
    return document;
}

}  // namespace trojka::judge
