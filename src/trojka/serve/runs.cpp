#include "trojka/serve/runs.hpp"

#include "trojka/portable/input_error.hpp"
#include "trojka/serve/lesson_judge.hpp"
#include "trojka/serve/phrases.hpp"

namespace trojka::serve {
namespace {

Run finished(Shelf& shelf, const std::string& name, const submission::Source& source,
             const std::optional<std::string>& input) {
    constexpr std::size_t longest_output = 64 << 10;
    Run run{name, "done"};
    try {
        const std::shared_ptr<const Served> served = shelf.current(name);
        if (served && input) {
            auto [result, own] = submission::run_on(served->task, source, *input, served->settings);
            run.result = std::move(result);
            const bool is_cut = own.output.size() > longest_output;
            own.output = own.output.substr(0, longest_output) + (is_cut ? "\n…" : "");
            own.input.clear();
            own.result = submission::for_student(own.result, submission::Tests::open);
            run.own = std::move(own);
        } else if (served && !served->task.samples.empty()) {
            submission::Options options{served->settings, false, true};
            for (const task::Test& sample : served->task.samples)
                options.only.emplace_back(&sample, 0);
            run.result = submission::evaluate(served->task, source, options);
        }
    } catch (const InputError& error) {
        if (input) run.refusal = error.message();
    } catch (const UsageError& error) {
        if (input) run.refusal = error.message();
    } catch (const std::exception&) {
        // The result stays ungraded, which tells the student that the judge failed.
    }
    run.result = as_told_to_a_student(std::move(run.result), submission::Tests::hidden);
    return run;
}

}  // namespace

std::optional<Id> Runs::start(const Place& place, submission::Source source,
                              std::optional<std::string> input) {
    constexpr std::size_t most_kept = 16;
    const std::lock_guard lock(mutex_);
    std::map<Id, Run>& runs = by_student_[place.first];
    if (runs.size() == most_kept) {
        if (runs.begin()->second.state != std::string_view("done")) return std::nullopt;
        runs.erase(runs.begin());
    }
    Run& run = runs[++last_id_] = {place.second};
    queue_.add(place.first, FairQueue::Kind::submission,
               [this, &run, source = std::move(source), input = std::move(input)] {
                   std::unique_lock own_lock(mutex_);
                   run.state = "running";
                   own_lock.unlock();
                   Run done = finished(shelf_, run.task, source, input);
                   own_lock.lock();
                   run = std::move(done);
               });
    return last_id_;
}

std::optional<Run> Runs::find(Id student, Id id) const {
    const std::lock_guard lock(mutex_);
    const auto runs = by_student_.find(student);
    if (runs == by_student_.end() || !runs->second.contains(id)) return std::nullopt;
    return runs->second.at(id);
}

}  // namespace trojka::serve
