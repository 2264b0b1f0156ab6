#pragma once

#include <functional>
#include <memory>
#include <mutex>
#include <optional>

namespace trojka::task {

/// A value that is made when it is first needed, and then kept. Copies share the value, and
/// threads may share a copy.
template <class Value>
class Lazy {
public:
    explicit Lazy(std::function<Value()> make) { state_->make = std::move(make); }

    static Lazy ready(Value value) {
        Lazy lazy(nullptr);
        lazy.state_->value = std::move(value);
        return lazy;
    }

    const Value& operator()() const {
        const std::lock_guard lock(state_->mutex);
        if (!state_->value) state_->value = state_->make();
        return *state_->value;
    }

private:
    struct State {
        std::mutex mutex;
        std::function<Value()> make;
        std::optional<Value> value;
    };

    std::shared_ptr<State> state_ = std::make_shared<State>();
};

}  // namespace trojka::task
