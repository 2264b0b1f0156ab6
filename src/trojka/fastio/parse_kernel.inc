// Parses decimal numbers of up to 8 digits, with no branch per number.
//
// A bit mask of the digits in 64 bytes shows where numbers end. The 8 bytes before each end are
// copied to a word, and vectors of such words are converted: bytes up to the last separator are
// cleared, then digits are merged into pairs, fours and eights. A number of 9 digits or more loses
// some on the way, which shows when the digits converted are fewer than the digits seen.
// Linear time; kernels.cpp includes this once for each instruction set.

HWY_BEFORE_NAMESPACE();
namespace trojka::fastio::HWY_NAMESPACE {
namespace {

namespace hn = hwy::HWY_NAMESPACE;

constexpr std::size_t stripe_bytes = 64;

struct Stripe {
    std::uint64_t digits = 0;
    std::uint64_t spaces = 0;
};

template <class Tag, class Mask>
HWY_INLINE std::uint64_t mask_bits(Tag tag, Mask mask) {
    std::array<std::uint8_t, 8> bytes{};
    hn::StoreMaskBits(tag, mask, bytes.data());
    return std::bit_cast<std::uint64_t>(bytes);
}

HWY_INLINE Stripe classify(const char* text) {
    const hn::ScalableTag<std::int8_t> bytes;
    Stripe stripe;
#pragma GCC unroll 4
    for (std::size_t at = 0; at < stripe_bytes; at += hn::MaxLanes(bytes)) {
        const auto loaded = hn::LoadU(bytes, reinterpret_cast<const std::int8_t*>(text + at));
        const auto digits = hn::And(hn::Gt(loaded, hn::Set(bytes, '0' - 1)),
                                    hn::Lt(loaded, hn::Set(bytes, '9' + 1)));
        stripe.digits |= mask_bits(bytes, digits) << at;
        stripe.spaces |= mask_bits(bytes, hn::Eq(loaded, hn::Set(bytes, ' '))) << at;
    }
    return stripe;
}

/// Examines the bytes that are neither digits nor spaces, which `rare` marks.
HWY_INLINE bool note_rare_bytes(const char* text, std::size_t at, std::uint64_t rare,
                                portable::ParsedRange& parsed) {
    for (; rare != 0; rare &= rare - 1) {
        const std::size_t index = at + static_cast<std::size_t>(std::countr_zero(rare));
        if (!portable::is_ascii_separator(text[index])) return false;
        if (text[index] == '\n') {
            ++parsed.line_breaks;
            parsed.last_line_start = index + 1;
        }
    }
    return true;
}

/// Copies the 8 bytes before each marked end. Copying in fixed batches, too many if need be,
/// keeps the loop's branch predictable.
HWY_INLINE void gather_words(const char* stripe, std::uint64_t ends, std::uint64_t* words) {
    constexpr std::size_t batch = 12;
    do {
#pragma GCC unroll 12
        for (std::size_t index = 0; index < batch; ++index, ends &= ends - 1) {
            std::memcpy(words++, stripe + std::countr_zero(ends) - 8, 8);
        }
    } while (ends != 0);
}

/// Returns how many digits it converted. The words are padded with zeros to a whole vector.
HWY_INLINE std::uint64_t convert_words(const std::uint64_t* words, std::size_t count,
                                       std::uint32_t* values) {
    const hn::ScalableTag<std::uint64_t> lanes;
    const hn::Repartition<std::uint32_t, decltype(lanes)> halves;
    const hn::Repartition<std::uint16_t, decltype(lanes)> quarters;
    const hn::Repartition<std::uint8_t, decltype(lanes)> bytes;
    const hn::Rebind<std::uint32_t, decltype(lanes)> results;

    auto converted = hn::Zero(lanes);
    for (std::size_t index = 0; index < count; index += hn::Lanes(lanes)) {
        const auto word = hn::LoadU(lanes, words + index);
        // Bit 4 is set in every digit and in no separator.
        auto outside = hn::BitCast(
            lanes,
            hn::VecFromMask(bytes, hn::Eq(hn::And(hn::BitCast(bytes, word), hn::Set(bytes, 0x10)),
                                          hn::Zero(bytes))));
        outside = hn::Or(outside, hn::ShiftRight<8>(outside));
        outside = hn::Or(outside, hn::ShiftRight<16>(outside));
        outside = hn::Or(outside, hn::ShiftRight<32>(outside));
        const auto inside = hn::AndNot(hn::BitCast(bytes, outside), hn::Set(bytes, 0x0f));
        converted = hn::Add(converted, hn::SumsOf8(inside));

        const auto digits = hn::BitCast(quarters, hn::And(hn::BitCast(bytes, word), inside));
        const auto pairs = hn::ShiftRight<8>(hn::Mul(digits, hn::Set(quarters, 10 << 8 | 1)));
        const auto fours =
            hn::ShiftRight<16>(hn::Mul(hn::BitCast(halves, pairs), hn::Set(halves, 100 << 16 | 1)));
        const auto eights = hn::Add(hn::MulEven(fours, hn::Set(halves, 10'000)),
                                    hn::ShiftRight<32>(hn::BitCast(lanes, fours)));
        hn::StoreU(hn::TruncateTo(results, eights), results, values + index);
    }
    return hn::GetLane(hn::SumOfLanes(lanes, converted)) / 0x0f;
}

bool parse(const char* text, std::uint32_t* values, portable::ParsedRange& parsed) {
    constexpr std::size_t round_bytes = 2048;  // so that the words stay in the first cache
    std::array<std::uint64_t, round_bytes / 2 + stripe_bytes> words;  // NOLINT(*-member-init)
    const std::size_t end = parsed.end;
    std::size_t total = 0;
    std::uint64_t digits_left = 0;
    std::uint64_t carry = 0;

    for (std::size_t at = parsed.begin; at < end;) {
        const std::size_t round_end = HWY_MIN(at + round_bytes, end);
        std::size_t count = 0;
        for (; at < round_end; at += stripe_bytes) {
            Stripe stripe = classify(text + at);
            if (HWY_UNLIKELY(end - at < stripe_bytes)) {
                const std::uint64_t beyond = ~std::uint64_t{0} << (end - at);
                stripe = {stripe.digits & ~beyond, stripe.spaces | beyond};
            }
            const std::uint64_t rare = ~(stripe.digits | stripe.spaces);
            if (HWY_UNLIKELY(rare != 0) && !note_rare_bytes(text, at, rare, parsed)) return false;

            const std::uint64_t ends = (stripe.digits << 1 | carry) & ~stripe.digits;
            carry = stripe.digits >> 63;
            digits_left += static_cast<std::uint64_t>(std::popcount(stripe.digits));
            gather_words(text + at, ends, words.data() + count);
            count += static_cast<std::size_t>(std::popcount(ends));
        }
        std::memset(words.data() + count, 0, HWY_MAX_BYTES);
        digits_left -= convert_words(words.data(), count, values + total);
        total += count;
    }
    parsed.numbers = {values, total};
    return digits_left == 0;
}

}  // namespace
}  // namespace trojka::fastio::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();
