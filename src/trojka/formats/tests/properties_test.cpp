#include <sstream>

#include "trojka/formats/bare/test_names.hpp"
#include "trojka/formats/tests/made_up.hpp"
#include "trojka/text/words.hpp"

namespace trojka::testing {
namespace {

TEST(Pairs, AreFoundInOrderInEveryKnownLayoutAndAnyListing) {
    portable::Random random(1);
    for (const auto& [input, answer] : std::vector<std::pair<std::string, std::string>>{
             {"task.in#", "task.out#"},
             {"task/task.in.#", "task/task.out.#"},
             {"task.in#", "task.ou#"},
             {"#.in", "#.out"},
             {"I.#", "O.#"},
             {"#", "#.a"},
             {"input/input#.txt", "output/output#.txt"},
             {"#/task.in", "#/sample.out"},
             {"in/#.txt", "out/#.txt"},
             {"TEST#.IN", "TEST#.OUT"},
             {"my_input/#.in", "my_input/#.ans"},
             {"πράξη#.in", "πράξη#.out"}}) {
        const std::size_t count = random.between(2, 30);
        std::vector<std::string> paths{"solution.cpp", "input_format.pdf", "README"};
        for (const auto& [path, text] : sums(input, answer, 1, static_cast<int>(count)))
            paths.push_back(path);
        random.shuffle(paths);
        const std::vector<formats::Pair> pairs = formats::find_pairs(paths);
        ASSERT_EQ(pairs.size(), count) << input;
        EXPECT_THAT(formats::several_tasks(pairs), IsEmpty()) << input;
        for (std::size_t index = 0; index < count; ++index) {
            EXPECT_EQ(pairs[index].input, replace_all(input, '#', std::to_string(index + 1)));
            EXPECT_EQ(pairs[index].answer, replace_all(answer, '#', std::to_string(index + 1)));
        }
        EXPECT_THAT(formats::find_groups(pairs), IsEmpty()) << input;
        std::erase(paths, pairs[random.below(count)].answer);
        if (input != "#") {
            EXPECT_THROW(formats::find_pairs(paths), UsageError) << input;
        }
    }
}

TEST(Comparison, AgreesWithSplittingTheTextsIntoLinesAndWords) {
    using Gaps = task::Words::Gaps;
    const auto form_of = [](const std::string& text, Gaps gaps) {
        std::vector<std::vector<std::string>> lines;
        std::istringstream stream(gaps == Gaps::ignored ? replace_all(text, '\n', " ") : text);
        for (std::string line; std::getline(stream, line);) lines.push_back(text::words_of(line));
        while (!lines.empty() && lines.back().empty()) lines.pop_back();
        if (gaps == Gaps::line_breaks) std::erase(lines, std::vector<std::string>());
        return lines;
    };
    portable::Random random(2);
    const auto any_text = [&] {
        std::string text;
        for (std::size_t length = random.below(7); text.size() < length;)
            text += random.pick(std::string_view("aab \n"));
        return text;
    };
    for (int round = 0; round < 20'000; ++round) {
        const std::string output = any_text();
        const std::string answer = any_text();
        for (const Gaps gaps : {Gaps::ignored, Gaps::line_breaks, Gaps::lines})
            ASSERT_EQ(
                judge::compare(task::Words{gaps}, output, answer).outcome == Outcome::accepted,
                form_of(output, gaps) == form_of(answer, gaps))
                << output << '|' << answer;
    }
}

/// Each reader gets random subtasks of one test each, and must score any set of failures as their
/// sum says.
TEST(Readers, ScoreRandomSubtasksAsTheirPointsSay) {
    portable::Random random(3);
    for (int round = 0; round < 20; ++round) {
        const int count = static_cast<int>(random.between(1, 6));
        Files bare = sums("#.in", "#.out", 1, count) + Files{{"trojka.yaml", "subtasks:\n"}};
        Files dmoj = sums("#.in", "#.out", 1, count) + Files{{"init.yml", "test_cases:\n"}};
        Files cms =
            sums("input/input#.txt", "output/output#.txt", 0, count - 1) + Files{{"task.yaml", ""}};
        Files kattis =
            sums("data/secret/#/1.in", "data/secret/#/1.ans", 1, count) +
            Files{{"problem.yaml", "type: scoring"},
                  {"data/testdata.yaml", "on_reject: continue\ngrader_flags: always_accept"}};
        task::Marks marks(1);
        double expected = 0;
        for (int number = 1; number <= count; ++number) {
            const std::string name = std::to_string(number);
            const std::string points = std::to_string(random.between(1, 50));
            bare["trojka.yaml"] +=
                "- {points: " + points + replace_all(", tests: #.in}\n", '#', name);
            dmoj["init.yml"] += "- {points: " + points +
                                replace_all(", batched: [{in: #.in, out: #.out}]}\n", '#', name);
            cms["gen/GEN"] += "#ST: " + points + "\n1\n";
            kattis["data/secret/" + name + "/testdata.yaml"] = "accept_score: " + points;
            const bool passes = random.below(2) == 0;
            marks.push_back({passes ? task::Mark{task::TestOutcome::accepted, {1, 1}}
                                    : task::Mark{task::TestOutcome::wrong}});
            expected += passes ? std::stod(points) : 0;
        }
        for (const Files& files : {bare, dmoj, cms, kattis}) {
            const MadeUpTask made(files);
            const judge::RunnableTask task = made.open();
            EXPECT_EQ(task.points(marks).total, expected) << task.facts.format;
        }
    }
}

}  // namespace
}  // namespace trojka::testing
