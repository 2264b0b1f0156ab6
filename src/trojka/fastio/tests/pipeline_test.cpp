#include "trojka/fastio/pipeline.hpp"

#include <gtest/gtest.h>

#include <stdexcept>

namespace trojka::fastio {
namespace {

class PipelineThreads : public ::testing::TestWithParam<unsigned> {};
INSTANTIATE_TEST_SUITE_P(Counts, PipelineThreads, ::testing::Values(1U, 2U, 5U));

Pipeline<int>::Fetch count_to(int last) {
    return [next = 0, last](int& slot) mutable { return (slot = ++next) <= last; };
}

TEST_P(PipelineThreads, DeliversRefinedPiecesInOrder) {
    Pipeline<int> pipeline(GetParam(), count_to(5000), [](int& slot) { slot *= 2; });
    int seen = 0;
    while (const int* piece = pipeline.next()) ASSERT_EQ(*piece, 2 * ++seen);
    EXPECT_EQ(seen, 5000);
    EXPECT_EQ(pipeline.next(), nullptr);
}

TEST_P(PipelineThreads, ThrowsAtTheTurnOfThePieceThatFailed) {
    const auto fail_at_40 = [](int& slot) {
        if (slot == 40) throw std::range_error("40");
    };
    Pipeline<int> in_refine(GetParam(), count_to(100), fail_at_40);
    Pipeline<int> in_fetch(GetParam(), [&, next = 0](int& slot) mutable {
        fail_at_40(slot = ++next);
        return true;
    });
    for (Pipeline<int>* pipeline : {&in_refine, &in_fetch}) {
        for (int piece = 1; piece < 40; ++piece) ASSERT_EQ(*pipeline->next(), piece);
        EXPECT_THROW(pipeline->next(), std::range_error);
    }
}

TEST_P(PipelineThreads, RunsOnlyALittleAheadAndCanBeAbandoned) {
    int fetched = 0;
    {
        Pipeline<int> pipeline(GetParam(), [&](int& slot) { return (slot = ++fetched) < 100'000; });
        EXPECT_EQ(*pipeline.next(), 1);
    }
    EXPECT_LT(fetched, 100);
}

}  // namespace
}  // namespace trojka::fastio
