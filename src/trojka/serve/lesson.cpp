#include "trojka/serve/lesson.hpp"

#include <fcntl.h>
#include <sys/file.h>
#include <sys/random.h>
#include <sys/stat.h>

#include <array>
#include <filesystem>
#include <numeric>

#include "trojka/os/error.hpp"
#include "trojka/serve/phrases.hpp"
#include "trojka/serve/schema.hpp"
#include "trojka/text/utf8.hpp"

namespace trojka::serve {
namespace {

/// The secret has 130 random bits. It has no i, l, o or u, which are misread from paper.
std::string new_secret() {
    constexpr std::string_view letters = "0123456789abcdefghjkmnpqrstvwxyz";
    std::array<unsigned char, 26> bytes{};
    sandbox::checked(getentropy(bytes.data(), bytes.size()), "make a secret");
    std::string secret;
    for (const unsigned char byte : bytes) secret += letters[byte % letters.size()];
    return secret;
}

os::Descriptor locked(const std::string& folder) {
    std::error_code error;
    std::filesystem::create_directories(folder, error);
    if (error) throw os::FileError(os::Use::writing, folder, error.value());
    os::Descriptor lock(open(folder.c_str(), O_RDONLY | O_DIRECTORY | O_CLOEXEC));
    if (!lock.is_open()) throw os::FileError(os::Use::reading, folder);
    if (faccessat(lock.number(), "lesson.sqlite", F_OK, 0) != 0 &&
        !std::filesystem::is_empty(folder))
        throw UsageError(phrases::other_files, folder);
    if (flock(lock.number(), LOCK_EX | LOCK_NB) != 0) throw UsageError(phrases::in_use, folder);
    const os::Descriptor file(
        openat(lock.number(), "lesson.sqlite", O_RDWR | O_CREAT | O_CLOEXEC, S_IRUSR | S_IWUSR));
    if (!file.is_open() || fsync(lock.number()) != 0) throw os::FileError(os::Use::writing, folder);
    return lock;
}

std::string database_in(const std::string& folder) {
    return std::filesystem::absolute(folder) / "lesson.sqlite";
}

Student student_in(const Json& row) {
    const std::string name = row["name"];
    return {{name, row["id"].dump(), text::printable(name)},
            row["id"],
            row["secret"],
            row["first_known_as"],
            row["is_removed"] == 1};
}

}  // namespace

Lesson::Lesson(const std::string& folder) try
    : lock_(locked(folder)),
      writer_(database_in(folder)),
      reader_(database_in(folder)),
      scanner_(database_in(folder)) {
    require_known_format(writer_, folder);
    if (fchmod(lock_.number(), S_IRWXU) != 0) throw os::FileError(os::Use::writing, folder);
    writer_.query("PRAGMA journal_mode = WAL");
    writer_.query("PRAGMA synchronous = FULL");
    bring_up_to_date(writer_, folder, new_secret);
    const Json row = reader_.query("SELECT * FROM lesson").at(0);
    coach_secret_ = row["coach_secret"];
    projector_key_ = row["projector_key"];
} catch (const StorageFault& fault) {
    throw UsageError(phrases::cannot_open, folder, fault.message());
}

void Lesson::write(const std::function<void()>& work) {
    writer_.transaction([&] {
        // SQLite would go on writing to files that have been deleted.
        for (const char* name : {"lesson.sqlite", "lesson.sqlite-wal"}) {
            if (faccessat(lock_.number(), name, F_OK, 0) != 0)
                throw StorageFault(phrases::was_deleted, name);
        }
        work();
    });
}

void Lesson::execute(std::string_view statement, const std::vector<Json>& values) {
    write([&] { writer_.query(statement, values); });
}

void Lesson::close() {
    // The writer goes first, since a thread that is writing may also read.
    writer_.close();
    scanner_.close();
    reader_.close();
}

std::vector<Student> Lesson::students() {
    std::multimap<std::string, Student> by_name;
    for (const Json& row : reader_.query("SELECT * FROM students ORDER BY id"))
        by_name.emplace(text::folded(row["name"].get<std::string>()), student_in(row));
    std::vector<Student> students;
    students.reserve(by_name.size());
    std::vector<classroom::Student*> pointers;
    pointers.reserve(by_name.size());
    for (const auto& [key, student] : by_name) pointers.push_back(&students.emplace_back(student));
    classroom::give_labels(pointers);
    return students;
}

std::optional<Student> Lesson::student_with(const std::string& secret) {
    const std::vector<Json> rows =
        reader_.query("SELECT * FROM students WHERE secret = ? AND NOT is_removed", {secret});
    if (rows.empty()) return std::nullopt;
    return student_in(rows[0]);
}

bool Lesson::is_coach(const std::string& secret) const {
    return secret.size() == coach_secret_.size() &&
           std::inner_product(secret.begin(), secret.end(), coach_secret_.begin(), 0, std::bit_or(),
                              std::bit_xor()) == 0;
}

std::string Lesson::add_student(const std::string& name) {
    std::string secret = new_secret();
    execute("INSERT INTO students (name, first_known_as, secret) VALUES (?1, ?1, ?2)",
            {name, secret});
    return secret;
}

void Lesson::rename(Id student, const std::string& name) {
    execute("UPDATE students SET name = ? WHERE id = ?", {name, student});
}

void Lesson::set_removed(Id student, bool is_removed) {
    execute("UPDATE students SET is_removed = ? WHERE id = ?", {is_removed, student});
}

std::string Lesson::replace_secret(Id student) {
    std::string secret = new_secret();
    execute("UPDATE students SET secret = ? WHERE id = ?", {secret, student});
    return secret;
}

}  // namespace trojka::serve
