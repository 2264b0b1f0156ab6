#include "trojka/statement/pictures.hpp"

#include <nettle/base64.h>

#include <array>
#include <filesystem>

#include "trojka/document/convert.hpp"
#include "trojka/statement/converters.hpp"
#include "trojka/statement/phrases.hpp"
#include "trojka/statement/readers.hpp"
#include "trojka/text/format.hpp"

namespace trojka::statement {
namespace {

/// LaTeX may leave a picture's ending out.
constexpr const char* picture_endings = ".png .jpg .jpeg .svg .pdf .gif .webp .bmp";

/// Gives nothing for digits that are broken.
std::string from_base64(const std::string& digits) {
    base64_decode_ctx state{};
    base64_decode_init(&state);
    std::vector<std::uint8_t> bytes(BASE64_DECODE_LENGTH(digits.size()));
    std::size_t size = bytes.size();
    if (base64_decode_update(&state, &size, bytes.data(), digits.size(), digits.data()) == 0)
        return "";
    return {bytes.data(), bytes.data() + size};
}

std::string to_base64(const std::string& bytes) {
    std::string digits(BASE64_ENCODE_RAW_LENGTH(bytes.size()), '=');
    base64_encode_raw(digits.data(), bytes.size(),
                      reinterpret_cast<const std::uint8_t*>(bytes.data()));
    return digits;
}

/// A browser runs and fetches nothing for an SVG that is shown as a picture. This also takes out
/// what a reader could find by saving the file.
std::string plain_svg(const std::string& svg) {
    static const text::Regex unwanted(
        R"((?is)<!--.*?(?:-->|\z)|<script\b[^<>]*/>|<script\b.*?(?:</script\s*>|\z))"
        R"(|\son[a-z]++\s*+=\s*+(?:"[^"]*+"|'[^']*+'))");
    static const text::Regex bare(R"(\A<svg(?![^>]*xmlns=))");
    return bare.replaced(unwanted.replaced(svg, ""), R"(<svg xmlns="http://www.w3.org/2000/svg")");
}

class Gatherer {
public:
    Gatherer(Statement& statement, const judge::RunnableTask& task, const std::string& path)
        : statement_(statement), task_(task), path_(path) {}

    void gather(Node& picture) {
        // A handout holds a picture once for each use, so each use counts.
        constexpr std::size_t most_mib = 32;
        constexpr std::size_t most_pictures = 500;
        const std::string address = picture["src"];
        if (!statement_.pictures.contains(address) || task_.built_in == nullptr) {
            if (bytes_ > most_mib << 20U || names_.size() >= most_pictures)
                throw UsageError(phrases::many_pictures, most_pictures, most_mib);
            std::string& name = names_[address];
            if (name.empty()) name = add_picture(statement_, file_name(address), read(address));
            picture.attributes["src"] = name;
            bytes_ += statement_.pictures.at(name).size();
        }
    }

private:
    static std::string file_name(const std::string& address) {
        return address.starts_with("data:") ? "picture" : address;
    }

    [[nodiscard]] std::string read(const std::string& address) const {
        static const text::Regex remote(R"(^(\w+:|//))");
        if (address.starts_with("data:")) {
            const std::size_t comma = address.find(',');
            const std::string data = percent_decoded(address.substr(comma + 1));
            return address.substr(0, comma).ends_with(";base64") ? from_base64(data) : data;
        }
        if (address == "<latex>") throw UsageError(phrases::latex_picture);
        if (remote.is_in(address)) throw UsageError(phrases::remote_picture);
        std::string found = find_file(task_.folder, path_, address, picture_endings);
        if (found.empty()) {
            const std::string name =
                percent_decoded(address.substr(0, address.find_first_of("?#")));
            found = find_file(task_.folder, path_, name, picture_endings);
        }
        if (found.empty()) throw UsageError(phrases::not_in_task);
        const std::string bytes = task_.folder.text(found);
        return bytes.starts_with("%PDF") ? pages_of_pdf(task_, bytes, 1)[0] : bytes;
    }

    Statement& statement_;
    const judge::RunnableTask& task_;
    const std::string& path_;
    std::map<std::string, std::string> names_;
    std::size_t bytes_ = 0;
};

}  // namespace

std::string add_picture(Statement& statement, const std::string& name, std::string bytes) {
    static const text::Regex kind(
        R"((?s)\A(?:(\x89PNG)|(\xff\xd8\xff)|(GIF8)|(RIFF....WEBP)|(BM....\0\0\0\0)|(.{0,4000}?<svg[\s>])))");
    static const text::Regex unsafe(R"([^\w-]+)");
    constexpr std::array endings{".png", ".jpg", ".gif", ".webp", ".bmp", ".svg"};
    const auto match = kind.search(bytes);
    if (!match) throw UsageError(phrases::not_a_picture);
    std::size_t index = 0;
    while (match->groups.at(index).empty()) ++index;
    const std::string ending = endings.at(index);
    const std::string stem = unsafe.replaced(std::filesystem::path(name).stem(), "_").substr(0, 60);
    std::string free = stem + ending;
    if (stem.empty() || statement.pictures.contains(free))
        free = stem + "-" + std::to_string(statement.pictures.size()) + ending;
    while (statement.pictures.contains(free)) free.insert(0, "_");
    statement.pictures[free] = ending == ".svg" ? plain_svg(bytes) : std::move(bytes);
    return free;
}

void gather_pictures(Statement& statement, const judge::RunnableTask& task, const std::string& path,
                     Language language) {
    Gatherer gatherer(statement, task, path);
    walk(statement.blocks, [&](Node& node) {
        if (node.tag != "img") return;
        try {
            gatherer.gather(node);
        } catch (const Error& error) {
            statement.problems.emplace_back(phrases::lost_picture, node["src"].substr(0, 100),
                                            error.message());
            const std::string words = node["alt"].empty() ? "" : ": " + node["alt"];
            node = element("em", Message(phrases::missing_picture, words).text(language));
        }
    });
}

std::string type_of(const std::string& name) {
    static const std::map<std::string, std::string> types{
        {".png", "image/png"},      {".jpg", "image/jpeg"}, {".gif", "image/gif"},
        {".webp", "image/webp"},    {".bmp", "image/bmp"},  {".svg", "image/svg+xml"},
        {".pdf", "application/pdf"}};
    const auto found = types.find(text::lower_case(std::filesystem::path(name).extension()));
    return found == types.end() ? "application/octet-stream" : found->second;
}

std::string data_address(const std::string& name, const std::string& bytes) {
    return "data:" + type_of(name) +
           (name.ends_with(".svg") ? "," + document::percent_encoded(bytes)
                                   : ";base64," + to_base64(bytes));
}

std::string percent_decoded(const std::string& address) {
    static const text::Regex escape("%([0-9a-fA-F]{2})");
    return replace_each(escape, address, [](const text::Match& match, const std::string&) {
        return std::string(1, static_cast<char>(std::stoi(match.groups[0], nullptr, 16)));
    });
}

}  // namespace trojka::statement
