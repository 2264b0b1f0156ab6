// Loads a lesson's server as a class does, and then fills it as a term would.
//
// This part is a program of its own. Its libraries would make the benchmark larger, and a program
// inherits the peak memory figure of the one that starts it.
#include <arpa/inet.h>
#include <fcntl.h>
#include <sys/wait.h>

#include <csignal>
#include <filesystem>
#include <future>
#include <iostream>

#include "inputs.hpp"
#include "table.hpp"
#include "trojka/os/input_file.hpp"
#include "trojka/os/output_file.hpp"
#include "trojka/sandbox/job.hpp"
#include "trojka/sandbox/programs.hpp"
#include "trojka/serve/database.hpp"

namespace trojka::bench {
namespace {

using serve::Json;

double seconds_of(const std::function<void()>& work) {
    const auto start = std::chrono::steady_clock::now();
    work();
    return std::chrono::duration<double>(std::chrono::steady_clock::now() - start).count();
}

class Served {
public:
    Served(const std::string& folder, int students, const std::vector<std::string>& tasks = {}) {
        std::string names;
        for (int student = 0; student < students; ++student)
            names += std::to_string(student) + "\n";
        os::replace_file(scratch_path("roster"), names);
        sandbox::Pipe links;
        const os::Descriptor nothing(open("/dev/null", O_RDWR | O_CLOEXEC));
        std::vector<std::string> words =
            trojka({"serve", folder, "--roster", scratch_path("roster"), "--port", "0", "--json"})
                .arguments;
        for (const std::string& task : tasks) words.insert(words.end(), {"--task", task});
        process_ = sandbox::start_process(
            words, {"PATH=/usr/bin:/bin", "XDG_CACHE_HOME=" + scratch_path("cache")},
            {nothing.number(), links.writing_end.number(), nothing.number()});
        links.writing_end.close();
        std::string line;
        while (!line.ends_with('\n') && sandbox::read_some(links.reading_end.number(), line)) {
        }
        links_ = Json::parse(line);
    }
    Served(const Served&) = delete;
    Served& operator=(const Served&) = delete;
    ~Served() {
        kill(process_, SIGKILL);
        waitpid(process_, nullptr, 0);
    }

    [[nodiscard]] std::string coach() const { return links_["coach_url"]; }
    [[nodiscard]] std::string student(std::size_t index) const {
        return links_["students"][index]["url"];
    }

    /// A request with a body is a POST.
    std::string ask(const std::string& link, const Json& body = {}) const {  // NOLINT(*-nodiscard)
        const std::string origin = links_["url"];
        const std::string path = link.substr(origin.size());
        const std::string text = body.is_null() ? "" : body.dump();
        const std::string request = (body.is_null() ? "GET " : "POST ") + path +
                                    " HTTP/1.0\r\nContent-Length: " + std::to_string(text.size()) +
                                    "\r\n\r\n" + text;
        const auto port =
            static_cast<std::uint16_t>(std::stoi(origin.substr(origin.rfind(':') + 1)));
        const sockaddr_in address{AF_INET, htons(port), {htonl(INADDR_LOOPBACK)}, {}};
        const os::Descriptor client(socket(AF_INET, SOCK_STREAM | SOCK_CLOEXEC, 0));
        sandbox::checked(
            connect(client.number(), reinterpret_cast<const sockaddr*>(&address), sizeof address),
            "reach the server");
        sandbox::checked(send(client.number(), request.data(), request.size(), 0),
                         "send a request");
        const std::string answer = sandbox::read_all(client.number());
        if (!answer.starts_with("HTTP/1.1 2"))
            throw std::runtime_error("the server refused a request");
        return answer.substr(answer.find("\r\n\r\n") + 4);
    }

    [[nodiscard]] double peak_mib() const {
        const std::string status = os::read_file("/proc/" + std::to_string(process_) + "/status");
        return std::stod(status.substr(status.find("VmHWM:") + 6)) / 1024;
    }

private:
    pid_t process_;
    Json links_;
};

/// Submits, and then keeps the page open until the score is there. Gives each request's time.
std::vector<double> sit_the_lesson(const Served& server, std::size_t student,
                                   const std::string& task, const std::string& source) {
    const std::string link = server.student(student);
    const Json id = Json::parse(server.ask(
        link + "/submissions", {{"task", task}, {"filename", "a.cpp"}, {"source", source}}))["id"];
    std::vector<double> times;
    for (Json state; state["state"] != "done";) {
        std::this_thread::sleep_for(std::chrono::milliseconds(350));
        std::string page = link + (times.size() % 10 == 0 ? "" : "/view");
        times.push_back(seconds_of([&] { server.ask(page.append("?task=").append(task)); }));
        times.push_back(seconds_of(
            [&] { state = Json::parse(server.ask(link + "/submissions/" + id.dump())); }));
        if (state.contains("result") && state["result"]["score"] != state["result"]["max_score"])
            throw std::runtime_error("a right solution lost marks");
    }
    return times;
}

void a_class_at_once(const std::string& lesson) {
    constexpr std::size_t students = 30;
    const std::array<std::string, 3> tasks{"vrtic", "tenis", "hop"};
    const std::filesystem::path folder = fresh_folder("class");
    std::vector<std::string> sources;
    for (std::size_t student = 0; student < students; ++student) {
        const std::string name = tasks.at(student % tasks.size()) + ".cpp";
        sources.push_back("#include <bits/stdc++.h>\n// " + std::to_string(student) + "\n" +
                          os::read_file(TROJKA_BENCH_DIR "/baselines/" + name));
        std::filesystem::create_directories(folder / std::to_string(student));
        os::replace_file(folder / std::to_string(student) / name, sources.back());
    }
    keep_only_headers_in_the_cache();
    const double grading = measure_success(trojka({"grade", folder})).seconds;

    keep_only_headers_in_the_cache();
    const Served server(lesson, students);
    std::vector<double> times;
    const double serving = seconds_of([&] {
        std::vector<std::future<std::vector<double>>> pages;
        for (std::size_t student = 0; student < students; ++student)
            pages.push_back(std::async(std::launch::async, sit_the_lesson, std::cref(server),
                                       student, tasks.at(student % tasks.size()),
                                       sources[student]));
        for (auto& page : pages) std::ranges::copy(page.get(), std::back_inserter(times));
    });
    Row row =
        slow_down("`serve` on 30 new sources at once, against `grade`", serving, grading, 1.2);
    row.target += " and 30 s";
    row.met = row.met && serving <= 30;
    print(row);
    std::ranges::sort(times);
    const double slow = times[times.size() * 99 / 100];
    print({"`serve`, pages and states meanwhile", "median " + time_text(median(times)), "",
           "99% within " + time_text(slow), "99% within 100 ms", slow <= 0.1});
}

/// Makes tasks of ten tests, in which a number is to be printed again.
std::vector<std::string> small_tasks(int count) {
    const std::filesystem::path folder = fresh_folder("weeks");
    std::vector<std::string> paths;
    for (int week = 0; week < count; ++week) {
        const std::filesystem::path task =
            paths.emplace_back(folder / ("week" + std::to_string(week)));
        std::filesystem::create_directories(task);
        for (int test = 0; test < 10; ++test) {
            for (const char* ending : {".in", ".out"})
                os::replace_file(task / (std::to_string(test) + ending), std::to_string(test));
        }
    }
    return paths;
}

/// The 30 judged submissions are copied to every task and student, since judging 30,000 would take
/// hours. A third of the copies get fewer points and a cause. Each source is made different, so
/// that judging it again compiles it.
void fill_the_term(const std::string& lesson) {
    serve::Database database(lesson + "/lesson.sqlite");
    database.query(R"(
        WITH RECURSIVE copies(id) AS (SELECT 31 UNION ALL SELECT id + 1 FROM copies WHERE id < 30000)
        INSERT INTO submissions (id, student, task, filename, is_trial, is_done, status, points,
                                 subtasks, cause, cause_test)
        SELECT copies.id, 1 + copies.id / 30 % 300,
               (SELECT name FROM tasks WHERE tasks.id = 1 + copies.id % 30), filename, 0, 1, status,
               iif(copies.id / 30 % 3, 100, 50), subtasks, iif(copies.id / 30 % 3, NULL, 'wrong'), '1'
        FROM copies JOIN submissions ON submissions.id = 1 + copies.id % 30)");
    database.query(R"(
        INSERT INTO sources SELECT id, source || '// ' || id
        FROM submissions JOIN sources ON submission = 1 + id % 30 WHERE id > 30)");
    database.query(R"(
        INSERT INTO results (submission, result) SELECT submissions.id, result
        FROM submissions JOIN results ON submission = 1 + submissions.id % 30
        WHERE submissions.id > 30)");
}

void new_work_during_a_rejudge(const Served& server) {
    const auto longest_wait = [&](std::size_t first_student) {
        double longest = 0;
        for (std::size_t student = first_student; student < first_student + 7; ++student) {
            const std::string source =
                "#include <iostream>\nint main() { int n; std::cin >> n; std::cout << n; } // " +
                std::to_string(student);
            longest = std::max(
                longest, seconds_of([&] { sit_the_lesson(server, student, "week1", source); }));
        }
        return longest;
    };
    const double alone = longest_wait(0);
    server.ask(server.coach() + "/tasks/hop/rejudge", Json::object());
    std::this_thread::sleep_for(std::chrono::seconds(3));
    const double meanwhile = longest_wait(7);
    if (server.ask(server.coach() + "/tasks/hop/view").find("students pending") ==
        std::string::npos)
        throw std::runtime_error("the rejudge ended before the new submissions did");
    print({"`serve`, the slowest of 7 new submissions while 1,000 are judged again",
           time_text(meanwhile), time_text(alone), "", "at most 5 s longer",
           meanwhile <= alone + 5});
}

void a_whole_term(const std::string& lesson) {
    constexpr int students = 300;
    std::ignore = Served(lesson, students, small_tasks(27)).coach();
    fill_the_term(lesson);
    const Served server(lesson, students);
    // The server should hold the tests of every task, and have answered everyone.
    for (const std::string task : {"vrtic", "tenis", "hop"})
        sit_the_lesson(server, 0, task,
                       os::read_file(TROJKA_BENCH_DIR "/baselines/" + task + ".cpp"));
    for (std::size_t student = 0; student < students; ++student)
        server.ask(server.student(student) + "/view");
    server.ask(server.coach() + "/similar");
    std::vector<double> times(9);
    std::ranges::generate(times, [&] { return seconds_of([&] { server.ask(server.coach()); }); });
    const Measurement page{median(times), server.peak_mib()};
    print({"`serve`, the coach's page of 300 students, 30 tasks and 30,000 submissions",
           time_and_memory_text(page), "", "", "within 1 s and 200 MiB",
           page.seconds <= 1 && page.peak_mib <= 200});
    new_work_during_a_rejudge(server);
}

}  // namespace

}  // namespace trojka::bench

int main() try {
    using namespace trojka::bench;
    const std::string folder = fresh_folder("lesson");
    a_class_at_once(folder);
    a_whole_term(folder);
    fresh_folder("lesson");
    return all_targets_met() ? 0 : 1;
} catch (const std::exception& error) {
    std::cerr << error.what() << '\n';
    return 3;
}
