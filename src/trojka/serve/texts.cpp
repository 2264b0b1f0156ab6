#include "trojka/serve/texts.hpp"

#include "trojka/serve/phrases.hpp"

namespace trojka::serve {

Texts typeset_texts(const judge::RunnableTask& task, const judge::Settings& settings,
                    Language language) {
    const statement::Options options{statement::Medium::lesson, true,
                                     settings.seconds.value_or(task.facts.seconds),
                                     settings.memory_mib.value_or(task.facts.memory_mib)};
    std::vector<statement::Statement> texts(1);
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
    const std::size_t before_the_editorial = texts.size();
    attempt(task.editorial, [&] {
        texts.push_back(statement::editorial_of(task, language, options.medium));
        texts.back().title = phrases::editorial.in(language);
    });
    return {std::move(texts), before_the_editorial};
}

}  // namespace trojka::serve
