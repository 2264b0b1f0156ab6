// Spells a formula in Unicode, for a terminal and for a page that runs no script.
#include <cctype>

#include "trojka/statement/markup.hpp"
#include "trojka/text/words.hpp"

namespace trojka::statement {
namespace {

using Symbols = std::map<std::string, std::string>;

Symbols symbols_in(const std::string& pairs) {
    Symbols symbols;
    const std::vector<std::string> words = text::words_of(pairs);
    for (std::size_t at = 0; at < words.size(); at += 2) symbols[words[at]] = words.at(at + 1);
    return symbols;
}

/// These have a space on each side.
const Symbols& operators() {
    static const Symbols symbols = symbols_in(
        R"(= = < < > > + + - − − − * ∗ ≤ ≤ ≥ ≥ \le ≤ \leq ≤ \leqslant ≤ \ge ≥ \geq ≥ \geqslant ≥
        \lt < \gt > \ne ≠ \neq ≠ \approx ≈ \sim ∼ \equiv ≡ \ll ≪ \gg ≫ \cdot · \times × \div ÷ \pm ±
        \oplus ⊕ \otimes ⊗ \circ ∘ \ast ∗ \in ∈ \notin ∉ \subset ⊂ \subseteq ⊆ \cup ∪ \cap ∩ \mid |
        \nmid ∤ \setminus ∖ \land ∧ \wedge ∧ \lor ∨ \vee ∨ \to → \rightarrow → \longrightarrow →
        \gets ← \leftarrow ← \leftrightarrow ↔ \Rightarrow ⇒ \implies ⇒ \Leftrightarrow ⇔ \iff ⇔
        \mapsto ↦ \bmod mod \mod mod \perp ⊥ \parallel ∥)");
    return symbols;
}

const Symbols& signs() {
    static const Symbols symbols = symbols_in(
        R"(\ldots … \dots … \dotsc … \cdots ⋯ \dotsb ⋯ \vdots ⋮ \ddots ⋱ \infty ∞ \sum ∑ \prod ∏
        \lfloor ⌊ \rfloor ⌋ \lceil ⌈ \rceil ⌉ \langle ⟨ \rangle ⟩ \lbrace { \rbrace } \lbrack [
        \rbrack ] \vert | \lvert | \rvert | \| ‖ \emptyset ∅ \varnothing ∅ \forall ∀ \exists ∃
        \neg ¬ \lnot ¬ \ell ℓ \prime ′ ' ′ \angle ∠ \triangle △ \star ⋆ \bullet • \uparrow ↑
        \downarrow ↓ \backslash \ \colon : \alpha α \beta β \gamma γ \delta δ \epsilon ε
        \varepsilon ε \zeta ζ \eta η \theta θ \kappa κ \lambda λ \mu μ \nu ν \xi ξ \pi π \rho ρ
        \sigma σ \tau τ \phi φ \varphi φ \chi χ \psi ψ \omega ω \Gamma Γ \Delta Δ \Theta Θ
        \Lambda Λ \Pi Π \Sigma Σ \Phi Φ \Psi Ψ \Omega Ω)");
    return symbols;
}

class Speller {
public:
    explicit Speller(std::string tex) : tex_(std::move(tex)) {}

    struct Style {
        int depth = 0;
        bool is_text = false;
        bool is_upright = false;
        bool is_script = false;
    };

    /// Reads to the end of the group. A stray brace does not end the whole formula.
    Nodes row(Style style) {
        Nodes nodes;
        while (at_ < tex_.size()) {
            const std::string next = token();
            if (next == "}" && style.depth > 0) break;
            add(nodes, next, style);
        }
        return nodes;
    }

    bool is_rough = false;

private:
    /// Takes a command, or one character.
    std::string token() {
        const auto is_letter = [&] {
            return at_ < tex_.size() && std::isalpha(static_cast<unsigned char>(tex_[at_])) != 0;
        };
        const std::size_t start = at_++;
        if (tex_[start] == '\\' && is_letter()) {
            while (is_letter()) ++at_;
        } else if (tex_[start] == '\\' && at_ < tex_.size()) {
            ++at_;
        }
        while (at_ < tex_.size() && (static_cast<unsigned char>(tex_[at_]) & 0xc0U) == 0x80) ++at_;
        return tex_.substr(start, at_ - start);
    }

    Nodes argument(Style style) {
        constexpr int deepest = 30;
        Nodes nodes;
        at_ = std::min(tex_.find_first_not_of(" \n", at_), tex_.size());
        if (++style.depth < deepest && at_ < tex_.size()) {
            const std::string next = token();
            if (next == "{") return row(style);
            add(nodes, next, style);
        }
        return nodes;
    }

    static void put(Nodes& nodes, const std::string& words) {
        if (nodes.empty() || !nodes.back().tag.empty()) nodes.emplace_back();
        nodes.back().text += words;
    }

    static void put_bracketed(Nodes& nodes, Nodes inner) {
        static const text::Regex simple(R"(\A(\d+|\w)\z)");
        const bool is_simple = simple.is_in(words_in(inner));
        put(nodes, is_simple ? "" : "(");
        append(nodes, std::move(inner));
        put(nodes, is_simple ? "" : ")");
    }

    static void put_operator(Nodes& nodes, const std::string& sign, Style style) {
        const std::string before = nodes.empty() ? " " : nodes.back().text;
        const bool is_unary = !before.empty() && std::string_view(" ([{,").find(before.back()) !=
                                                     std::string_view::npos;
        put(nodes, style.is_script || is_unary ? sign : "\u00a0" + sign + " ");
    }

    void add(Nodes& nodes, const std::string& next, Style style) {
        if (next == "{") {
            --at_;
            const std::size_t start = at_;
            append(nodes, argument(style));
            at_ = std::max(at_, start + 1);
        } else if (next == " " || next == "\n" || next == "\t") {
            if (style.is_text || (!nodes.empty() && nodes.back().text.ends_with(',')))
                put(nodes, " ");
        } else if (style.is_text && !next.starts_with('\\')) {
            if (next != "$") put(nodes, next == "~" ? " " : next);
        } else if (next == "^" || next == "_") {
            is_rough = is_rough || style.is_script;
            style.is_script = true;
            Nodes script = argument(style);
            nodes.push_back({next == "^" ? "sup" : "sub", "", std::move(script)});
        } else {
            add_symbol(nodes, next, style);
        }
    }

    void add_symbol(Nodes& nodes, const std::string& next, Style style) {
        if (operators().contains(next)) {
            put_operator(nodes, operators().at(next), style);
        } else if (signs().contains(next)) {
            is_rough = is_rough || next == "\\sum" || next == "\\prod";
            put(nodes, signs().at(next));
        } else if (text::is_among(next, R"(~ & \, \: \; \quad \qquad)") || next == "\\ ") {
            put(nodes, "\u00a0");
        } else if (next == "\\\\") {
            put(nodes, "; ");
        } else if (next.starts_with('\\')) {
            add_command(nodes, next.substr(1), style);
        } else if (!style.is_upright && std::isalpha(static_cast<unsigned char>(next[0])) != 0) {
            nodes.push_back(element("var", next));
        } else {
            put(nodes, next);
        }
    }

    void add_command(Nodes& nodes, const std::string& name, Style style) {
        if (name.starts_with("text") || name.starts_with("math") ||
            text::is_among(name, "mbox operatorname boldsymbol")) {
            add_lettering(nodes, name, style);
        } else if (text::is_among(name,
                                  "left right big Big bigl bigr Bigl Bigr bigg Bigg ! rm it "
                                  "bf tt displaystyle limits nolimits hline")) {
            if ((name == "left" || name == "right") && tex_[at_] == '.') ++at_;
        } else if (text::is_among(name, "log ln lg exp min max gcd lim deg det sin cos tan")) {
            const bool is_joined = !nodes.empty() && !nodes.back().tag.empty();
            put(nodes, (is_joined ? "\u00a0" : "") + name + (tex_[at_] == ' ' ? "\u00a0" : ""));
        } else if (name.empty() || std::isalpha(static_cast<unsigned char>(name[0])) == 0) {
            put(nodes, name);
        } else {
            is_rough = true;
            add_layout(nodes, name, style);
        }
    }

    void add_lettering(Nodes& nodes, const std::string& name, Style style) {
        if (name == "textstyle") return;
        is_rough = is_rough || text::is_among(name, "mathbb mathcal mathfrak");
        if (name == "textcolor") argument(style);
        style.is_text = name.starts_with("text") || name == "mbox";
        style.is_upright = !name.ends_with("it");
        Nodes letters = argument(style);
        if (name == "operatorname" && !nodes.empty()) put(nodes, "\u00a0");
        if (name == "operatorname" && tex_[at_] == ' ') put(letters, "\u00a0");
        if (!name.ends_with("tt") && !name.ends_with("bf"))
            return append(nodes, std::move(letters));
        nodes.push_back({name.ends_with("tt") ? "code" : "strong", "", std::move(letters)});
    }

    void add_layout(Nodes& nodes, const std::string& name, Style style) {
        if (name.ends_with("frac")) {
            put_bracketed(nodes, argument(style));
            put(nodes, "/");
            put_bracketed(nodes, argument(style));
        } else if (name == "sqrt" && tex_[at_] != '[') {
            put(nodes, "√");
            put_bracketed(nodes, argument(style));
        } else if (name == "not") {
            put(nodes, "\u00a0" + text::trimmed(words_in(argument(style))) + "\u0338 ");
        } else if (name == "pmod") {
            put(nodes, " (mod\u00a0");
            append(nodes, argument(style));
            put(nodes, ")");
        } else if (text::is_among(name, "begin end color hspace phantom")) {
            const std::string kind = words_in(argument(style));
            if (name == "begin" && kind == "array") argument(style);
            if (kind.ends_with("matrix") || kind == "cases") put(nodes, name == "end" ? "]" : "[");
        } else {
            // Any other command reads as a function, such as binom(n)(k).
            put(nodes, name + (tex_[at_] == '{' ? "" : " "));
            for (std::size_t last = 0; tex_[at_] == '{' && last != at_;) {
                last = at_;
                put(nodes, "(");
                append(nodes, argument(style));
                put(nodes, ")");
            }
        }
    }

    std::string tex_;
    std::size_t at_ = 0;
};

}  // namespace

std::string command_for(const std::string& sign) {
    std::string shortest;
    for (const Symbols* const symbols : {&operators(), &signs()}) {
        for (const auto& [command, spelled] : *symbols) {
            const bool is_shorter = shortest.empty() || command.size() < shortest.size();
            if (spelled == sign && command.starts_with('\\') && is_shorter) shortest = command;
        }
    }
    return shortest;
}

Node formula(const std::string& tex, bool is_displayed) {
    static const text::Regex unseen(
        R"((?<kept>\\[\\%])|%(?=\n|\s*\z)|\\label\{[^{}]*\}|\\nonumber\b)");
    Node node{"math", text::trimmed(unseen.replaced(tex, "${kept}"))};
    Speller speller(node.text);
    node.children = speller.row({});
    if (speller.is_rough) node.attributes["rough"] = "yes";
    if (is_displayed) node.attributes["display"] = "block";
    return node;
}

}  // namespace trojka::statement
