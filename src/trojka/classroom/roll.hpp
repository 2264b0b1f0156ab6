// Gives each file of a class to its student.
#pragma once

#include "trojka/classroom/layout.hpp"

namespace trojka::classroom {

struct Student {
    /// The name and the id are valid UTF-8. The id is the platform's, or else empty.
    std::string name;
    std::string id{};
    /// The name as a table shows it: printable, and like no other student's.
    std::string label{};
    /// The folder in which Moodle takes feedback back, or else empty.
    std::string moodle_folder{};
};

/// A handed-in file that could be a solution, and was not graded.
struct Unused {
    std::string path;
    Message reason;
};

struct HandIn {
    Student student;
    HandedFiles files{};
};

struct Roll {
    Layout layout = Layout::folders;
    /// The students are in alphabetical order.
    std::vector<HandIn> hand_ins{};
    /// The files that are no student's.
    std::vector<Unused> strays{};
    /// What the coach should know of how the class was read.
    std::vector<Message> remarks{};
    /// Why the class could be read in another way too. Unless it is empty, there are no hand-ins.
    Message doubt{};
};

/// Students whose names look alike are told apart by their ids, or else by numbers.
void give_labels(const std::vector<Student*>& students);

/// The files must be sorted by path.
Roll call_roll(HandedFiles files, const Tasks& tasks, std::optional<Layout> asked = {});

}  // namespace trojka::classroom
