// A request below someone's secret, and the reading of its JSON.
#pragma once

#include "trojka/serve/site.hpp"

namespace trojka::serve {

/// Each reader throws Refusal, which names the key, if its value is missing or of another kind.
struct Call {
    Call(const Request& asked, Visit visiting, std::string path, std::string named);

    [[nodiscard]] bool has(const char* key) const { return body.contains(key); }
    [[nodiscard]] std::string text(const char* key) const;
    [[nodiscard]] bool flag(const char* key) const;
    /// Null gives an empty time.
    [[nodiscard]] Time time(const char* key) const;
    /// Null gives nothing.
    [[nodiscard]] std::optional<double> number(const char* key, double least, double most) const;

    const Request& request;
    Visit visit;
    /// The method, and the path after the secret with ID in place of `item`.
    std::string route;
    /// The number or the name in the path.
    std::string item;
    Json body;
};

/// Gives -1 unless the text is a number's digits.
Id id_in(const std::string& text);

[[noreturn]] void refuse_path();

inline Answer json_answer(const Json& object, unsigned status = 200) {
    return {object.dump(-1, ' ', false, Json::error_handler_t::replace), "application/json",
            status};
}

Answer answer_student(const Call& call, const Student& student);
Answer answer_coach(const Call& call);

}  // namespace trojka::serve
