// Tries each guard on files and listeners made here. Where it is harmless, the same attempt is made
// without the sandbox, to show that it would succeed.
#include <fcntl.h>
#include <netinet/in.h>

#include "support/files.hpp"
#include "support/judging.hpp"
#include "support/text_tasks.hpp"

namespace trojka::testing {
namespace {

namespace fs = std::filesystem;
using sandbox::mebibyte;

constexpr sandbox::Limits ample{10, 20, 512 * mebibyte, mebibyte};

const sandbox::Sandbox& no_sandbox() {
    static const sandbox::Sandbox sandbox(TROJKA_COMMAND, sandbox::Isolation::none);
    return sandbox;
}

sandbox::Job script(const std::string& commands, const std::string& argument = "") {
    return {{"/bin/sh", "-c", commands, "sh", argument}, ample};
}

sandbox::Job c_job(const std::string& body) {
    const languages::Program program = compiled("probe.c", c_program(body));
    return {program.command, ample, program.files};
}

void expect_stopped_only_by_the_sandbox(const sandbox::Job& job) {
    EXPECT_GT(shared_sandbox().run(job).usage.exit_code, 0);
    EXPECT_TRUE(no_sandbox().run(job).usage.succeeded());
}

/// Any user may enter this folder, so that only the sandbox stands in the way.
class OpenFolder : public Scratch {
public:
    OpenFolder() { fs::permissions(path(), fs::perms::all); }
};

TEST(Guards, HideTheUsersFilesFromProgramsAndCompilers) {
    OpenFolder folder;
    const std::string secret = folder.write("answers.h", "int marks = 42;\n");
    fs::permissions(secret, fs::perms::all);
    expect_stopped_only_by_the_sandbox(script(R"(cat "$1")", secret));

    const std::string source = "#include \"" + secret + "\"\nint main(void) {}\n";
    const languages::Toolchain& toolchain = *languages::toolchain_for("x.c");
    EXPECT_THAT(shared_compiler().compile(toolchain, source).error.text(),
                HasSubstr("No such file"));
    EXPECT_TRUE(languages::Compiler(no_sandbox(), languages::Cache({}))
                    .compile(toolchain, source)
                    .error.empty());
}

TEST(Guards, AllowWritingOnlyInABoundedScratchFolder) {
    const OpenFolder folder;
    expect_stopped_only_by_the_sandbox(script(R"(echo x > "$1/planted")", folder.path()));
    EXPECT_EQ(
        shared_sandbox()
            .run(script("for d in / /usr /etc /dev /dev/shm .; do test -w $d && echo $d; done"))
            .output,
        ".\n");

    const sandbox::Run filled = shared_sandbox().run(
        script("for i in 1 2 3 4; do head -c 30M /dev/zero > $i && echo $i; done"));
    EXPECT_EQ(filled.output, "1\n2\n");
    EXPECT_EQ(shared_sandbox().run(script("ls -A")).output, "") << "each run starts afresh";
}

TEST(Guards, CutOffTheNetwork) {
    const os::Descriptor listener(socket(AF_INET, SOCK_STREAM | SOCK_CLOEXEC, 0));
    sockaddr_in address{AF_INET, 0, {htonl(INADDR_LOOPBACK)}, {}};
    socklen_t size = sizeof address;
    ASSERT_EQ(bind(listener.number(), reinterpret_cast<sockaddr*>(&address), size), 0);
    ASSERT_EQ(getsockname(listener.number(), reinterpret_cast<sockaddr*>(&address), &size), 0);
    ASSERT_EQ(listen(listener.number(), 4), 0);
    expect_stopped_only_by_the_sandbox(c_job(
        "struct sockaddr_in to = {AF_INET, " + std::to_string(address.sin_port) +
        ", {htonl(INADDR_LOOPBACK)}};"
        "return connect(socket(AF_INET, SOCK_STREAM, 0), (struct sockaddr*)&to, sizeof to) != 0;"));
}

TEST(Guards, HideOtherProcesses) {
    expect_stopped_only_by_the_sandbox(script(R"(test -d "/proc/$1")", std::to_string(getpid())));
}

TEST(Guards, PassOnNoEnvironmentOrDescriptor) {
    Scratch scratch;
    const os::Descriptor file(open(scratch.write("open", "").c_str(), O_RDONLY));
    const os::Descriptor inherited(fcntl(file.number(), F_DUPFD, 20));
    EXPECT_EQ(
        shared_sandbox()
            .run(c_job(
                "for (int n = 0; n < 256; ++n) if (fcntl(n, F_GETFD) >= 0) printf(\"%d \", n);"
                "for (char** e = environ; *e; ++e) printf(\"%.4s \", *e);"))
            .output,
        "0 1 2 PATH LANG HOME TMPD ");
}

TEST(Guards, KeepTheSupervisorOutOfReach) {
    for (const char* attempt :
         {"open(\"/proc/1/exe\", O_RDONLY)", "open(\"/proc/1/fd/1\", O_WRONLY)",
          "open(\"/proc/1/mem\", O_RDONLY)", "prlimit(1, RLIMIT_CORE, &(struct rlimit){0, 0}, 0)",
          "write(0, \"9\", 1)"}) {
        const std::string body =
            std::string("return getppid() == 1 && ") + attempt + " < 0 ? 0 : 1;";
        EXPECT_TRUE(shared_sandbox().run(c_job(body), "input").usage.succeeded()) << attempt;
    }
}

TEST(Guards, RefuseNewNamespacesAndMemoryThatIsChargedToNobody) {
    expect_stopped_only_by_the_sandbox(c_job("return memfd_create(\"x\", 0) < 0;"));
    expect_stopped_only_by_the_sandbox(
        c_job("int id = shmget(IPC_PRIVATE, 1, 0600); return id < 0 || shmctl(id, IPC_RMID, 0);"));
    EXPECT_EQ(shared_sandbox().run(c_job("return unshare(CLONE_NEWUSER) < 0;")).usage.exit_code, 1);
}

TEST(Guards, NeverRunAProgramAsRoot) {
    EXPECT_TRUE(shared_sandbox().run(c_job("return geteuid() == 0;")).usage.succeeded());
}

TEST(Guards, LimitProcesses) {
    const sandbox::Job job = c_job(
        "int made = 0; for (int i = 0; i < 100; ++i) { int child = fork();"
        "if (child == 0) { sleep(20); _exit(0); } made += child > 0; }"
        "printf(\"%d\", made); fflush(stdout); if (made == 100) sleep(20);");
    const int made = std::stoi(shared_sandbox().run(job).output);
    EXPECT_GT(made, 10);
    EXPECT_LT(made, 64);
    EXPECT_TRUE(no_sandbox().run(job).usage.over_processes);
}

TEST(Guards, LeaveNoProcessOrFolderBehind) {
    for (const sandbox::Sandbox* sandbox : {&shared_sandbox(), &no_sandbox()}) {
        for (const std::string ending : {"sleep 0.1", "sleep 20"}) {
            const std::string mark = unique_sleep();
            sandbox::Job job =
                script(R"(printf %s "$PWD"; touch file; (setsid sleep "$1" &); )" + ending, mark);
            job.limits.wall_seconds = 0.5;
            const sandbox::Run run = sandbox->run(job);
            EXPECT_FALSE(is_running(mark));
            EXPECT_THAT(run.output, HasSubstr("/trojka-"));
            EXPECT_FALSE(fs::exists(run.output));
        }
    }
}

TEST(Guards, LeaveARunNothingOfTheOneBefore) {
    const sandbox::Job job = script(R"(read place mode
        ls -A . /tmp | grep -c trace; cat /proc/*/comm | grep -c sleep
        touch "$place/trace"; chmod "$mode" /tmp; sleep 20 &)");
    sandbox::IdleSupervisors supervisors;
    for (const char* input : {". 777\n", "/tmp 777\n", ". 500\n", ". 777\n"})
        EXPECT_EQ(shared_sandbox().run(job, input, supervisors).output, "0\n0\n") << input;
}

TEST(Guards, LeaveARunNoMarkOnTheScratchFolderItself) {
    const sandbox::Job job = script(R"(read change
        stat -c %a /tmp; find /tmp -maxdepth 0 -amin +60; $change /tmp)");
    sandbox::IdleSupervisors supervisors;
    const std::string fresh = shared_sandbox().run(job, "chmod 751\n", supervisors).output;
    for (const char* input : {"touch -a -d 2001-01-01\n", "true\n"})
        EXPECT_EQ(shared_sandbox().run(job, input, supervisors).output, fresh) << input;
}

TEST(Guards, HideAFolderOrAFileAmongTheSystemsSoftware) {
    const sandbox::Job job =
        script("ls /usr/include/gtest | grep -q . || test -s /usr/include/seccomp.h");
    EXPECT_TRUE(shared_sandbox().run(job).usage.succeeded());
    for (const char* path :
         {"/usr/include/gtest", "/usr/include/gtest/internal", "/usr/include/seccomp.h"})
        sandbox::hide(path);
    expect_stopped_only_by_the_sandbox(job);
}

}  // namespace
}  // namespace trojka::testing
