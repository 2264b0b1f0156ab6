#include "trojka/serve/serve.hpp"

#include <ifaddrs.h>
#include <net/if.h>
#include <netdb.h>
#include <netinet/in.h>

#include "trojka/classroom/roster.hpp"
#include "trojka/formats/open_task.hpp"
#include "trojka/languages/precompiled.hpp"
#include "trojka/os/input_file.hpp"
#include "trojka/report/phrases.hpp"
#include "trojka/report/status_line.hpp"
#include "trojka/report/task_reports.hpp"
#include "trojka/serve/phrases.hpp"
#include "trojka/serve/routes.hpp"

namespace trojka::serve {
namespace {

/// Gives this machine's first address on a network that is up, or else its name.
std::string own_address() {
    ifaddrs* first = nullptr;
    sandbox::checked(getifaddrs(&first), "list this machine's addresses");
    const std::unique_ptr<ifaddrs, void (*)(ifaddrs*)> owner(first, freeifaddrs);
    std::array<char, NI_MAXHOST> host{};
    for (const ifaddrs* one = first; one != nullptr; one = one->ifa_next) {
        if (one->ifa_addr != nullptr && one->ifa_addr->sa_family == AF_INET &&
            (one->ifa_flags & (IFF_RUNNING | IFF_LOOPBACK)) == IFF_RUNNING &&
            getnameinfo(one->ifa_addr, sizeof(sockaddr_in), host.data(), host.size(), nullptr, 0,
                        NI_NUMERICHOST) == 0)
            return host.data();
    }
    gethostname(host.data(), host.size() - 1);
    return host.data();
}

std::string origin_of(const std::string& address, int port) {
    const std::string host = address == "0.0.0.0" || address == "::" ? own_address() : address;
    return "http://" + (host.find(':') == std::string::npos ? host : "[" + host + "]") + ":" +
           std::to_string(port);
}

void print_remarks(bool has_address, LessonJudge& judge, Language language) {
    std::set<std::string> unserved;
    for (const Submission& one : judge.lesson.best_submissions()) {
        if (judge.task_named(one.task) == nullptr && unserved.insert(one.task).second)
            report::print_diagnostic(Message(phrases::not_served, one.task), language);
    }
    report::print_diagnostic(Message(has_address ? phrases::plain_http : phrases::only_here),
                             language);
}

void print_links(const Site& site, bool as_json, Language language) {
    Lesson& lesson = site.judge.lesson;
    const std::string coach = site.origin + "/c/" + lesson.coach_secret();
    Json students = Json::array();
    // A link has a line to itself, so that no terminal breaks it.
    std::string lines;
    for (const Student& student : lesson.students()) {
        const std::string link = site.origin + "/s/" + student.secret;
        students.push_back({{"name", student.name}, {"url", link}});
        lines.append(student.label).append("\n  ").append(link).append("\n");
    }
    if (as_json)
        return report::print_json(
            {{"url", site.origin}, {"coach_url", coach}, {"students", students}});
    report::print(lines + "\n" + std::string(phrases::coach.in(language)) + "\n  " + coach + "\n");
}

std::vector<std::string> read_roster(const std::string& path) {
    constexpr std::size_t largest = 1 << 20;
    const std::string bytes = os::read_file(path, largest + 1);
    if (bytes.size() > largest) throw UsageError(phrases::large_roster, path);
    return classroom::names_in_roster(path, bytes);
}

/// Adds those whom the lesson does not have yet. A name that comes twice is two students.
void enrol(Lesson& lesson, const std::vector<std::string>& names) {
    const std::vector<Student> students = lesson.students();
    std::multiset<std::string> known;
    for (const Student& student : students) known.insert(student.name);
    std::vector<std::string> added;
    for (const std::string& name : names) {
        if (!known.extract(name)) added.push_back(name);
    }
    if (students.size() + added.size() > most_students)
        throw UsageError(phrases::many_students, most_students);
    lesson.add_students(added);
}

struct Arguments {
    explicit Arguments(const std::vector<std::string>& words) {
        for (const std::string& word : words) {
            const std::size_t equals = word.find('=');
            values[word.substr(0, equals)].push_back(word.substr(equals + 1));
        }
    }

    [[nodiscard]] bool has(const char* key) const { return values.contains(key); }
    [[nodiscard]] const std::string& operator[](const char* key) const { return values.at(key)[0]; }

    std::map<std::string, std::vector<std::string>> values;
};

[[noreturn]] void hold_lesson(Arguments arguments, Language language) {
    if (!arguments.has("folder")) throw UsageError(phrases::not_a_command);
    judge::Settings settings{.file_io = arguments.has("file_io"),
                             .jobs = static_cast<unsigned>(std::stoul(arguments["jobs"])),
                             .dialect = arguments["dialect"]};
    if (arguments.has("seconds")) settings.seconds = std::stod(arguments["seconds"]);
    if (arguments.has("memory_mib")) settings.memory_mib = std::stoull(arguments["memory_mib"]);
    const std::string address = arguments.has("address") ? arguments["address"] : "127.0.0.1";

    languages::end_precompiling_with_this_process();
    sandbox::hide(arguments["folder"]);
    std::vector<std::string> roster;
    if (arguments.has("roster")) {
        sandbox::hide(arguments["roster"]);
        roster = read_roster(arguments["roster"]);
    }
    const sandbox::Sandbox sandbox(
        std::filesystem::canonical("/proc/self/exe").replace_filename("trojka"),
        sandbox::Isolation::bubblewrap);
    report::StatusLine status(report::phrases::opening, language);
    const auto tasks =
        formats::open_tasks(arguments.values["task"], sandbox, formats::need_for(settings),
                            status.counter(report::phrases::timing));
    for (const judge::RunnableTask& task : tasks)
        judge::make_tests(task, status.counter(report::phrases::making_tests));
    status.end();
    report::print_assumptions(classroom::pointers_to(tasks), settings, language);
    std::map<std::string, Asset> assets = read_assets();
    sandbox.require_working();
    Texts texts = typeset_texts(tasks, settings, arguments.has("editorials"), language);

    Lesson lesson(arguments["folder"]);
    const HttpServer server(address, std::stoi(arguments["port"]));
    enrol(lesson, roster);
    if (lesson.students().empty())
        lesson.add_students({std::string(phrases::lone_student.in(language))});
    lesson.add_tasks(classroom::pointers_to(tasks));

    LessonJudge judge(
        lesson, tasks, settings,
        arguments.has("open_tests") ? submission::Tests::open : submission::Tests::hidden,
        language);
    const Site site{judge, std::move(assets), origin_of(address, server.port()), std::move(texts)};
    print_remarks(arguments.has("address"), judge, language);
    print_links(site, arguments.has("json"), language);
    server.run(std::bind_front(&Site::answer, &site), language);
}

}  // namespace

int serve(const std::vector<std::string>& words) {
    const Arguments arguments(words);
    const Language language = arguments.has("greek") ? Language::greek : Language::english;
    return report::exit_code_of(language,
                                [&]() -> report::Exit { hold_lesson(arguments, language); });
}

}  // namespace trojka::serve
