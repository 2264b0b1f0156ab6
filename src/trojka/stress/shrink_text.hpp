// Shrinks an input whose format is not known.
//
// Each move guesses at the format, as that a number counts the lines below it. A wrong guess makes
// an input that the task's validator refuses, so every input that is kept is valid. Every move gets
// a few tries before any gets many, since a right guess usually succeeds at once. Each kept input
// is shorter than the last, or as long and earlier in order, so the search ends.
#pragma once

#include <unordered_set>

#include "trojka/stress/words.hpp"
#include "trojka/task/task.hpp"

namespace trojka::stress {

/// `still_fails` is told of each smaller input, and an input that it accepts is gone on from.
void shrink_text(const std::string& input, const task::StillFails& still_fails);

/// The smallest input so far, which the moves try to better.
class Shrinking {
public:
    Shrinking(const std::string& input, const task::StillFails& still_fails)
        : lines_(split_into_words(input)), text_(input), still_fails_(still_fails) {}

    [[nodiscard]] const Lines& lines() const { return lines_; }
    [[nodiscard]] const std::string& text() const { return text_; }

    /// Keeps the candidate if it is smaller and still fails.
    bool offer(Lines candidate);

    /// Gives a new guess its tries. A success gives them all back.
    void start_a_guess() { misses_ = 0; }
    [[nodiscard]] bool has_tries() const { return misses_ < tries; }

    /// Calls remove(from, to) on ever shorter ranges of a list, and the later ranges first.
    void remove_ranges(std::size_t length,
                       const std::function<bool(std::size_t, std::size_t)>& remove);

    std::size_t tries = 0;

private:
    Lines lines_;
    std::string text_;
    const task::StillFails& still_fails_;
    std::unordered_set<std::size_t> tried_;
    std::size_t misses_ = 0;
};

/// Lowers a count, and removes as much from the lines, rows and strings that have that length.
void lower_counts(Shrinking& shrinking);

/// Takes a block of lines for the edges of a graph, and keeps only some of its vertices.
void drop_vertices(Shrinking& shrinking);

}  // namespace trojka::stress
