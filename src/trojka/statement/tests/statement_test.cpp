#include "trojka/statement/statement.hpp"

#include "trojka/cli/tests/workspace.hpp"
#include "trojka/formats/tests/made_up.hpp"
#include "trojka/statement/pictures.hpp"
#include "trojka/statement/writers.hpp"

namespace trojka::testing {
namespace {

using statement::Medium;
using ::testing::EndsWith;
using ::testing::SizeIs;

constexpr const char* made_up_png = "\x89PNG made up";
constexpr const char* made_up_pdf = R"(%PDF-1.1
1 0 obj <</Type /Catalog /Pages 2 0 R>> endobj
2 0 obj <</Type /Pages /Kids [3 0 R] /Count 1>> endobj
3 0 obj <</Type /Page /Parent 2 0 R /MediaBox [0 0 400 30] /Contents 4 0 R
/Resources <</Font <</F <</Type /Font /Subtype /Type1 /BaseFont /Helvetica>> >> >> >> endobj
4 0 obj <</Length 41>> stream
BT /F 12 Tf 10 10 Td (Add them up.) Tj ET
endstream endobj
trailer <</Root 1 0 R>>
)";

/// Gives bare tests with one sample, and these files.
Files task_with(const Files& files) {
    return sums("#.in", "#.out", 1, 1) + sums("sample#.in", "sample#.out", 77777, 77777) + files;
}

statement::Statement typeset(const Files& files,
                             statement::Options options = {Medium::judge, false},
                             Language language = Language::english) {
    return statement::statement_of(MadeUpTask(task_with(files)).open(), language, options);
}

/// Gives what follows the title.
std::string as_markdown(const Files& files) {
    const std::string text = statement::markdown_of(typeset(files));
    return text.substr(text.find("\n\n") + 2);
}

std::string as_page(const statement::Statement& text, Medium medium = Medium::handout) {
    return statement::html_of(text, medium, [](const std::string& name) { return name; });
}

std::string problems_of(const statement::Statement& text) {
    return text::list_names(text.problems, [](const Message& one) { return one.text(); });
}

TEST(Typesetting, FindsFormulasAsEachSiteMarksThem) {
    for (const auto& [path, source] : std::vector<std::pair<std::string, std::string>>{
             {"statement.md", "Is $a_1*b_1$ below $c*d$?"},
             {"statement.md", "Is $`a_1*b_1`$ below \\(c*d\\)?"},
             {"statement.md", "Is ~a_1*b_1~ below ~c*d~?"},
             {"statement.md", "---\nlayout: statement\n---\nIs\n$$a_1*b_1$$\nbelow $$c*d$$?"},
             {"statement.html", "<title>x</title><P>Is $$$a_1*b_1$$$ below $$$c*d$$$&quest;"},
             {"statement.tex", R"(\newcommand{\of}[2]{#1*#2} Is $\of{a_1}{b_1}$ below $c*d$?)"}})
        EXPECT_EQ(as_markdown({{path, source}}), "Is $a_1*b_1$ below $c*d$?\n") << source;
}

TEST(Typesetting, LeavesMoneyCodeAndRoughNumbersAlone) {
    for (const std::string words : {"Pay $5 or $6.", "Pay 5$ or 6$.", "Take ~5 or ~6.",
                                    "Print `$x$`.", "    $x$", "Include <cstdio>."})
        EXPECT_THAT(as_page(typeset({{"statement.md", words}})), Not(HasSubstr("formula")))
            << words;
    EXPECT_THAT(as_markdown({{"statement.md", "Include <cstdio>."}}), HasSubstr("cstdio"));
}

TEST(Typesetting, WritesTheMarkdownThatItRead) {
    const std::string text = R"(## Input

One **bold** `a|b` 1\*2<br>x<sup>2</sup>, at [the site](<https://example.org/a>).

$$\frac{a}{b}$$

1. first
2. second

   - inner

| a | b |
|---|--:|
| $\vert{}x\vert{}$ | 1<br>2 |

![a cat](cat.png)

```
1 $2$
```
)";
    EXPECT_EQ(as_markdown({{"statement.md", text}, {"cat.png", made_up_png}}), text);
}

TEST(Typesetting, KeepsTheCellsOfUnusualTables) {
    const std::string table = "| a | b<br>c |\n|---|---|\n| 1 | 2 |\n";
    for (const auto& [path, source] : std::vector<std::pair<std::string, std::string>>{
             {"statement.md", "---\nlayout: statement\n---\n| a | b<br>c |\n| 1 | 2 |\n{:.wide}"},
             {"statement.md", "---\nlayout: statement\n---\n| a | b<br>c |\n| :-- | |\n| 1 | 2 |"},
             {"statement.html", "<table><tr><td>a<td>b<br>c<tr><td>1<td>2</table>"},
             {"statement.tex",
              R"(\begin{tabular}{L{1cm}'p{2cm}} a & \makecell[l]{b\\ c} \\ 1 & 2 \end{tabular})"},
             {"statement.tex",
              R"(\begin{tabularx}{\textwidth}{*{2}{l}} a & \begin{tabular}[c]{@{}l@{}} b\\ c
                                  \end{tabular} \\ 1 & 2 \end{tabularx})"}})
        EXPECT_EQ(as_markdown({{path, source}}), table) << source;
}

TEST(Typesetting, KeepsWhatPandocWouldDropInSilence) {
    EXPECT_EQ(as_markdown({{"statement.tex", R"(\noindent{See} \ref{b}.
\begin{figure}[h] \begin{subfigure}[b]{3cm} Left \caption{One} \end{subfigure} \caption{Two}\label{b} \end{figure}
\begin{Interaction} \begin{itemize} \item[Ask:] Say\newline it \end{itemize} \end{Interaction})"}}),
              "See 1.\n\nLeft\n\nOne\n\nFigure 1: Two\n\n## Interaction\n\n- <strong>Ask:</strong> "
              "Say<br>it\n");
}

TEST(Typesetting, ReadsKattisAndPolygonLatex) {
    const Files kattis{{"statement/problem.en.tex", R"(\problemname{Cats \& dogs}
\illustration{0.3}{cat}{By Anna} \input{more} \begin{Input} One.\end{Input}
\begin{tabular}{|l|r|} \hline a & b \\ \hline 1 & $2$ \\ \hline \end{tabular} \puzzle{x})"},
                       {"statement/more.tex", "More."},
                       {"statement/cat.pdf", made_up_pdf}};
    const statement::Statement text = typeset(kattis);
    EXPECT_EQ(statement::markdown_of(text, {'~'}),
              "# Cats & dogs\n\n![](cat.png)\n\nBy Anna\n\nMore.\n\n## Input\n\nOne.\n\n"
              "| a | b |\n|---|--:|\n| 1 | ~2~ |\n");
    EXPECT_THAT(problems_of(text), EndsWith("left out: puzzle"));
    EXPECT_THAT(statement::latex_of(text),
                AllOf(StartsWith("\\problemname{Cats \\& dogs}"), HasSubstr("1 & $2$ \\\\"),
                      HasSubstr("[width=0.3\\textwidth]{cat.png}")));

    const Files polygon{{"problem.tex", R"(\begin{problem}{Add}{stdin}{stdout}{1 s}{256 MB}
\InputFile \t{YES} \Examples \begin{example}\exmpfile{in.txt}{in.txt}%
\end{example}\end{problem})"},
                        {"in.txt", "5 % 6\n"}};
    EXPECT_EQ(statement::markdown_of(typeset(polygon, {Medium::judge}, Language::greek)),
              "# Add\n\n## Είσοδος\n\n`YES`\n\n## Παράδειγμα εισόδου 1\n\n```\n5 % 6\n```\n\n"
              "## Παράδειγμα εξόδου 1\n\n```\n5 % 6\n```\n");
}

TEST(Typesetting, WritesLatexThatLosesNoLetterInProblemtoolsFonts) {
    EXPECT_EQ(statement::latex_of(typeset({{"statement.md", R"(# Ένα
3. ≤ $Ν≠\R$ `α`

$$\begin{align} a \end{align}$$)"}})),
              R"(\problemname{{\textrm{Ένα}}}
%% plainproblemname: Ένα

\begin{enumerate}
\item [3. ] $\le$ ${\textrm{Ν}}\ne \mathbb{R}$ \texttt{{\textrm{α}}}
\end{enumerate}

\begin{align} a \end{align}
)");
}

TEST(Typesetting, FillsInKattisConstants) {
    for (const auto& [path, source] : std::map<std::string, std::string>{
             {"statement/problem.en.md", "{{n}} or ${{{k.tex}}}$, {{k}} {{other}}"},
             {"statement/problem.en.tex",
              R"(\constant{n.value} or $\constant{k.tex}$, \constant{k} \{\{other\}\})"}}) {
        const MadeUpTask made(sums("data/secret/#.in", "data/secret/#.ans", 1, 1) +
                              Files{{path, source},
                                    {"problem.yaml",
                                     "problem_format_version: 2025-09\nconstants: {n: 7, k: "
                                     "{value: 100, tex: 10^2}}"}});
        EXPECT_THAT(statement::markdown_of(statement::statement_of(made.open(), Language::english)),
                    EndsWith("\n7 or ${10^2}$, 100 {{other}}\n"));
    }
}

TEST(Typesetting, NamesDmojsLatexAsAMissingPicture) {
    const statement::Statement text = typeset(
        {{"statement.md", "`<latex>`\n\n<latex>\n\\draw % SECRET\n\n$a<b$\n</latex>\n\nKept"}});
    EXPECT_THAT(statement::markdown_of(text),
                EndsWith("`<latex>`\n\n<em>\\[Missing picture\\]</em>\n\nKept\n"));
    EXPECT_THAT(problems_of(text), HasSubstr("<latex> is not shown"));
}

TEST(Typesetting, KeepsThePicturesAndFormulasThatHtmlHoldsItself) {
    const statement::Statement text = typeset({{"statement.html", R"(
<img src="data:image/png;base64,iVBORyBtYWRl IHVw"> <svg><title>a</title></svg>
<math><mi>x</mi><annotation encoding="application/x-tex">a&lt;b</annotation></math>
<script type="math/tex; mode=display">c<d</script>)"}});
    EXPECT_EQ(text.pictures.at("picture.png"), made_up_png);
    EXPECT_THAT(text.pictures.at("picture.svg"), EndsWith("><title>a</title></svg>"));
    EXPECT_THAT(statement::markdown_of(text), EndsWith("(picture.svg) $a< b$ \n$$c< d$$\n"));
}

TEST(Typesetting, AddsTheStatedLimitsTheAttachmentsAndEachSampleOnce) {
    const auto shown = [](const std::string& markdown) {
        return statement::markdown_of(typeset(
            {{"statement.md", markdown}, {"trojka.yaml", "seconds: 2"}, {"attachments/a.py", "x"}},
            {}));
    };
    const std::string sample =
        "## Sample input 1\n\n```\n1\n77777\n```\n\n## Sample output 1\n\n```\n77777\n```\n\n";
    const std::string top = "# sums\n\nTime limit: 2 s.\n\n";
    const std::string bottom = "## Attachments\n\na.py\n";
    EXPECT_EQ(shown("Add."), top + "Add.\n\n" + sample + bottom);
    EXPECT_EQ(shown("{{nextsample}}\n\nAdd."), top + sample + "Add.\n\n" + bottom);
    EXPECT_THAT(shown("| in | out |\n|-|-|\n| 1<br>77777 | 77777 |"), Not(HasSubstr("Sample")));
}

TEST(Typesetting, TakesTheReadersLanguageAndOneHintToAParagraph) {
    const MadeUpTask made(
        task_with({{"statement/problem.sv.md", "Svenska"},
                   {"statement/problem.en.md", "English"},
                   {"attachments/statement_el-GR.pdf", made_up_pdf},
                   {"a.md", "One:\n\n- a\n\n$$x$$\n\nTwo"},
                   {"b.txt", "Ένα\n\nΔύο\n\nΤρία"},
                   {"trojka.yaml", "hints: {en: a.md, el: ./b.txt}\neditorial: a.md"}}));
    const judge::RunnableTask task = made.open();
    EXPECT_THAT(as_page(statement::statement_of(task, Language::english)), HasSubstr("English"));
    EXPECT_THAT(as_page(statement::statement_of(task, Language::greek)), HasSubstr("Add them up."));
    EXPECT_THAT(statement::hints_of(task, Language::english), SizeIs(2));
    EXPECT_THAT(statement::hints_of(task, Language::greek), SizeIs(3));
    EXPECT_THAT(as_page(statement::editorial_of(task, Language::greek)), HasSubstr("Two"));
}

TEST(Typesetting, GivesAHandoutMathmlAndThePagesOfAPdf) {
    EXPECT_THAT(
        as_page(typeset({{"statement.md", R"($\frac{a}{b}$ $x_1 \le 10^9$)"}}, {Medium::handout})),
        AllOf(HasSubstr("<mfrac><mi>a</mi>"), HasSubstr("≤ 10<sup>9</sup>")));
    const MadeUpTask made(task_with({{"statement.pdf", made_up_pdf}}));
    const statement::Statement pdf =
        statement::statement_of(made.open(), Language::english, {Medium::handout});
    EXPECT_THAT(statement::html_of(pdf, Medium::handout, statement::embedded(pdf)),
                AllOf(HasSubstr("src=\"data:image/png;base64,iVBOR"),
                      HasSubstr("href=\"data:application/pdf;base64,JVBER")));
}

TEST(Typesetting, SpellsFormulasListsAndTablesForATerminal) {
    const statement::Statement text = typeset({{"statement.md", R"(# T
- $\frac{n+1}{2}\le\sqrt{a_{i,j}}$ and $-2^{k}$ are words that must wrap

| in | out |
|-|-|
| 1<br>2 3 | 5 |)"}});
    EXPECT_EQ(statement::terminal_text(text, Language::english, {40}),
              "T\n-\n\n• (n\u00a0+ 1)/2\u00a0≤ √(a[i,j]) and −2ᵏ are\n  words that must wrap\n\n"
              "in   out\n1    5\n2 3\n");
}

TEST(Typesetting, SaysWhatToInstallAndShowsAnotherForm) {
    Workspace workspace;
    for (const auto& [path, text] : task_with({{"statement.tex", "In \\TeX % SECRET"}}))
        workspace.write("sums/" + path, text);
    workspace.install_only({"bwrap"});
    const Finished source = workspace.run({"statement", workspace.path("sums")});
    EXPECT_THAT(source.output, AllOf(HasSubstr("In \\TeX\n"), HasSubstr("Sample input 1")));
    EXPECT_THAT(source.errors, HasSubstr("apt install pandoc"));
    workspace.write("sums/statement.html", "In HTML");
    EXPECT_THAT(workspace.run({"statement", workspace.path("sums")}).output, HasSubstr("In HTML"));
}

TEST(HostileStatement, PutsNoScriptAddressOrCommentOnAPage) {
    const std::string hostile = R"x(Kept <!-- SECRET --> <script>SECRET</script>
<img src="https://example.org/a.png" onerror="alert(1)"> <a href="javascript:alert(1)">a</a>
<a href=" jav&#x61;script:alert(1)">b</a> <iframe src="//example.org">SECRET</iframe>
<style>@import "//example.org";</style> <p style="background:url(//example.org)" onclick=alert(1)>c
<object data="//example.org"></object> <link href="//example.org"> <span hidden>SECRET</span>
<font color='"><script>'>d</font> <td colspan='1" onclick="alert(1)'> <a href="1.out">e</a>
<svg onload="alert(1)"><script>alert(1)</script><!-- SECRET --></svg> &#27;[2J &#xE000;9&#57345;
<div>&#xE000&#57&#xE001 &#x10000E000;9&#x10000E001; &#27[2J</div>

$\frac{\text{</math>}}{1}$ <!-- SECRET)x";
    for (const char* path : {"statement.md", "statement.html"}) {
        for (const Medium medium : {Medium::lesson, Medium::handout}) {
            const statement::Statement text = typeset({{path, hostile}}, {medium});
            const std::string page = statement::percent_decoded(
                statement::html_of(text, medium, statement::embedded(text)));
            EXPECT_THAT(page, HasSubstr("Kept"));
            for (const char* unwanted :
                 {"SECRET", "<script", "alert", "example.org", "1.out", "\x1b"})
                EXPECT_THAT(page, Not(HasSubstr(unwanted))) << path;
        }
    }
}

TEST(HostileStatement, KeepsTheJurysTexCommentsOut) {
    EXPECT_EQ(as_markdown({{"statement.tex", R"(50\% one % SECRET
two\\% SECRET
\begin{comment}SECRET\end{comment}\iffalse SECRET \ifx a b \fi SECRET\fi $a \iff b % SECRET
$\begin{verbatim}
a % b
\end{verbatim})"}}),
              "50% one two<br>$a \\iff b$\n\n```\na % b\n```\n");
}

TEST(HostileStatement, ReadsNoFileOutsideTheTaskAndNoTestAsAPicture) {
    MadeUpTask made(task_with({}));
    const std::string outside =
        made.folder.write("outside.png", made_up_png + std::string("SECRET"));
    std::filesystem::create_symlink(outside, made.folder.path("sums/link.png"));
    std::string tex = R"(\def\sneak{\input}\sneak{/usr/include/stdio.h} Kept )";
    for (const std::string& name :
         {outside, std::string("../outside.png"), std::string("link.png")})
        tex.append("\\includegraphics{").append(name).append("}");
    made.folder.write("sums/statement.tex",
                      tex + "\\input{../outside.png}\\includegraphics{1.out}");
    const statement::Statement text = statement::statement_of(made.open(), Language::english);
    EXPECT_THAT(text.pictures, IsEmpty());
    EXPECT_THAT(as_page(text), AllOf(HasSubstr("Kept"), HasSubstr("Missing picture"),
                                     Not(HasSubstr("SECRET")), Not(HasSubstr("stdio"))));
    EXPECT_THAT(problems_of(text), AllOf(HasSubstr("link.png"), HasSubstr("1.out is not shown")));
}

TEST(HostileStatement, EndsHoweverItNestsOrRepeats) {
    const auto times = [](const std::string& piece) {
        return replace_all(std::string(3000, '#'), '#', piece);
    };
    for (const std::string& source :
         {times("<b><table><td rowspan=9999 colspan=9999>x"), times("> "), times("<a \""),
          std::string("<table><svg><select><title></svg><select><td>"), times("\\("),
          "$" + times("\\frac{x^{") + "$", "$" + times("{") + "\\$ $"}) {
        const statement::Statement text = typeset({{"statement.md", source + " Kept"}});
        for (const std::string& written :
             {as_page(text), statement::markdown_of(text), statement::latex_of(text),
              statement::terminal_text(text, Language::english, {80})})
            EXPECT_THAT(written, HasSubstr("Kept")) << source.substr(0, 20);
    }
    EXPECT_THAT(problems_of(typeset({{"statement.tex", "\\input{statement}"}})),
                HasSubstr("includes itself"));
    EXPECT_THAT(problems_of(typeset({{"statement.tex", "\\def\\a{\\a}\\a"}})), HasSubstr("pandoc"));
    EXPECT_THAT(problems_of(typeset({{"statement.tex", times("\\input{")}})), HasSubstr("braces"));
    std::string tangled = "<p>";
    for (int tag = 0; tag < 1000; ++tag)
        tangled.append("<b id=").append(std::to_string(tag)).append(">");
    EXPECT_THROW(typeset({{"statement.html", tangled + times("<p>x")}}), UsageError);
    EXPECT_THROW(typeset({{"statement.md", std::string(3 << 20, 'x')}}), UsageError);
    EXPECT_THROW(typeset({{"statement.md", times("|a") + "\n" + times("|-") + times("\nx")}}),
                 UsageError);
}

}  // namespace
}  // namespace trojka::testing
