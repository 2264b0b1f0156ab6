#include "trojka/tasks/tenis/tuned/buckets.hpp"

#include <algorithm>
#include <memory>
#include <numeric>
#include <span>

#include "trojka/os/memory.hpp"
#include "trojka/os/parallel.hpp"
#include "trojka/portable/prefetch.hpp"
#include "trojka/tasks/tenis/tuned/band.hpp"

namespace trojka::tenis::detail {
namespace {

/// A word holds a player's number within its bucket, and above that the low bits of something else.
constexpr unsigned player_bits = 15;
constexpr std::uint32_t player_mask = (1U << player_bits) - 1;
/// A bucket is a cache line short of a power of two, so that the buckets' ends do not all compete
/// for one set of the cache.
constexpr std::uint32_t bucket_size = (1U << player_bits) - 16;
/// A word has room for a place within a stretch of this many, or for a standing within a band.
constexpr std::size_t stretch_size = std::size_t{1} << (32 - player_bits);
static_assert(4 * Band::size == stretch_size);

/// Compilers turn std::min into a branch here, which would be unpredictable.
Standing best_of(const std::array<Standing, court_count>& standings) {
    Standing best = standings[0];
    for (const Standing other : {standings[1], standings[2]})
        best ^= (best ^ other) & (0U - static_cast<Standing>(other < best));
    return best;
}

class Buckets {
public:
    Buckets(const Input& input, unsigned threads)
        : input_(input),
          size_(input.rankings[0].size()),
          buckets_((size_ + bucket_size - 1) / bucket_size),
          stretches_((size_ + stretch_size - 1) / stretch_size),
          bands_((size_ + Band::size - 1) / Band::size),
          words_(os::prepared_vector<std::uint32_t>(size_, threads)),
          pairs_(std::make_unique_for_overwrite<std::uint32_t[]>(2 * size_)),  // NOLINT(*-c-arrays)
          stretch_starts_(court_count * (stretches_ + 1) * buckets_),
          band_starts_((bands_ + 1) * buckets_) {
        os::prepare_memory(pairs_.get(), 2 * size_ * sizeof pairs_[0], os::Access::scattered,
                           threads);
    }

    Answer solve(unsigned threads) {
        os::in_parallel(2 * court_count, threads,
                        [&](std::size_t half) { split(half / 2, half % 2 == 1); });
        os::in_parallel(buckets_, threads, [&](std::size_t bucket) { sort_by_band(bucket); });
        std::vector<BandTally> tallies(bands_);
        os::in_parallel(bands_, threads, [&](std::size_t band) { tallies[band] = tally(band); });
        os::in_parallel(buckets_, threads, [&](std::size_t bucket) { restore_order(bucket); });
        return {total_matches(tallies), std::move(words_)};
    }

private:
    [[nodiscard]] std::uint32_t size_of(std::size_t bucket) const {
        return static_cast<std::uint32_t>(
            std::min<std::size_t>(bucket_size, size_ - bucket * bucket_size));
    }

    /// Gives the bucket's room for one court's entries. The room of clay and hard is later that of
    /// two words for each player.
    std::uint32_t* entries_of(std::size_t bucket, std::size_t court) {
        if (court == 0) return &words_[bucket * bucket_size];
        return &pairs_[2 * bucket * bucket_size + (court - 1) * size_of(bucket)];
    }

    std::uint16_t* stretch_starts(std::size_t court, std::size_t stretch) {
        return &stretch_starts_[(court * (stretches_ + 1) + stretch) * buckets_];
    }

    /// Splits half of a ranking. Every bucket's size is known, so the two halves fill it from its
    /// two ends, and leave it in the order of places.
    void split(std::size_t court, bool is_lower_half) {
        const std::uint32_t* const ranking = input_.rankings[court].data();
        std::vector<std::uint32_t*> ends;
        for (std::size_t bucket = 0; bucket < buckets_; ++bucket)
            ends.push_back(entries_of(bucket, court) + (is_lower_half ? size_of(bucket) : 0));
        const auto mark = [&](std::size_t stretch) {
            for (std::size_t bucket = 0; bucket < buckets_; ++bucket) {
                stretch_starts(court, stretch)[bucket] =
                    static_cast<std::uint16_t>(ends[bucket] - entries_of(bucket, court));
            }
        };
        const auto move = [&](std::size_t place, auto next_entry) {
            const std::uint32_t player = ranking[place] - 1;
            std::uint32_t* const entry = next_entry(ends[player / bucket_size]);
            *entry = static_cast<std::uint32_t>(place << player_bits) | player % bucket_size;
        };
        // A bucket's next line is asked for only at the last word of this one. An earlier request
        // would keep two lines of each bucket in the cache.
        const std::size_t middle = stretches_ / 2 * stretch_size;
        if (!is_lower_half) {
            for (std::size_t place = 0; place < middle; ++place) {
                if (place % stretch_size == 0) mark(place / stretch_size);
                move(place, [](std::uint32_t*& end) {
                    prefetch_near(end, 1);
                    return end++;
                });
            }
            return;
        }
        mark(stretches_);
        for (std::size_t place = size_; place-- > middle;) {
            move(place, [](std::uint32_t*& end) {
                prefetch_near(end, -2);
                return --end;
            });
            if (place % stretch_size == 0) mark(place / stretch_size);
        }
    }

    /// Asks for the line this many words away, which may lie outside the array.
    static void prefetch_near(const std::uint32_t* word, std::intptr_t words) {
        // NOLINTNEXTLINE(performance-no-int-to-ptr): a pointer may not leave its array
        prefetch(reinterpret_cast<const void*>(reinterpret_cast<std::intptr_t>(word) + 4 * words));
    }

    /// Leaves each player a word with its best standing, and a pair with those on the next two
    /// courts.
    void sort_by_band(std::size_t bucket) {
        thread_local std::vector<std::array<Standing, court_count>> all_standings(bucket_size);
        const std::span standings = std::span(all_standings).first(size_of(bucket));
        for (std::size_t court = 0; court < court_count; ++court) {
            const std::uint32_t* const entries = entries_of(bucket, court);
            for (std::size_t stretch = 0; stretch < stretches_; ++stretch) {
                const auto base = static_cast<Standing>(4 * stretch * stretch_size + court);
                for (const std::uint32_t entry :
                     std::span(entries + stretch_starts(court, stretch)[bucket],
                               entries + stretch_starts(court, stretch + 1)[bucket]))
                    standings[entry & player_mask][court] = base + 4 * (entry >> player_bits);
            }
        }
        std::vector<std::uint32_t> starts(bands_ + 1);
        for (const auto& three : standings) ++starts[place_of(best_of(three)) / Band::size + 1];
        std::partial_sum(starts.begin(), starts.end(), starts.begin());
        for (std::size_t band = 0; band <= bands_; ++band)
            band_starts_[band * buckets_ + bucket] = static_cast<std::uint16_t>(starts[band]);
        static constexpr std::array<std::uint8_t, 5> cycle{0, 1, 2, 0, 1};
        std::uint32_t* const words = entries_of(bucket, 0);
        std::uint32_t* const pairs = entries_of(bucket, 1);
        for (std::uint32_t player = 0; const auto& three : standings) {
            const Standing best = best_of(three);
            const std::size_t index = starts[place_of(best) / Band::size]++;
            words[index] = best << player_bits | player++;
            pairs[2 * index] = three[cycle[court_of(best) + 1]];
            pairs[2 * index + 1] = three[cycle[court_of(best) + 2]];
        }
    }

    /// Calls visit(best standing within the band, pair) for each of the band's players.
    template <class Visit>
    void for_each_player(std::size_t band, Visit visit) {
        constexpr std::size_t ahead = 6;
        const std::uint16_t* const starts = &band_starts_[band * buckets_];
        for (std::size_t bucket = 0; bucket < buckets_; ++bucket) {
            const std::size_t coming = std::min(bucket + ahead, buckets_ - 1);
            for (const std::intptr_t words : {0, 16}) {
                prefetch_near(entries_of(coming, 0) + starts[coming], words);
                prefetch_near(entries_of(coming, 1) + std::size_t{2} * starts[coming], words);
            }
            const std::uint32_t* const words = entries_of(bucket, 0);
            std::uint32_t* const pairs = entries_of(bucket, 1);
            const std::size_t end = starts[bucket + buckets_];
            for (std::size_t index = starts[bucket]; index < end; ++index)
                visit(words[index] >> player_bits, pairs + 2 * index);
        }
    }

    /// Replaces the first word of each player's pair with its wins.
    BandTally tally(std::size_t index) {
        thread_local Band band;
        band.clear();
        for_each_player(index, [&slots = band](Standing best, const std::uint32_t* pair) {
            slots.add(best, {pair[0], pair[1]});
        });
        const std::span ends = std::span(band_starts_).subspan((index + 1) * buckets_, buckets_);
        const auto weaker =
            static_cast<std::uint32_t>(size_) - std::accumulate(ends.begin(), ends.end(), 0U);
        const BandTally result = band.tally(static_cast<std::uint32_t>(index * Band::size), weaker);
        for_each_player(index, [&slots = band](Standing best, std::uint32_t* pair) {
            pair[0] = slots.wins_of(best);
        });
        return result;
    }

    void restore_order(std::size_t bucket) {
        std::uint32_t* const words = entries_of(bucket, 0);
        const std::uint32_t* const pairs = entries_of(bucket, 1);
        const std::vector<std::uint32_t> players(words, words + size_of(bucket));
        for (std::size_t index = 0; index < players.size(); ++index)
            words[players[index] & player_mask] = pairs[2 * index];
    }

    const Input& input_;
    std::size_t size_;
    std::size_t buckets_;
    std::size_t stretches_;
    std::size_t bands_;
    /// These words end as the answer's wins.
    std::vector<std::uint32_t> words_;
    std::unique_ptr<std::uint32_t[]> pairs_;  // NOLINT(*-avoid-c-arrays): left uninitialised
    /// Where each stretch of each court, and later each band, starts within each bucket.
    std::vector<std::uint16_t> stretch_starts_;
    std::vector<std::uint16_t> band_starts_;
};

}  // namespace

Answer solve_by_buckets(const Input& input, unsigned threads) {
    return Buckets(input, threads).solve(threads);
}

}  // namespace trojka::tenis::detail
