#include "trojka/classroom/similar.hpp"

#include <set>

#include "support/judging.hpp"
#include "support/text_tasks.hpp"
#include "trojka/classroom/tests/made_up_programs.hpp"

namespace trojka::testing {
namespace {

using classroom::HandedIn;
using classroom::similar_pairs;
using ::testing::ElementsAre;
using ::testing::IsEmpty;
using Places = std::set<std::pair<std::size_t, std::size_t>>;

Places listed_in(const std::vector<HandedIn>& sources) {
    Places places;
    for (const classroom::SimilarPair& pair : similar_pairs(sources))
        places.emplace(pair.first, pair.second);
    return places;
}

std::vector<HandedIn> honest_class(const Forms& forms, std::size_t size) {
    std::vector<HandedIn> sources(size);
    for (std::size_t author = 0; author < size; ++author)
        sources[author] = made_up_program(forms, author);
    return sources;
}

class SimilarInEachLanguage : public ::testing::TestWithParam<Forms> {};

INSTANTIATE_TEST_SUITE_P(, SimilarInEachLanguage, ::testing::ValuesIn(forms_of_languages()),
                         [](const auto& test) { return test.param.filename.substr(2); });

TEST_P(SimilarInEachLanguage, SeesThroughEachDisguise) {
    std::vector<HandedIn> sources = honest_class(GetParam(), 10);
    EXPECT_THAT(listed_in(sources), IsEmpty());
    for (const Disguise disguise :
         {Disguise{.names = true}, Disguise{.comments = true}, Disguise{.spacing = true},
          Disguise{.order = true}, every_disguise}) {
        sources[7] = made_up_program(GetParam(), 2, disguise);
        ASSERT_NE(sources[7].source, sources[2].source);
        EXPECT_EQ(listed_in(sources), (Places{{2, 7}})) << sources[7].source;
        EXPECT_EQ(similar_pairs(sources).at(0).percent, 100U) << sources[7].source;
    }
}

TEST_P(SimilarInEachLanguage, ListsOneCopyInATinyClassAndEveryPairOfARing) {
    for (const auto& [size, ring] : Places{{2, 2}, {3, 2}, {4, 2}, {25, 3}, {25, 5}}) {
        std::vector<HandedIn> sources = honest_class(GetParam(), size);
        Places expected;
        for (std::size_t copier = 1; copier < ring; ++copier) {
            sources[copier] = made_up_program(GetParam(), 0, every_disguise);
            for (std::size_t other = 0; other < copier; ++other) expected.emplace(other, copier);
        }
        EXPECT_EQ(listed_in(sources), expected) << size;
    }
}

TEST_P(SimilarInEachLanguage, LooksPastATemplateAndTheObviousSolution) {
    for (const std::size_t size : {3U, 25U}) {
        std::vector<HandedIn> sources(size);
        for (std::size_t author = 0; author < size; ++author)
            sources[author] =
                ProgramWriter(GetParam())
                    .program({101, 102, 103, 104, 105, 106, 107, 108, author, author + 50});
        EXPECT_THAT(listed_in(sources), IsEmpty());
        sources[2] = sources[1];
        EXPECT_EQ(listed_in(sources), (Places{{1, 2}}));
    }
    std::vector<HandedIn> sources = honest_class(GetParam(), 25);
    std::fill_n(sources.begin(), 8, sources[0]);
    EXPECT_THAT(listed_in(sources), IsEmpty());
}

TEST(Similar, ListsACopyWhoseEveryStatementIsCommon) {
    // Each student has 6 of the same 12 functions, so about half of the class holds each.
    portable::Random random(3);
    std::vector<HandedIn> sources(25);
    for (HandedIn& source : sources) {
        const std::vector<std::uint32_t> order = random.permutation(12);
        source = ProgramWriter(forms_of_languages()[0]).program({order.begin(), order.begin() + 6});
    }
    sources[9] = sources[4];
    EXPECT_THAT(listed_in(sources), ::testing::Contains(Places::value_type(4, 9)));
}

TEST(Similar, SaysNothingOfShortPrograms) {
    const std::vector<HandedIn> short_ones{
        {"", "a.cpp",
         "#include <bits/stdc++.h>\nusing namespace std;\nint main() { int n; long long x, s = 0; "
         "cin >> n; while (n--) { cin >> x; s += x; } cout << s << endl; return 0; }"},
        {"", "a.c",
         "#include <stdio.h>\nint main(void) { int a, b; scanf(\"%d %d\", &a, &b); "
         "printf(\"%d\\n\", a + b); }"},
        {"", "a.java",
         "import java.util.*; class A { public static void main(String[] a) { Scanner s = new "
         "Scanner(System.in); System.out.println(s.nextInt() + s.nextInt()); } }"},
        {"", "a.py", "n = int(input())\na = list(map(int, input().split()))\nprint(sum(a))\n"},
        {"", "a.pas", "program s; var a, b: longint; begin readln(a, b); writeln(a + b); end."}};
    for (const HandedIn& source : short_ones) {
        std::vector<HandedIn> sources = honest_class(forms_of_languages()[0], 25);
        sources[0] = sources[1] = source;
        EXPECT_THAT(listed_in(sources), IsEmpty()) << source.filename;
        EXPECT_THAT(listed_in({source, source}), IsEmpty()) << source.filename;
    }
}

TEST(Similar, TellsRealSolutionsOfOneTaskApart) {
    for (const std::string task : {"hop", "tenis", "vrtic"}) {
        std::vector<HandedIn> sources;
        for (const auto& entry :
             std::filesystem::directory_iterator(TROJKA_SOURCE_DIR "/tests/cases/mutated/" + task))
            sources.push_back({"", entry.path(), read_file(entry.path())});
        sources.push_back({"", "right.cpp", read_file(submission_path(task, "right.cpp"))});
        EXPECT_THAT(listed_in(sources), IsEmpty()) << task;
        sources.push_back(sources.back());
        EXPECT_EQ(listed_in(sources), (Places{{sources.size() - 2, sources.size() - 1}})) << task;
    }
}

TEST(Similar, MarksTheSharedLinesAndPutsTheMostAlikeFirst) {
    std::vector<HandedIn> sources = honest_class(forms_of_languages()[0], 6);
    sources[1].source = sources[0].source + "int extra = 1;\n";
    sources[2].source = "int size = 0, cost = list.size();\n" + sources[2].source;
    sources[3].source = "// mine\nint price;\nprice = items\n.size();\nint most = 0;\n" +
                        made_up_program(forms_of_languages()[0], 2).source;
    const auto pairs = similar_pairs(sources);
    ASSERT_EQ(pairs.size(), 2U);
    EXPECT_EQ(pairs[0].first, 2U);
    EXPECT_EQ(pairs[0].percent, 100U);
    EXPECT_THAT(std::vector(pairs[0].second_lines.begin(), pairs[0].second_lines.begin() + 7),
                ElementsAre(false, false, true, true, true, false, true));
    EXPECT_LT(pairs[1].percent, 100U);
    EXPECT_EQ(pairs[1].first_lines, pairs[1].second_lines);
}

TEST(Similar, IgnoresStdAndTheNamesOfMembers) {
    std::vector<HandedIn> sources(2, made_up_program(forms_of_languages()[0], 0));
    sources[0].source += "std::sort(a, b); java.util.Scanner in = new Scanner(System.in);";
    sources[1].source += "sort(a, b); Scanner keys = new Scanner(System.in);";
    EXPECT_EQ(similar_pairs(sources).at(0).percent, 100U);
}

TEST(Similar, StaysBoundedInALargeClass) {
    std::vector<HandedIn> sources(1000, made_up_program(forms_of_languages()[0], 0, {}, 1));
    EXPECT_THAT(listed_in(sources), IsEmpty());
    std::fill_n(sources.begin(), 30, made_up_program(forms_of_languages()[0], 1));
    std::set<std::size_t> named;
    const Places places = listed_in(sources);
    for (const auto& [first, second] : places) named.insert({first, second});
    EXPECT_EQ(named.size(), 30U);
    EXPECT_LE(places.size(), 4 * 30U);
}

TEST_P(SimilarInEachLanguage, TakesAnyBytes) {
    portable::Random random(7);
    std::vector<HandedIn> sources{{"", "a.exe", "MZ"}, {"", GetParam().filename, ""}};
    for (const std::string_view alphabet : {"(", "'\\", "/*{#\"", "a1 \n\r;,([]).\xff"}) {
        sources.push_back({"", GetParam().filename, ""});
        std::string& bytes = sources.back().source;
        bytes.resize(alphabet == "(" ? 1U << 20 : 1U << 12);
        for (char& byte : bytes) byte = random.pick(alphabet);
    }
    sources.push_back(made_up_program(GetParam(), 0));
    sources.push_back(sources.back());
    sources.back().source.insert(0, "\xef\xbb\xbf").append("\xff\0\"", 3);
    EXPECT_EQ(listed_in(sources), (Places{{6, 7}}));
}

}  // namespace
}  // namespace trojka::testing
