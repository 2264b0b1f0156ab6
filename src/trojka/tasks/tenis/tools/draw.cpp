#include "trojka/tasks/tenis/tools/draw.hpp"

#include "trojka/tasks/tenis/tools/match.hpp"
#include "trojka/tasks/tenis/tools/phrases.hpp"

namespace trojka::tenis::detail {
namespace {

constexpr double row_height = 36;
constexpr double square = 28;
constexpr std::array<Ink, court_count> inks{Ink::green, Ink::red, Ink::blue};

double row_y(std::size_t row) { return row_height * static_cast<double>(row + 1); }

class Drawing {
public:
    Drawing(const std::vector<Player>& players, const Answer& answer,
            const std::optional<WrongNumber>& wrong_number)
        : players_(players),
          answer_(answer),
          wrong_number_(wrong_number),
          column_width_(
              std::max(42.0, width_of_characters(std::to_string(answer.wins.size()).size()) + 14)),
          grid_x_(column_x(court_count) + 30),
          wins_x_(grid_x_ + std::max(column_x(players.size()), 140.0)) {}

    Picture draw() && {
        draw_headers();
        for (std::size_t row = 0; row < players_.size(); ++row) draw_row(row);
        for (std::size_t court = 0; court < court_count; ++court) {
            const Message total(phrases::matches_on, *court_names.at(court),
                                answer_.matches.at(court));
            const double y = row_y(players_.size()) + 4 + 22 * static_cast<double>(court);
            draw_total({-square / 2, y}, total, inks.at(court), false, court);
        }
        return std::move(picture_);
    }

private:
    [[nodiscard]] double column_x(std::size_t column) const {
        return column_width_ * static_cast<double>(column);
    }

    void draw_headers() {
        auto& labels = picture_.labels;
        labels.push_back({{-column_width_, 0}, Message(phrases::player), Anchor::end});
        labels.push_back({{column_x(1), -22}, Message(phrases::place_on)});
        labels.push_back({{grid_x_ - square / 2, -22}, Message(phrases::beats), Anchor::start});
        labels.push_back({{wins_x_, 0}, Message(phrases::wins_header), Anchor::start});
        for (std::size_t court = 0; court < court_count; ++court) {
            labels.push_back(
                {{column_x(court), 0}, Message(court + 1), Anchor::middle, inks.at(court)});
        }
        for (std::size_t column = 0; column < players_.size(); ++column) {
            labels.push_back({{grid_x_ + column_x(column), 0}, Message(players_[column].number)});
        }
    }

    void draw_row(std::size_t row) {
        const Player& player = players_[row];
        const double y = row_y(row);
        if (row % 2 == 0) {
            const double left = -column_width_ - std::max(column_width_, 64.0);
            const double right = wins_x_ + column_width_;
            picture_.boxes.push_back(
                {{(left + right) / 2, y}, right - left, row_height, Ink::faint});
        }
        picture_.labels.push_back({{-column_width_, y}, Message(player.number), Anchor::end});
        for (std::size_t court = 0; court < court_count; ++court) {
            picture_.labels.push_back({{column_x(court), y}, Message(player.places.at(court))});
        }
        for (std::size_t column = 0; column < players_.size(); ++column) {
            if (column == row) continue;
            const Match match = play(player, players_[column]);
            if (match.winner.number == player.number)
                draw_win({grid_x_ + column_x(column), y}, match);
        }
        draw_total({wins_x_, y}, Message(answer_.wins[player.number - 1]), Ink::plain, true,
                   player.number - 1);
    }

    void draw_win(Point centre, const Match& match) {
        const bool marked = wrong_number_ && wrong_number_->rests_on(match);
        picture_.boxes.push_back({centre, square + 6, square, inks.at(match.court), false, marked});
        std::string text = std::to_string(match.court + 1);
        for (int dots = 0; dots < static_cast<int>(match.rule); ++dots) text += "•";
        picture_.labels.push_back({centre, Message(text)});
    }

    void draw_total(Point at, const Message& total, Ink ink, bool is_wins, std::size_t index) {
        const bool marked =
            wrong_number_ && wrong_number_->is_wins == is_wins && wrong_number_->index == index;
        picture_.labels.push_back(
            {at, marked ? Message(phrases::but_given, total, wrong_number_->given) : total,
             Anchor::start, ink, marked});
    }

    const std::vector<Player>& players_;
    const Answer& answer_;
    const std::optional<WrongNumber>& wrong_number_;
    double column_width_;
    double grid_x_;
    double wins_x_;
    Picture picture_;
};

}  // namespace

Picture draw(const std::vector<Player>& players, const Answer& answer,
             const std::optional<WrongNumber>& wrong_number) {
    return Drawing(players, answer, wrong_number).draw();
}

}  // namespace trojka::tenis::detail
