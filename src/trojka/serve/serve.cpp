#include "trojka/serve/serve.hpp"

#include <ifaddrs.h>
#include <net/if.h>
#include <netdb.h>
#include <netinet/in.h>

#include "trojka/classroom/roster.hpp"
#include "trojka/formats/open_task.hpp"
#include "trojka/judge/check_tests.hpp"
#include "trojka/languages/precompiled.hpp"
#include "trojka/os/input_file.hpp"
#include "trojka/report/phrases.hpp"
#include "trojka/report/status_line.hpp"
#include "trojka/serve/additions.hpp"
#include "trojka/serve/phrases.hpp"
#include "trojka/serve/site.hpp"
#include "trojka/text/regex.hpp"
#include "trojka/text/utf8.hpp"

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

void print_links(const Site& site, bool as_json, Language language) {
    Lesson& lesson = site.lesson;
    const std::string coach = site.url + "/c/" + lesson.coach_secret();
    Json students = Json::array();
    // A link has a line to itself, so that no terminal breaks it.
    std::string lines;
    for (const Student& student : lesson.students()) {
        if (student.is_removed) continue;
        const std::string link = site.link_for(student.secret);
        students.push_back({{"name", student.name}, {"url", link}});
        lines.append(student.label).append("\n  ").append(link).append("\n");
    }
    if (as_json)
        return report::print_json(
            {{"url", site.url}, {"coach_url", coach}, {"students", students}});
    report::print(lines + "\n" + std::string(phrases::coach.in(language)) + "\n  " + coach + "\n");
}

std::vector<std::string> read_roster(const std::string& path) {
    constexpr std::size_t largest = 1 << 20;
    const std::string bytes = os::read_file(path, largest + 1);
    if (bytes.size() > largest) throw UsageError(phrases::large_roster, path);
    return classroom::names_in_roster(path, bytes);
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

TaskOptions task_options(const Arguments& arguments) {
    TaskOptions options{{.file_io = arguments.has("file_io"), .dialect = arguments["dialect"]},
                        arguments.has("open_tests"),
                        arguments.has("editorials")};
    if (arguments.has("seconds")) options.settings.seconds = std::stod(arguments["seconds"]);
    if (arguments.has("memory_mib"))
        options.settings.memory_mib = std::stoull(arguments["memory_mib"]);
    if (arguments.has("opens")) {
        options.opens = time_in(arguments["opens"]).value_or("");
        if (options.opens.empty()) throw UsageError(phrases::needs_time, "--opens");
    }
    return options;
}

/// Splits the value of --url into the server's address and the path, which has no / at its end.
std::pair<std::string, std::string> parts_of_url(const std::string& url) {
    static const text::Regex pattern(R"(\A(https?://[-\w.:\[\]]+)((?:/[-\w~][-\w.~]*)*)/?\z)");
    const std::optional<text::Match> found = pattern.search(url);
    if (!found) throw UsageError(phrases::bad_url, text::printable(url));
    return {found->groups[0], found->groups[1]};
}

/// No time limit is measured here, since the lesson may have one already.
std::deque<judge::RunnableTask> open_given(const std::vector<std::string>& paths,
                                           const sandbox::Sandbox& sandbox, Language language) {
    report::StatusLine status(report::phrases::opening, language);
    auto tasks = formats::open_tasks(paths, sandbox, formats::Need::tests, {});
    for (const judge::RunnableTask& task : tasks)
        judge::make_tests(task, status.counter(report::phrases::making_tests));
    return tasks;
}

/// A lesson that is given no task serves the built-in ones, unless it has others. One of version 1
/// knows only the names of its tasks.
bool wants_the_built_in_tasks(Lesson& lesson) {
    const std::vector<StoredTask> tasks = lesson.tasks();
    const auto is_built_in = [](const StoredTask& task) {
        return formats::built_in_named(task.name()) != nullptr;
    };
    return tasks.empty() || (tasks.back().path.empty() && std::ranges::any_of(tasks, is_built_in));
}

[[noreturn]] void hold_lesson(Arguments arguments, Language language) {
    if (!arguments.has("folder")) throw UsageError(phrases::not_a_command);
    const TaskOptions options = task_options(arguments);
    const std::string address = arguments.has("address") ? arguments["address"] : "127.0.0.1";
    auto [origin, root] = arguments.has("url") ? parts_of_url(arguments["url"])
                                               : std::pair<std::string, std::string>();
    const auto tell = [&](const std::vector<Message>& lines) {
        for (const Message& line : lines) report::print_diagnostic(line, language);
    };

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
    auto given = arguments.has("task") ? open_given(arguments.values["task"], sandbox, language)
                                       : std::deque<judge::RunnableTask>();
    std::map<std::string, Asset> assets = read_assets();
    sandbox.require_working();

    Lesson lesson(arguments["folder"]);
    const HttpServer server(address, std::stoi(arguments["port"]));
    if (given.empty() && wants_the_built_in_tasks(lesson))
        given = open_given({}, sandbox, language);
    lesson.write([&] {
        tell(add_tasks(lesson, given, options));
        tell(enrol(lesson, roster));
    });
    if (lesson.students().empty())
        lesson.add_student(std::string(phrases::lone_student.in(language)));
    Shelf shelf(lesson, arguments["folder"], sandbox, language);
    for (; !given.empty(); given.pop_front()) {
        const std::string& name = given.front().facts.name;
        const std::shared_ptr<const Served> served = shelf.state_of(name).served;
        for (const Message& remark : served ? remarks_on(*served) : std::vector<Message>())
            tell({Message(report::phrases::named, name, remark)});
    }

    FairQueue queue(static_cast<unsigned>(std::stoul(arguments["jobs"])));
    LessonJudge judge(lesson, shelf, queue, language);
    Runs runs(shelf, queue);
    Copies copies(lesson);
    const std::string own_origin = origin_of(address, server.port());
    if (!origin.empty()) tell({Message(phrases::behind_a_proxy, own_origin)});
    if (!origin.starts_with("https:"))
        tell({Message(arguments.has("address") || !origin.empty() ? phrases::plain_http
                                                                  : phrases::only_here)});
    if (origin.empty()) origin = own_origin;
    const Site site{lesson, shelf, judge, runs, copies, std::move(assets), origin + root, root};
    server.run(
        std::bind_front(&Site::answer, &site), language,
        [&] { print_links(site, arguments.has("json"), language); }, [&] { lesson.close(); });
}

}  // namespace

int serve(const std::vector<std::string>& words) {
    const Arguments arguments(words);
    const Language language = arguments.has("greek") ? Language::greek : Language::english;
    return report::exit_code_of(language,
                                [&]() -> report::Exit { hold_lesson(arguments, language); });
}

}  // namespace trojka::serve
