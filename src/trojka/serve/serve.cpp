#include "trojka/serve/serve.hpp"

#include <ifaddrs.h>
#include <net/if.h>
#include <netdb.h>
#include <netinet/in.h>

#include "trojka/cli/printing.hpp"
#include "trojka/languages/precompiled.hpp"
#include "trojka/serve/phrases.hpp"
#include "trojka/serve/roster.hpp"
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

void print_remarks(const cli::ServeCall& call, Jury& jury, Language language) {
    std::set<std::string> unserved;
    for (const Submission& one : jury.lesson.best_submissions()) {
        if (jury.task_named(one.task) == nullptr && unserved.insert(one.task).second)
            cli::print_diagnostic(Message(phrases::not_served, one.task).text(language));
    }
    cli::print_diagnostic((call.address ? phrases::plain_http : phrases::only_here).in(language));
}

void print_links(const Site& site, bool as_json, Language language) {
    Lesson& lesson = site.jury.lesson;
    const std::string coach = site.origin + "/c/" + lesson.coach_secret();
    Json students = Json::array();
    // A link has a line to itself, so that no terminal breaks it.
    std::string lines;
    for (const Member& student : lesson.members()) {
        const std::string link = site.origin + "/s/" + student.secret;
        students.push_back({{"name", student.name}, {"url", link}});
        lines.append(student.label).append("\n  ").append(link).append("\n");
    }
    if (as_json)
        return cli::print_json(
            {{"url", site.origin}, {"coach_url", coach}, {"students", students}});
    cli::print(lines + "\n" + std::string(phrases::coach.in(language)) + "\n  " + coach + "\n");
}

}  // namespace

cli::Exit serve(cli::ServeCall& call, Language language) {
    call.arguments.command =
        std::filesystem::canonical("/proc/self/exe").replace_filename("trojka");
    languages::end_precompiling_with_this_process();
    const std::string address = call.address.value_or("127.0.0.1");
    if (address.empty()) throw UsageError("--listen needs an address");
    sandbox::hide(call.folder);
    if (call.roster) sandbox::hide(*call.roster);
    const std::vector<std::string> roster =
        call.roster ? read_roster(*call.roster) : std::vector<std::string>();
    const classroom::Tasks tasks = call.tasks.open(call.arguments, language);
    std::map<std::string, Asset> assets = read_assets();
    cli::Judging judging(call.arguments, language);
    judging.sandbox.require_working();
    judging.status.end();

    Lesson lesson(call.folder);
    HttpServer server(address, call.port);
    enrol(lesson, roster);
    for (const task::Task* const task : tasks) {
        const std::string& stem = task->facts.stem_of_tests;
        if (stem.empty() || stem == task->facts.name) continue;
        const auto answers_to_it = [&](const task::Task* other) {
            return other->facts.name == stem || other->facts.stem_of_tests == stem;
        };
        if (std::ranges::count_if(tasks, answers_to_it) == 1)
            lesson.rename_task(stem, task->facts.name);
    }
    if (lesson.members().empty())
        lesson.add_members({std::string(phrases::lone_student.in(language))});

    judge::Settings each = judging.settings;
    each.jobs = 1;
    const classroom::Examiner examiner{.sandbox = judging.sandbox,
                                       .compiler = judging.compiler,
                                       .settings = each,
                                       .prefers_samples = true};
    Jury jury(lesson, tasks, examiner, judging.settings.jobs, call.opens_tests);
    const Site site{jury, std::move(assets), origin_of(address, server.port()),
                    call.shows_editorials};
    print_remarks(call, jury, language);
    print_links(site, call.arguments.json, language);
    server.run(std::bind_front(&Site::answer, &site), language);
}

}  // namespace trojka::serve
