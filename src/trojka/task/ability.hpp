#pragma once

#include <optional>
#include <stdexcept>
#include <string>
#include <utility>

#include "trojka/os/error.hpp"

namespace trojka::task {

class MissingAbility : public UsageError {
public:
    explicit MissingAbility(const std::string& name)
        : UsageError("the task has no " + name + ", which this command needs") {}
};

/// Something that a task may have, such as a solver. Using an ability that the task lacks throws
/// MissingAbility with its name.
template <class Value>
class Ability {
public:
    explicit Ability(const char* name) : name_(name) {}

    Ability& operator=(Value value) {
        value_ = std::move(value);
        return *this;
    }

    explicit operator bool() const { return value_.has_value(); }

    /// Lets a command fail before it starts on long work.
    void require() const {
        if (!value_) throw MissingAbility(name_);
    }

    const Value* operator->() const {
        require();
        return &*value_;
    }

    template <class... Arguments>
    auto operator()(Arguments&&... arguments) const {
        require();
        return (*value_)(std::forward<Arguments>(arguments)...);
    }

private:
    const char* name_;
    std::optional<Value> value_;
};

}  // namespace trojka::task
