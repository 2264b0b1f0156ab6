// Explains the matches of a few players by the statement's rules alone, so that it does not reveal
// the solution's idea. It takes O(n) time and memory.

#include <set>

#include "trojka/task/phrases.hpp"
#include "trojka/task/task.hpp"
#include "trojka/tasks/tenis/bundled/check.hpp"
#include "trojka/tasks/tenis/tools/draw.hpp"
#include "trojka/tasks/tenis/tools/phrases.hpp"
#include "trojka/tasks/tenis/tools/tools.hpp"
#include "trojka/tasks/tenis/tuned/tuned.hpp"

namespace trojka::tenis::detail {
namespace {

using Players = std::vector<Player>;

constexpr std::size_t max_players_shown = 8;

Players players_of(const Input& input) {
    Players players(input.rankings[0].size());
    for (std::size_t court = 0; court < court_count; ++court) {
        std::uint32_t place = 0;
        for (const std::uint32_t number : input.rankings.at(court)) {
            players[number - 1].number = number;
            players[number - 1].places.at(court) = ++place;
        }
    }
    return players;
}

std::optional<WrongNumber> first_wrong_number(const std::optional<Faults>& faults) {
    if (!faults) return std::nullopt;
    const auto& [matches, wins, is_too_long] = *faults;
    if (matches.given) return {{false, matches.index, *matches.given}};
    if (wins.given) return {{true, wins.index, *wins.given}};
    return std::nullopt;
}

/// Chooses the players who hold this place on some court, and then those at the nearest places.
Players players_around(std::size_t place, const Input& input, const Players& players) {
    std::set<std::uint32_t> numbers;
    for (std::size_t distance = 0; distance < max_players_shown; ++distance) {
        for (const std::size_t near : {place + distance, place - std::min(place, distance)}) {
            for (const auto& ranking : input.rankings) {
                if (near >= 1 && near <= ranking.size() && numbers.size() < max_players_shown)
                    numbers.insert(ranking[near - 1]);
            }
        }
    }
    Players shown;
    for (const std::uint32_t number : numbers) shown.push_back(players[number - 1]);
    return shown;
}

void state_answer(Document& document, const Answer& answer) {
    constexpr std::size_t max_listed = 20;
    document.paragraph(phrases::right_matches, answer.matches[0], answer.matches[1],
                       answer.matches[2]);
    std::string list;
    for (std::size_t player = 0; player < std::min(answer.wins.size(), max_listed); ++player) {
        list += (player == 0 ? "" : " ") + std::to_string(answer.wins[player]);
    }
    document.paragraph(phrases::right_wins, answer.wins.size() > max_listed ? list + " ..." : list);
}

Table::Row match_row(const Player& one, const Player& other, const Match& match) {
    const auto pair = [](std::uint32_t left, std::uint32_t right, const char* between) {
        return Message(std::to_string(std::min(left, right)) + between +
                       std::to_string(std::max(left, right)));
    };
    Table::Row row{{pair(one.number, other.number, " - ")}};
    for (std::size_t court = 0; court < court_count; ++court) {
        row.cells.push_back(pair(one.places.at(court), other.places.at(court), ", "));
    }
    row.cells.insert(row.cells.end(),
                     {Message(*court_names.at(match.court)), Message(match.winner.number),
                      Message(*rule_names.at(static_cast<std::size_t>(match.rule)))});
    return row;
}

/// A large tournament lists only the matches behind a wrong number, if any of those are shown.
void list_matches(Document& document, const Players& shown, std::size_t size,
                  const std::optional<WrongNumber>& number) {
    Table table{cells(phrases::match, phrases::grass, phrases::clay, phrases::hard, phrases::court,
                      phrases::winner, phrases::decided_by),
                "lrrrlrl"};
    for (std::size_t one = 0; one < shown.size(); ++one) {
        for (std::size_t other = one + 1; other < shown.size(); ++other) {
            const Match match = play(shown[one], shown[other]);
            table.rows.push_back(match_row(shown[one], shown[other], match));
            table.rows.back().marked = number && number->rests_on(match);
        }
    }
    if (table.rows.empty()) return;
    const bool has_marks = std::ranges::any_of(table.rows, &Table::Row::marked);
    const bool whole = shown.size() == size;
    if (has_marks && !whole) std::erase_if(table.rows, [](const auto& row) { return !row.marked; });
    if (!whole) table.rows.resize(std::min(table.rows.size(), max_players_shown));
    const Message lead(
        phrases::about_columns,
        whole ? Message(phrases::every_match) : Message(phrases::some_matches, shown.size(), size));
    document.add(Paragraph{has_marks ? Message(phrases::about_marks, lead) : lead});
    document.add(std::move(table));
}

}  // namespace

Document explanation(const Input& input, Source* output, const Options& options) {
    const Answer answer = solve_on(options.engine, input);
    const Players players = players_of(input);
    Document document;
    std::optional<WrongNumber> number;
    if (output != nullptr) {
        const std::optional<Faults> faults = compare_lines(answer, *output);
        document.paragraph(task::phrases::verdict, describe(score_lines(faults)));
        number = first_wrong_number(faults);
    }
    state_answer(document, answer);
    const bool wrong_wins = number && number->is_wins;
    if (number && !wrong_wins &&
        static_cast<std::uint32_t>(answer.matches.at(number->index) - number->given) == 0)
        document.paragraph(phrases::overflow);

    const Players shown =
        players_around(wrong_wins ? players[number->index].best_place() : 1, input, players);
    list_matches(document, shown, players.size(), number);

    Picture picture = draw(shown, answer, number);
    picture.caption.emplace_back(phrases::caption);
    if (std::ranges::any_of(picture.boxes, &Box::marked))
        picture.caption.emplace_back(phrases::marks_caption);
    if (shown.size() < players.size())
        picture.caption.emplace_back(phrases::part_caption, shown.size(), players.size());
    document.add(std::move(picture));
    return document;
}

}  // namespace trojka::tenis::detail
