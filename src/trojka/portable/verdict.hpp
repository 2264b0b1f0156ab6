#pragma once

#include <numeric>
#include <string>
#include <utility>

#include "trojka/portable/message.hpp"

namespace trojka {

/// A share of a test's points, or a number of points, as an exact fraction in lowest terms.
class Score {
public:
    constexpr Score() = default;
    /// The denominator must be positive.
    constexpr Score(int numerator, int denominator)
        : numerator_(numerator / std::gcd(numerator, denominator)),
          denominator_(denominator / std::gcd(numerator, denominator)) {}

    [[nodiscard]] constexpr int numerator() const { return numerator_; }
    [[nodiscard]] constexpr int denominator() const { return denominator_; }
    [[nodiscard]] constexpr double value() const {
        return static_cast<double>(numerator_) / denominator_;
    }

    friend constexpr bool operator==(Score left, Score right) {
        return left.numerator_ == right.numerator_ && left.denominator_ == right.denominator_;
    }
    friend constexpr bool operator!=(Score left, Score right) { return !(left == right); }
    friend constexpr bool operator<(Score left, Score right) {
        return 1LL * left.numerator_ * right.denominator_ <
               1LL * right.numerator_ * left.denominator_;
    }
    friend constexpr Score operator+(Score left, Score right) {
        return {left.numerator_ * right.denominator_ + right.numerator_ * left.denominator_,
                left.denominator_ * right.denominator_};
    }
    friend constexpr Score operator*(Score left, Score right) {
        return {left.numerator_ * right.numerator_, left.denominator_ * right.denominator_};
    }

private:
    int numerator_ = 0;
    int denominator_ = 1;
};

/// `unproved` is an output that was neither refuted nor proved right in time. It has no score.
enum class Outcome { accepted, partial, wrong, unproved };

/// A checker's judgement of one output.
struct Verdict {
    Outcome outcome = Outcome::wrong;
    Score score;
    Message reason;
};

namespace portable {

/// Writes a score such as 1 or 17.5, cut after nine decimals, and the same in every locale.
inline std::string decimal_text(Score score) {
    std::string text = std::to_string(score.numerator() / score.denominator());
    long long rest = score.numerator() % score.denominator();
    if (rest != 0) text += '.';
    for (int place = 0; place < 9 && rest != 0; ++place) {
        text += static_cast<char>('0' + rest * 10 / score.denominator());
        rest = rest * 10 % score.denominator();
    }
    return text;
}

inline Verdict scored(Score score, Message reason) {
    Outcome outcome = Outcome::partial;
    if (score == Score(0, 1)) outcome = Outcome::wrong;
    if (score == Score(1, 1)) outcome = Outcome::accepted;
    return {outcome, score, std::move(reason)};
}

inline Verdict accepted(Message reason) { return scored({1, 1}, std::move(reason)); }
inline Verdict wrong(Message reason) { return scored({0, 1}, std::move(reason)); }

}  // namespace portable
}  // namespace trojka
