#include "trojka/files/tree.hpp"

#include <filesystem>
#include <set>

#include "trojka/files/phrases.hpp"
#include "trojka/os/error.hpp"

namespace trojka::files {
namespace {

/// Kattis keeps a time limit in the one hidden file that matters.
constexpr Policy task_policy{true, ".timelimit", [](const std::string&) { return largest_file; }};

/// A link or a huge file that nothing uses does no harm. Any other flaw could hide a test.
Visitor adding_to(Tree& tree, const std::string& name) {
    return [&tree, name, bytes = std::uint64_t{0}](const std::string& path, File file) mutable {
        constexpr std::uint64_t largest_zip = std::uint64_t{32} << 30;
        if (file.is_zipped && (file.size > largest_zip || (bytes += file.size) > largest_zip))
            throw UsageError(phrases::huge_zip, name);
        if (file.flaw != Flaw::none && file.flaw != Flaw::link && file.flaw != Flaw::link_out &&
            file.flaw != Flaw::too_large)
            throw UsageError(phrases::flawed, path, file.fault);
        if (file.flaw == Flaw::too_large) file.read = nullptr;
        if (!path.ends_with('/')) tree.files.insert_or_assign(path, std::move(file));
    };
}

}  // namespace

const File& Tree::at(const std::string& path) const {
    const auto found = files.find(std::filesystem::path(path).lexically_normal());
    if (found == files.end()) throw UsageError(phrases::missing, path);
    if (!found->second.fault.empty()) throw UsageError(phrases::flawed, path, found->second.fault);
    return found->second;
}

std::string Tree::text(const std::string& path) const {
    const File& file = at(path);
    if (file.size > largest_text)
        throw UsageError(phrases::flawed, path, Message(phrases::too_large, largest_text >> 20U));
    return file.read();
}

std::vector<std::string> Tree::below(const std::string& folder) const {
    const std::string prefix = folder.empty() ? "" : folder + "/";
    std::vector<std::string> paths;
    for (auto file = files.lower_bound(prefix);
         file != files.end() && file->first.starts_with(prefix); ++file)
        paths.push_back(file->first);
    return paths;
}

std::vector<std::string> Tree::inside(const std::string& folder) const {
    std::set<std::string> paths;
    for (const std::string& path : below(folder))
        paths.insert(path.substr(0, path.find('/', folder.size() + 1)));
    return {paths.begin(), paths.end()};
}

Tree Tree::entered(const std::string& folder) const {
    Tree inner{{}, fingerprint};
    for (const std::string& path : below(folder))
        inner.files.emplace(path.substr(folder.size() + 1), files.at(path));
    return inner;
}

Tree open_tree(const std::string& path, const std::string& boundary) {
    Tree tree;
    tree.fingerprint = list(path, task_policy, adding_to(tree, path), boundary);
    return tree;
}

Tree open_zip(const Tree& tree, const std::string& path) {
    Tree inner;
    list_zip(tree.at(path).read(), path, task_policy, adding_to(inner, path));
    return inner;
}

}  // namespace trojka::files
