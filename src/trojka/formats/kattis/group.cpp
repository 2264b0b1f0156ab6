#include "trojka/formats/kattis/group.hpp"

#include <algorithm>

#include "trojka/task/scoring.hpp"
#include "trojka/text/words.hpp"

namespace trojka::formats {

Yaml KattisGroup::operator[](const std::string& key) const {
    Yaml value;
    for (const Yaml& level : levels) value = level[key].or_else(value);
    return key == "on_reject" ? value : overruling[key].or_else(value);
}

task::Grading KattisGroup::grading() const {
    const KattisGroup& keys = *this;
    const std::vector<std::string> range = keys["range"].words();
    const std::string oldest = overruling["on_reject"].choice("worst_error first_error grade");
    const bool breaks = keys["on_reject"].choice("break continue") == "break";
    return {keys["accept_score"].number(1),
            keys["reject_score"].number(),
            range.empty() ? INFINITY : text::number_in(range.back()).value_or(INFINITY),
            oldest == "worst_error" ? breaks : oldest == "first_error",
            keys["grading"].choice("default custom") == "custom",
            keys["grader_flags"].words()};
}

task::Group KattisGroup::group() const {
    task::Group made{path, grading(), {}, subtask, index};
    for (const KattisGroup& child : children) made.children.push_back(child.group());
    return made;
}

double KattisGroup::best_score(bool has_own_scores) const {
    const task::Grading own = grading();
    if (is_test()) return has_own_scores ? own.top_score : own.accept_score;
    if (own.uses_the_scorer) return own.top_score;
    std::vector<double> scores;
    scores.reserve(children.size());
    for (const KattisGroup& child : children) scores.push_back(child.best_score(has_own_scores));
    return std::min(task::aggregate(own, path.empty(), scores), own.top_score);
}

}  // namespace trojka::formats
