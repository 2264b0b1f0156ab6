#include "support/command.hpp"
#include "support/judging.hpp"
#include "support/text_tasks.hpp"

namespace trojka::testing {
namespace {

class PrecompiledHeader : public ::testing::Test {
protected:
    void SetUp() override {
        ASSERT_TRUE(compile("#include <iostream>\nint main() {}").error.empty());
        header_ = std::filesystem::directory_iterator(cache_.path("headers"))->path();
        ASSERT_TRUE(eventually([&] { return read_file(header_, 4) == "gpch"; }, 200));
    }

    [[nodiscard]] languages::Program compile(const std::string& source) const {
        return compiler_.compile(*languages::toolchain_for("x.cpp"), source);
    }

    Scratch cache_;
    languages::Compiler compiler_{shared_sandbox(), languages::Cache(cache_.path())};
    std::string header_;
};

TEST_F(PrecompiledHeader, IsUsedOnlyWhereItChangesNothing) {
    const languages::Compiler plain(shared_sandbox(), languages::Cache({}));
    const auto is_used_by = [&](const std::string& start) {
        const languages::Program program =
            compile(start + "\nint main() { std::cout << __LINE__; }");
        EXPECT_EQ(program.files, plain.compile(*program.toolchain, program.source).files) << start;
        return compiler_.rebuild(program, {"-H"}).messages.starts_with("! /common.h.gch");
    };
    EXPECT_TRUE(is_used_by("// hop\n#include <vector>\n/* */ # include<iostream>"));
    EXPECT_FALSE(is_used_by("#define _GLIBCXX_DEBUG\n#include <iostream>"));
    EXPECT_THAT(compile("// \\\n#include <iostream>\nint main() { std::cout << 1; }").error.text(),
                HasSubstr("cout"));
    EXPECT_THAT(compile("#include <iostream>\nint main() { std::sort(0, 0); }").error.text(),
                HasSubstr("main.cpp:2:"));
    EXPECT_TRUE(std::filesystem::exists(header_));
}

TEST_F(PrecompiledHeader, CostsNoMarkWhenItIsDamaged) {
    std::filesystem::resize_file(header_, std::filesystem::file_size(header_) / 2);
    EXPECT_EQ(compile("#include <iostream>\nint main() { std::cout << 1; }").error.text(), "");
    EXPECT_FALSE(std::filesystem::exists(header_));
}

}  // namespace
}  // namespace trojka::testing
