#include "trojka/tasks/vrtic/tools/certificate.hpp"

#include <nlohmann/json.hpp>

#include "trojka/tasks/vrtic/bundled/tiling/bin_completion.hpp"

namespace trojka::vrtic::detail {
namespace {

using Json = nlohmann::ordered_json;

Json by_length(const Pieces& pieces, const std::vector<std::int64_t>& numbers) {
    Json object = Json::object();
    for (Kind kind = 0; kind < numbers.size(); ++kind)
        object[std::to_string(pieces.lengths[kind])] = numbers[kind];
    return object;
}

Json cases_of(const Puzzle& puzzle, const Weights& weights) {
    Json cases = Json::array();
    const auto add = [&](std::size_t depth, BinCompletion::Moves moves,
                         const std::vector<BinCompletion::Take>& takes) {
        Json filling = Json::object();
        for (const BinCompletion::Take& take : takes)
            filling[std::to_string(puzzle.pieces.lengths[take.kind])] = take.copies;
        cases.push_back({depth, moves.first, moves.second, std::move(filling)});
    };
    StepCounter counter;
    if (BinCompletion(puzzle, weights, counter).decide(UINT64_MAX / 2, add).result != Result::no)
        throw std::logic_error("a search took another course when it was repeated");
    return cases;
}

Json proof_of(const Puzzle& puzzle, const Refutation& why) {
    if (why.method == Refutation::Method::counts) return {{"method", "counts"}};
    const bool has_cases = why.method == Refutation::Method::cases;
    Json proof{{"method", has_cases ? "cases" : "weights"}};
    // The solver's limit is on lengths, and a segment may borrow one cell more.
    if (why.limit > 0) proof["limit"] = why.limit + 1;
    if (!why.weights.empty()) proof["weights"] = by_length(puzzle.pieces, why.weights);
    if (why.modulus > 1) {
        proof["modulus"] = why.modulus;
        proof["residues"] = by_length(puzzle.pieces, why.residues);
    }
    if (has_cases) proof["cases"] = cases_of(puzzle, why.weights);
    return proof;
}

}  // namespace

std::string certificate_of(const Answer& answer, const Evidence& evidence) {
    Json certificate{{"format", "trojka-vrtic-certificate"},
                     {"version", 1},
                     {"lower_bound", answer.lower_bound},
                     {"optimal", answer.is_optimal()}};
    if (answer.lower_bound > 0)
        certificate["proof"] = proof_of(evidence.puzzle, evidence.refutation);
    return certificate.dump() + "\n";
}

}  // namespace trojka::vrtic::detail
