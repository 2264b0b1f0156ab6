// Prints numbers below 10^8, with no branch per number.
//
// Each number is split into fours, pairs and single digits inside its own 8-byte word, dividing by
// multiplications that are exact in these ranges. The word is then shifted past its leading zeros
// and stored whole; the next number overwrites the excess.
// Linear time; kernels.cpp includes this once for each instruction set.

HWY_BEFORE_NAMESPACE();
namespace trojka::fastio::HWY_NAMESPACE {
namespace {

namespace hn = hwy::HWY_NAMESPACE;

/// Spreads each value over the bytes of a word, most significant digit first.
HWY_INLINE void split_digits(const std::uint32_t* values, std::size_t count, std::uint64_t* words) {
    const hn::ScalableTag<std::uint64_t> lanes;
    const hn::Repartition<std::uint32_t, decltype(lanes)> halves;
    const hn::Repartition<std::uint16_t, decltype(lanes)> quarters;
    const hn::Rebind<std::uint32_t, decltype(lanes)> inputs;

    for (std::size_t index = 0; index < count; index += hn::Lanes(lanes)) {
        const auto value = hn::PromoteTo(lanes, hn::LoadU(inputs, values + index));
        const auto high = hn::ShiftRight<40>(
            hn::MulEven(hn::BitCast(halves, value), hn::Set(halves, 109'951'163)));
        const auto low =
            hn::Sub(value, hn::MulEven(hn::BitCast(halves, high), hn::Set(halves, 10'000)));
        const auto fours = hn::BitCast(quarters, hn::Or(high, hn::ShiftLeft<32>(low)));

        const auto hundreds = hn::ShiftRight<3>(hn::MulHigh(fours, hn::Set(quarters, 5243)));
        const auto rest = hn::Sub(fours, hn::Mul(hundreds, hn::Set(quarters, 100)));
        const auto pairs =
            hn::Or(hundreds, hn::BitCast(quarters, hn::ShiftLeft<16>(hn::BitCast(halves, rest))));

        const auto tens = hn::MulHigh(pairs, hn::Set(quarters, 6554));
        const auto units = hn::Sub(pairs, hn::Mul(tens, hn::Set(quarters, 10)));
        hn::StoreU(hn::BitCast(lanes, hn::Or(tens, hn::ShiftLeft<8>(units))), lanes, words + index);
    }
}

HWY_INLINE char* put_word(std::uint64_t word, char* text) {
    constexpr std::uint64_t last_digit = std::uint64_t{1} << 56;
    const auto zeros = static_cast<unsigned>(std::countr_zero(word | last_digit)) / 8;
    const std::uint64_t characters = (word | 0x3030'3030'3030'3030) >> (8 * zeros);
    std::memcpy(text, &characters, 8);
    text += 8 - zeros;
    *text = ' ';
    return text + 1;
}

char* format(const std::uint32_t* values, std::size_t count, char* text) {
    constexpr std::size_t batch = 8;
    std::array<std::uint64_t, batch> words{};
    for (; count >= batch; count -= batch, values += batch) {
        split_digits(values, batch, words.data());
#pragma GCC unroll 8
        for (const std::uint64_t word : words) text = put_word(word, text);
    }
    // The caller's values have no padding, so the last few are copied.
    std::array<std::uint32_t, batch> last{};
    if (count > 0) std::memcpy(last.data(), values, count * sizeof(std::uint32_t));
    split_digits(last.data(), batch, words.data());
    for (std::size_t index = 0; index < count; ++index) text = put_word(words[index], text);
    return text;
}

}  // namespace
}  // namespace trojka::fastio::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();
