// Makes up programs, and the copies that a student might make of them. The benchmark uses them too.
#pragma once

#include <array>
#include <string>
#include <vector>

#include "trojka/classroom/similar.hpp"
#include "trojka/portable/random.hpp"

namespace trojka::testing {

/// In these patterns each capital from A to D stands for a name, E for an expression, K for a
/// number, and ~ for a place where spacing is free.
struct Forms {
    std::string filename;
    std::string start;
    std::string function;
    std::string declaration;
    std::string body;
    std::array<std::string, 3> statements;
    std::string function_end;
    std::string end;
    std::string comment;
};

inline const std::vector<Forms>& forms_of_languages() {
    const std::array<std::string, 3> as_in_c{"A~=~E;", "if~(A~<~E)~B~+=~E;",
                                             "for (int A = K; A < E; A++)~{~B = E;~}"};
    static const std::vector<Forms> all{
        {"a.cpp", "#include <iostream>", "int D(int A,~int B)~{", "long long C~=~K;", "", as_in_c,
         "std::cout << A;~return C;~}", "int main() {}", "// A's { B"},
        {"a.c", "#include <stdio.h>", "int D(int A,~int B)~{", "long C~=~K;", "", as_in_c,
         R"(printf("%d\n",~A);~return C;~})", "int main() {}", "/* A \"\n B */"},
        {"a.java", "public class D {", "static int D(int A,~int B)~{", "int C~=~K;", "", as_in_c,
         "System.out.println(A);~return C;~}", "}", "/** A; */"},
        {"a.py",
         "import sys",
         "def D(A,~B):",
         "    C = K",
         "    '''A's\n    B'''",
         {"    A = (~E)", "    if A < (E):\n        B += (E)", "    for A in range(K,~E): B = (E)"},
         "    print(f'{A} and {B}')\n    return C",
         "",
         "# A's \" B"},
        {"a.pas",
         "program D;",
         "procedure D(A,~B: longint);~var",
         "C:~array[1..K] of longint;",
         "begin",
         {"A~:=~E;", "if A~<~E then~ B := E;", "for A := K to E do begin~ B := E;~end;"},
         "writeln('''\\',~A);~end;",
         "begin end.",
         "{ A's } (* B *)"}};
    return all;
}

struct Disguise {
    bool names = false;
    bool comments = false;
    bool spacing = false;
    bool order = false;
};

class ProgramWriter {
public:
    explicit ProgramWriter(const Forms& forms, Disguise disguise = {})
        : forms_(forms), disguise_(disguise) {}

    /// Each seed gives one function, of about ten statements.
    classroom::HandedIn program(const std::vector<std::uint64_t>& seeds) {
        std::vector<std::string> functions;
        functions.reserve(seeds.size());
        for (const std::uint64_t seed : seeds) {
            random_ = portable::Random(seed);
            std::vector<std::string> declarations{line(forms_.declaration),
                                                  line(forms_.declaration)};
            std::vector<std::string> statements(6);
            for (std::string& statement : statements)
                statement = line(random_.pick(forms_.statements));
            std::string& text = functions.emplace_back(line(forms_.function));
            text += joined(declarations);
            text += line(forms_.body);
            text += joined(statements);
            text += line(forms_.function_end);
        }
        const std::string start = line(forms_.start);
        const std::string end = line(forms_.end);
        return {"", forms_.filename, start + joined(functions) + end};
    }

private:
    std::string joined(std::vector<std::string> parts) {
        if (disguise_.order) copier_.shuffle(parts);
        return std::accumulate(parts.begin(), parts.end(), std::string());
    }

    std::string line(const std::string& pattern) {
        std::string text = filled(pattern, random_) + (disguise_.spacing ? " \r\n\r\n" : "\n");
        return disguise_.comments ? text + filled(forms_.comment, copier_) + "\n" : text;
    }

    std::string filled(const std::string& pattern, portable::Random& random) {
        constexpr std::array names{"n", "total", "x", "solve"};
        constexpr std::array other_names{"Count", "n", "αριθμός", "work_1"};
        constexpr std::array expressions{"A",         "B",           "K",    "abs(B~-~K)",
                                         "A~*~K~+~E", "(B~-~E)~*~A", "K~-~E"};
        std::string text;
        for (const char letter : pattern) {
            if (letter >= 'A' && letter <= 'D') {
                text += (disguise_.names ? other_names : names)
                            .at(static_cast<std::size_t>(letter - 'A'));
            } else if (letter == 'E') {
                text += filled(random.pick(expressions), random);
            } else if (letter == 'K') {
                text += std::to_string(random.between(1, 50));
            } else if (letter == '~') {
                text += disguise_.spacing ? "\n\t" : " ";
            } else {
                text += letter;
            }
        }
        return text;
    }

    const Forms& forms_;
    Disguise disguise_;
    portable::Random random_{0};
    portable::Random copier_{1};
};

/// Makes a program that shares no function with that of another author.
inline classroom::HandedIn made_up_program(const Forms& forms, std::uint64_t author,
                                           Disguise disguise = {}, std::size_t functions = 3) {
    std::vector<std::uint64_t> seeds(functions);
    std::iota(seeds.begin(), seeds.end(), author << 32);
    return ProgramWriter(forms, disguise).program(seeds);
}

constexpr Disguise every_disguise{true, true, true, true};

}  // namespace trojka::testing
