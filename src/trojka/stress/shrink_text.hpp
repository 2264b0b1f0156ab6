// Shrinks an input whose format is not known.
//
// Each move guesses at the format, for example that a number counts the lines below it. A wrong
// guess makes an input that the task's validator refuses, so every input that is kept is valid.
// Every move gets a few tries before any gets many, since a right guess usually succeeds at once.
// Each kept input is shorter than the last, or as long and lexicographically smaller, so the search
// ends.
#pragma once

#include <unordered_set>

#include "trojka/stress/words.hpp"
#include "trojka/task/task.hpp"

namespace trojka::stress {

/// Calls `still_fails` on smaller and smaller inputs. Whenever it returns true, shrinking continues
/// from that input.
void shrink_text(const std::string& input, const task::StillFails& still_fails);

/// Holds the smallest failing input so far, which the moves try to make smaller.
class Shrinking {
public:
    Shrinking(const std::string& input, const task::StillFails& still_fails)
        : lines_(split_into_words(input)), text_(input), still_fails_(still_fails) {}

    [[nodiscard]] const Lines& lines() const { return lines_; }
    [[nodiscard]] const std::string& text() const { return text_; }

    /// Keeps the candidate if it is smaller and still fails.
    bool offer(Lines candidate);

    /// Resets the count of failed candidates, so that a new guess may fail `tries` times. Keeping a
    /// candidate resets it too.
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

/// Lowers a number that may be a count, and shortens the lists of lines, the rows and the strings
/// of that length to match.
void lower_counts(Shrinking& shrinking);

/// Treats a block of lines as the edges of a graph, and keeps only some of its vertices.
void drop_vertices(Shrinking& shrinking);

}  // namespace trojka::stress
