#include "trojka/serve/call.hpp"

#include <charconv>

#include "trojka/report/wording.hpp"
#include "trojka/serve/phrases.hpp"

namespace trojka::serve {
namespace {

/// A body that nests is refused before it can take much memory.
Json body_of(const Request& request) {
    if (!request.is_post || request.body.empty()) return Json::object();
    const auto refuse = [] { throw Refusal(400, Message(phrases::needs_object)); };
    std::size_t events = 0;
    Json body = Json::parse(
        request.body,
        [&](int /*depth*/, Json::parse_event_t /*event*/, Json& /*value*/) {
            if (++events > 100) refuse();
            return true;
        },
        false);
    if (!body.is_object()) refuse();
    return body;
}

}  // namespace

Call::Call(const Request& asked, Visit visiting, std::string path, std::string named)
    : request(asked),
      visit(std::move(visiting)),
      route(std::move(path)),
      item(std::move(named)),
      body(body_of(asked)) {}

std::string Call::text(const char* key) const {
    if (!has(key) || !body[key].is_string()) throw Refusal(400, Message(phrases::needs_text, key));
    return body[key];
}

bool Call::flag(const char* key) const {
    if (!has(key) || !body[key].is_boolean()) throw Refusal(400, Message(phrases::needs_flag, key));
    return body[key];
}

Time Call::time(const char* key) const {
    if (has(key) && body[key].is_null()) return {};
    const std::optional<Time> time =
        has(key) && body[key].is_string() ? time_in(body[key]) : std::nullopt;
    if (!time) throw Refusal(400, Message(phrases::needs_time, key));
    return *time;
}

std::optional<double> Call::number(const char* key, double least, double most) const {
    if (has(key) && body[key].is_null()) return std::nullopt;
    if (!has(key) || !body[key].is_number() || body[key] < least || body[key] > most)
        throw Refusal(400, Message(phrases::needs_number, key, report::points_of(least),
                                   report::points_of(most)));
    return body[key].get<double>();
}

Id id_in(const std::string& text) {
    Id id = -1;
    const char* const end = text.data() + text.size();
    return std::from_chars(text.data(), end, id).ptr == end ? id : -1;
}

void refuse_path() { throw Refusal(404, Message(phrases::no_page)); }

}  // namespace trojka::serve
