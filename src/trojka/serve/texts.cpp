#include "trojka/serve/texts.hpp"

#include <set>

#include "trojka/report/console.hpp"
#include "trojka/report/phrases.hpp"
#include "trojka/serve/phrases.hpp"

namespace trojka::serve {
namespace {

TaskTexts texts_of(const judge::RunnableTask& task, const statement::Options& options,
                   bool shows_editorial, Language language) {
    TaskTexts texts(1);
    texts[0].title = task.facts.title;
    // A text that cannot be read does not stop the lesson.
    const auto attempt = [&](const task::Translations& paths, const std::function<void()>& add) {
        try {
            if (!paths.empty()) add();
        } catch (const Error& error) {
            texts[0].problems.push_back(error.message());
        }
    };
    if (task.statement.empty()) texts[0].problems.emplace_back(phrases::lacks_statement);
    attempt(task.statement, [&] { texts[0] = statement::statement_of(task, language, options); });
    attempt(task.hints, [&] {
        for (statement::Statement& hint : statement::hints_of(task, language, options.medium)) {
            hint.title = Message(phrases::hint, texts.size()).text(language);
            texts.push_back(std::move(hint));
        }
    });
    if (!shows_editorial) return texts;
    attempt(task.editorial, [&] {
        texts.push_back(statement::editorial_of(task, language, options.medium));
        texts.back().title = phrases::editorial.in(language);
    });
    return texts;
}

}  // namespace

Texts typeset_texts(const std::deque<judge::RunnableTask>& tasks, const judge::Settings& settings,
                    bool shows_editorials, Language coach) {
    Texts texts;
    std::set<std::string> told;
    const auto tell = [&](const Message& line) {
        if (told.insert(line.text()).second) report::print_diagnostic(line, coach);
    };
    for (const judge::RunnableTask& task : tasks) {
        const task::Facts& facts = task.facts;
        const statement::Options options{statement::Medium::lesson, true,
                                         settings.seconds.value_or(facts.seconds),
                                         settings.memory_mib.value_or(facts.memory_mib)};
        for (const Language language : {Language::english, Language::greek}) {
            TaskTexts& made = texts[{facts.name, language}];
            made = texts_of(task, options, shows_editorials, language);
            for (const statement::Statement& text : made) {
                for (const Message& problem : text.problems)
                    tell(Message(report::phrases::named, facts.name, problem));
            }
        }
    }
    return texts;
}

}  // namespace trojka::serve
