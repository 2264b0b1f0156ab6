// Tells a class's layout from the names of its files, and gives each file to its student.
#pragma once

#include "trojka/classroom/handed_files.hpp"
#include "trojka/classroom/names.hpp"

namespace trojka::classroom {

enum class Layout { folders, files, moodle, canvas, google_forms, open_eclass };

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
};

/// Students whose names look alike are told apart by their ids, or else by numbers.
void give_labels(const std::vector<Student*>& students);

/// The files must be sorted by path. The layout that is asked for may be `folders` or `files`.
Roll call_roll(HandedFiles files, const Tasks& tasks, std::optional<Layout> asked = {});

}  // namespace trojka::classroom
