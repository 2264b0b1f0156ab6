// The inputs that a stress test tries, and their order.
#pragma once

#include <functional>
#include <string>
#include <vector>

#include "trojka/portable/random.hpp"
#include "trojka/task/task.hpp"

namespace trojka::stress {

/// An input that is made only if its turn comes.
struct Candidate {
    std::size_t size = 0;
    std::function<std::string()> make;
};

/// The number that an input begins with.
std::size_t size_of(const std::string& input);

Candidate candidate_of(const std::string& input);

class InputRounds {
public:
    InputRounds(const task::Task& task, std::uint64_t seed) : task_(task), random_(seed) {}

    /// InputRounds from the tiniest up to the statement's limit, smallest first. The first round is
    /// short, and has the samples and the suite, so that it meets whatever the judge does.
    std::vector<Candidate> next_round();

    /// Up to `count` different inputs of a size up to 12. Nearly all, if there are no more.
    std::vector<Candidate> tiny(std::size_t size, std::size_t count);

private:
    [[nodiscard]] Candidate from(const task::GeneratorCall& call) const;
    Candidate next_shape(std::size_t size);

    const task::Task& task_;
    portable::Random random_;
    std::size_t rounds_ = 0;
    std::size_t shapes_used_ = 0;
};

}  // namespace trojka::stress
