#include "trojka/diagnose/schema.hpp"

#include <algorithm>
#include <sstream>

#include "trojka/languages/variables.hpp"
#include "trojka/text/regex.hpp"
#include "trojka/text/words.hpp"

namespace trojka::diagnose {

using languages::closing_bracket;
using text::is_among;

Schema::Schema(std::string_view source, const languages::Syntax& syntax,
               const std::vector<languages::Edit>& edits, SchemaForm form)
    : source_(source),
      code_(languages::code_of(source, syntax)),
      edits_(edits),
      form_(std::move(form)),
      is_covered_(edits.size()),
      is_refused_(edits.size()) {
    add_block(0, code_.size(), true);
    for (std::size_t index = 0; index < edits.size(); ++index) {
        const char* const place = edits[index].old_text.data();
        const auto next = sites_.upper_bound(place);
        if (next == sites_.begin()) continue;
        Site& site = std::prev(next)->second;
        is_covered_[index] = place <= code_[site.last].text.data();
        if (is_covered_[index]) site.edits.push_back(index);
    }
}

bool Schema::has(std::size_t edit) const { return is_covered_[edit] && !is_refused_[edit]; }

void Schema::add_site(Site::Kind kind, std::size_t first, std::size_t end) {
    // Java knows that a loop with a constant condition never ends, and relies on that.
    if (first >= end || end > code_.size() ||
        (kind == Site::Kind::condition && end == first + 1 && code_[first].text == "true"))
        return;
    sites_.emplace(code_[first].text.data(), Site{kind, first, end - 1});
}

/// Gives the place of a statement's semicolon, or of the brace of the first block within it.
std::size_t Schema::end_of_statement(std::size_t first, std::size_t end) const {
    for (std::size_t at = first; at < end; ++at) {
        if (code_[at].text == ";") return at;
        if (code_[at].text != "{") continue;
        const std::size_t closing = std::min(closing_bracket(code_, at), end - 1);
        const auto is_semicolon = [](const languages::Token& token) { return token.text == ";"; };
        if (std::any_of(&code_[at], &code_[closing], is_semicolon) ||
            (at > first && code_[at - 1].text == ")"))
            return at;
        at = closing;
    }
    return end;
}

void Schema::add_simple(std::size_t first, std::size_t end, Site::Kind kind) {
    const std::optional<std::size_t> name = languages::declared_name(code_, first);
    if (!name) return add_site(kind, first, kind == Site::Kind::statement ? end + 1 : end);
    for (std::size_t at = first; at < *name; ++at) {
        if (is_among(code_[at].text, "const constexpr final")) return;
    }
    for (std::size_t value = 0, at = *name; at <= end; at = closing_bracket(code_, at) + 1) {
        if (code_[at].text == "=" && value == 0) value = at + 1;
        if (code_[at].text == "<") at = languages::end_of_type_arguments(code_, at).value_or(at);
        if (value == 0 || (at < end && code_[at].text != ",")) continue;
        if (code_[value].text != "{") add_site(Site::Kind::value, value, at);
        value = 0;
    }
}

void Schema::add_header(std::size_t keyword, std::size_t closing) {
    const std::size_t first = keyword + 2;
    if (is_among(code_[keyword].text, "if while"))
        return add_site(Site::Kind::condition, first, closing);
    const std::size_t start_end = end_of_statement(first, closing);
    if (code_[keyword].text != "for" || start_end == closing) return;
    const std::size_t condition_end = end_of_statement(start_end + 1, closing);
    add_simple(first, start_end, Site::Kind::step);
    add_site(Site::Kind::condition, start_end + 1, condition_end);
    add_site(Site::Kind::step, condition_end + 1, closing);
}

void Schema::add_block(std::size_t first, std::size_t end, bool is_global) {
    for (std::size_t at = first; at < end; ++at) {
        const std::string_view word = code_[at].text;
        if (is_among(word, "else do ; { }")) continue;
        if (is_among(word, "case default public private")) {
            const auto* const colon =
                std::ranges::find(&code_[at], &code_[end - 1], ":", &languages::Token::text);
            if (is_among(word, "case default") || colon == &code_[at + 1]) {
                at = static_cast<std::size_t>(colon - code_.data());
                continue;
            }
        }
        // A macro such as rep(i, n) heads a statement as a keyword does.
        const std::size_t closing = closing_bracket(code_, at + 1);
        if (closing + 1 < end && code_[at + 1].text == "(" && word != "return" &&
            (is_among(word, "if for while switch") ||
             code_[closing + 1].kind == languages::Token::Kind::word)) {
            add_header(at, closing);
            at = closing;
            continue;
        }
        const std::size_t stop = end_of_statement(at, end);
        if (stop == end) return;
        if (code_[stop].text == "{") {
            at = std::min(closing_bracket(code_, stop), end);
            add_block(stop + 1, at, false);
            // What follows the body of a lambda is the rest of a statement.
            if (at + 1 < end && is_among(code_[at + 1].text, ") , ("))
                at = end_of_statement(at, end);
            continue;
        }
        if (!is_global) add_simple(at, stop, Site::Kind::statement);
        at = stop;
    }
}

std::string Schema::copy_of(const Site& site, const languages::Edit* edit) const {
    std::string copy;
    for (std::size_t at = site.first; at <= site.last; ++at) {
        const std::string_view token = code_[at].text;
        // Tokens that touch must go on touching, as those of <<= and 1e-9 do.
        if (at > site.first && code_[at - 1].text.end() != token.begin()) copy += ' ';
        copy += edit != nullptr && edit->old_text.data() == token.data()
                    ? " " + edit->new_text + " "
                    : std::string(token);
    }
    if (site.kind == Site::Kind::statement) return "{ " + copy + " }";
    return (site.kind == Site::Kind::condition ? "!!(" : "(") + copy + ")";
}

/// A comment on each line lists the edits that an error there rules out.
std::string Schema::text_of(const Site& site) const {
    const bool is_statement = site.kind == Site::Kind::statement;
    std::ostringstream text;
    std::ostringstream all;
    text << (is_statement ? "{" : (site.kind == Site::Kind::step ? form_.discard : "") + "(");
    for (const std::size_t edit : site.edits) {
        if (!has(edit)) continue;
        all << ' ' << edit;
        text << (is_statement ? "\nif (" : "\n(") << form_.chosen << " == " << edit
             << (is_statement ? ") " : ") ? ") << copy_of(site, &edits_[edit])
             << (is_statement ? " else" : " :") << " /* trojka " << edit << " */";
    }
    text << '\n' << copy_of(site, nullptr) << (is_statement ? "}" : ")");
    return "/* trojka" + all.str() + " */" + text.str() + " /* trojka" + all.str() + " */\n";
}

std::string Schema::text() const {
    // A precompiled header is used only if no code comes before it.
    const char* done = code_.empty() ? source_.data() : code_[0].text.data();
    std::string text = std::string(source_.data(), done) + form_.prelude;
    for (const auto& [start, site] : sites_) {
        if (std::ranges::none_of(site.edits, [&](std::size_t edit) { return has(edit); })) continue;
        text.append(done, start).append(text_of(site));
        done = code_[site.last].text.end();
    }
    return text.append(done, source_.end()) + "\n" + form_.ending;
}

bool Schema::leave_out_errors(const std::string& messages) {
    static const text::Regex error(
        R"(\.(?:c|cpp|java):(\d+):[\d:]* +(?:error|required from here))");
    static const text::Regex comment(R"(/\* trojka([ \d]+)\*/)");
    std::vector<std::string> lines(1);
    std::istringstream whole(text());
    for (std::string line; std::getline(whole, line);) lines.push_back(line);
    const std::vector<bool> before = is_refused_;
    for (const text::Match& place : error.search_all(messages, messages.size())) {
        const auto listed =
            place.number(0) < lines.size() ? comment.search(lines[place.number(0)]) : std::nullopt;
        std::istringstream numbers(listed ? listed->groups[0] : "");
        for (std::size_t edit = 0; numbers >> edit && edit < edits_.size();)
            is_refused_[edit] = true;
    }
    return is_refused_ != before;
}

}  // namespace trojka::diagnose
