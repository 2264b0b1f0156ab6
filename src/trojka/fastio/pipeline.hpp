#pragma once

#include <condition_variable>
#include <cstddef>
#include <exception>
#include <functional>
#include <mutex>
#include <system_error>
#include <thread>
#include <utility>
#include <vector>

namespace trojka::fastio {

/// Prepares a sequence of pieces ahead of the thread that uses them, in a ring of reused slots.
///
/// `fetch` fills a slot with the next piece, or returns false at the end; its calls run one at a
/// time, in order. `refine` then runs on many slots at once. `next` hands the slots out in order,
/// and does this work itself rather than wait, so with one thread the pipeline is a plain loop.
/// What either step throws is thrown by `next` at that piece's turn.
template <class Slot>
class Pipeline {
public:
    using Fetch = std::function<bool(Slot&)>;
    using Refine = std::function<void(Slot&)>;

    Pipeline(
        unsigned threads, Fetch fetch, Refine refine = [](Slot&) {})
        : fetch_(std::move(fetch)),
          refine_(std::move(refine)),
          ring_(threads > 1 ? slots_per_thread * threads : 1) {
        helpers_.reserve(threads);
        try {
            while (helpers_.size() + 1 < threads) helpers_.emplace_back([this] { help(); });
        } catch (const std::system_error&) {
            // Helper threads only add speed, so a limit on threads is no reason to fail.
        }
    }

    Pipeline(const Pipeline&) = delete;
    Pipeline& operator=(const Pipeline&) = delete;

    ~Pipeline() {
        {
            const std::lock_guard lock(mutex_);
            exhausted_ = true;
        }
        changed_.notify_all();
        for (std::thread& helper : helpers_) helper.join();
    }

    /// Returns the next piece, which is valid until the next call, or null at the end.
    Slot* next() {
        std::unique_lock lock(mutex_);
        released_ = delivered_;
        // Waking helpers for half a ring at a time saves most of the wake-ups.
        if (claimed_ - released_ <= ring_.size() / 2) changed_.notify_all();

        Entry& entry = ring_[delivered_ % ring_.size()];
        while (!entry.ready) {
            if (exhausted_ && delivered_ == claimed_) return nullptr;
            if (!prepare_one(lock)) changed_.wait(lock);
        }
        entry.ready = false;
        ++delivered_;
        if (entry.failure) std::rethrow_exception(entry.failure);
        return &entry.slot;
    }

private:
    static constexpr std::size_t slots_per_thread = 16;

    struct Entry {
        Slot slot;
        bool ready = false;
        std::exception_ptr failure;
    };

    void help() {
        std::unique_lock lock(mutex_);
        while (!exhausted_) {
            if (!prepare_one(lock)) changed_.wait(lock);
        }
    }

    /// Returns false, without letting go of the lock, if no piece can be started now.
    bool prepare_one(std::unique_lock<std::mutex>& lock) {
        if (fetching_ || exhausted_ || claimed_ - released_ == ring_.size()) return false;
        Entry& entry = ring_[claimed_ % ring_.size()];

        bool fetched = false;
        fetching_ = true;
        run_unlocked(lock, entry, [&] { fetched = fetch_(entry.slot); });
        fetching_ = false;
        if (!fetched) exhausted_ = true;
        const bool to_deliver = fetched || entry.failure;
        if (to_deliver) ++claimed_;
        changed_.notify_all();

        if (fetched) run_unlocked(lock, entry, [&] { refine_(entry.slot); });
        entry.ready = to_deliver;
        changed_.notify_all();
        return true;
    }

    template <class Step>
    static void run_unlocked(std::unique_lock<std::mutex>& lock, Entry& entry, const Step& step) {
        lock.unlock();
        try {
            step();
        } catch (...) {
            entry.failure = std::current_exception();
        }
        lock.lock();
    }

    Fetch fetch_;
    Refine refine_;
    std::vector<Entry> ring_;
    std::mutex mutex_;
    std::condition_variable changed_;
    std::size_t claimed_ = 0;
    std::size_t delivered_ = 0;
    std::size_t released_ = 0;
    bool fetching_ = false;
    bool exhausted_ = false;
    std::vector<std::thread> helpers_;
};

}  // namespace trojka::fastio
