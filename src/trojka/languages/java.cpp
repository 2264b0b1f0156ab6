#include "trojka/languages/java.hpp"

#include <algorithm>
#include <array>
#include <filesystem>
#include <string_view>
#include <utility>

#include "trojka/languages/compiler.hpp"
#include "trojka/languages/phrases.hpp"
#include "trojka/text/utf8.hpp"

namespace trojka::languages {
namespace {

/// Reads a class file as far as its methods, by chapter 4 of the Java Virtual Machine
/// Specification. A damaged file throws std::out_of_range.
class ClassFile {
public:
    explicit ClassFile(std::string_view bytes) : rest_(bytes) {}

    bool has_main() {
        constexpr unsigned java_25 = 69;
        constexpr unsigned public_static = 0x9;
        constexpr unsigned is_private = 0x2;
        take(6);
        const bool takes_any_main = number(2) >= java_25;
        read_constants();
        take(6);
        take(2 * number(2));
        for (std::size_t fields = number(2); fields > 0; --fields) next_member();
        for (std::size_t methods = number(2); methods > 0; --methods) {
            const auto [access, name, type] = next_member();
            const bool takes_arguments = type == "([Ljava/lang/String;)V";
            const bool starts =
                takes_any_main ? (takes_arguments || type == "()V") && (access & is_private) == 0
                               : takes_arguments && (access & public_static) == public_static;
            if (name == "main" && starts) return true;
        }
        return false;
    }

private:
    struct Member {
        std::size_t access;
        std::string_view name;
        std::string_view type;
    };

    std::string_view take(std::size_t count) {
        return std::exchange(rest_, rest_.substr(count)).substr(0, count);
    }

    std::size_t number(std::size_t bytes) {
        std::size_t value = 0;
        for (const char byte : take(bytes)) value = value << 8U | static_cast<unsigned char>(byte);
        return value;
    }

    void read_constants() {
        constexpr std::array<std::size_t, 21> size_by_tag{0, 0, 0, 4, 4, 8, 8, 2, 2, 4, 4,
                                                          4, 4, 0, 0, 3, 2, 4, 4, 2, 2};
        constants_.resize(number(2));
        for (std::size_t index = 1; index < constants_.size(); ++index) {
            const std::size_t tag = number(1);
            constants_[index] = take(tag == 1 ? number(2) : size_by_tag.at(tag));
            if (size_by_tag.at(tag) == 8) ++index;  // a long or a double takes two places
        }
    }

    Member next_member() {
        const Member member{number(2), constants_.at(number(2)), constants_.at(number(2))};
        for (std::size_t attributes = number(2); attributes > 0; --attributes) {
            take(2);
            take(number(4));
        }
        return member;
    }

    std::string_view rest_;
    std::vector<std::string_view> constants_;
};

/// Gives the full name of the class that a grader starts at.
std::string entry_class(const Grader& grader) {
    static const text::Regex package(R"((?m)^\s*package\s+([\w.]+))");
    const auto found = package.search(grader.files.at(grader.entry));
    return (found ? found->groups[0] + "." : "") +
           std::filesystem::path(grader.entry).stem().string();
}

void choose_main_class(Program& program) {
    std::vector<std::string> mains = main_classes(
        program.files, {std::filesystem::path(program.source_name).stem(), program.path.stem()});
    if (const auto& grader = program.extras.grader; grader && !grader->entry.empty()) {
        program.is_grader_broken = std::ranges::count(mains, entry_class(*grader)) == 0;
        mains = {entry_class(*grader)};
        if (program.is_grader_broken) {
            program.error = Message(phrases::no_main);
            program.grader_messages = "no main in " + mains[0];
        }
    }
    if (mains.empty()) {
        program = {program.toolchain, Message(phrases::no_main)};
        return;
    }
    // Java has no macros, and judges set a property in their place.
    if (program.extras.macro.empty() || program.extras.macro == "ONLINE_JUDGE")
        program.command.emplace_back("-DONLINE_JUDGE=true");
    program.command.push_back(mains[0]);
    if (mains.size() > 1)
        program.description = Message(phrases::one_of_several_mains, program.toolchain->name,
                                      text::printable(mains[0]));
}

std::vector<std::string> heap_and_stack_flags(std::uint64_t mib) {
    constexpr std::uint64_t runtime_mib = 48;
    constexpr std::uint64_t least_heap_mib = 16;
    constexpr std::uint64_t largest_stack_mib = 1024;
    // A heap as large as the limit would let garbage alone take the program over the limit.
    const std::uint64_t heap_mib = std::max(mib, runtime_mib + least_heap_mib) - runtime_mib;
    return {"-Xmx" + std::to_string(heap_mib) + "m",
            "-Xss" + std::to_string(std::min(mib, largest_stack_mib)) + "m"};
}

}  // namespace

// ActiveProcessorCount=1 makes Java use a simple collector and few threads on any machine.
const Toolchain& java_toolchain() {
    static const Toolchain toolchain{
        .name = "Java",
        .extensions = {".java"},
        .package = "default-jdk-headless",
        .editor_mode = "text/x-java",
        .source_name = "Main.java",
        .compile = {"javac", "-J-XX:ActiveProcessorCount=1", "-J-XX:TieredStopAtLevel=1",
                    "-J-Xmx512m", "-encoding", "UTF-8", "-nowarn", "-d", ".", "{source}"},
        .modules = Modules::listed,
        .trivial_source = "class Main { public static void main(String[] arguments) {} }\n",
        .products = ".class",
        .run = {"java", "-XX:ActiveProcessorCount=1", "-XX:-UsePerfData", "-Xms8m", "-cp", "."},
        .etc_prefix = "java",
        .is_slow = true,
        .main_sign = {R"(\bmain\b)"},
        .out_of_memory = "java.lang.OutOfMemoryError",
        .crash_trace =
            {R"((?s)Exception in thread "|\n\.\.\.\n.*\n\tat |\AError: (Main method|Could not))"},
        .reencoded = text::valid_utf8,
        .demanded_stem = demanded_class,
        .finish = choose_main_class,
        .memory_flags = heap_and_stack_flags};
    return toolchain;
}

std::optional<std::string> demanded_class(const std::string& messages) {
    constexpr std::string_view lead = "is public, should be declared in a file named ";
    const std::size_t at = messages.find(lead);
    if (at == std::string::npos) return std::nullopt;
    const std::size_t start = at + lead.size();
    const std::string name = messages.substr(start, messages.find(".java", start) - start);
    // The messages quote the source, so the name may be any text. It must stay a plain file name.
    constexpr std::size_t longest = 200;
    if (name.empty() || name.size() > longest ||
        name.find_first_of(std::string_view("/-@\0", 4)) != std::string::npos)
        return std::nullopt;
    return name;
}

std::vector<std::string> main_classes(const sandbox::Files& classes,
                                      const std::vector<std::string>& preferred) {
    std::vector<std::string> found;
    for (const auto& [file, bytes] : classes) {
        if (!ClassFile(bytes).has_main()) continue;
        found.push_back(std::filesystem::path(file).replace_extension());
        std::ranges::replace(found.back(), '/', '.');
    }
    std::ranges::stable_sort(found, {}, [&](const std::string& name) {
        return std::pair(std::ranges::find(preferred, name.substr(name.rfind('.') + 1)),
                         name.find('$') != std::string::npos);
    });
    return found;
}

}  // namespace trojka::languages
