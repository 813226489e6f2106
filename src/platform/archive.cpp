#include "platform/archive.hpp"

#include "json/text.hpp"

#include <algorithm>
#include <ctime>
#include <filesystem>
#include <fmt/format.h>
#include <memory>
#include <mutex>
#include <sys/stat.h>
#include <zip.h>

namespace waymark::platform {
namespace {

using Zip = std::unique_ptr<zip_t, decltype(&zip_discard)>;

struct ZipEntry {
    zip_uint64_t index = 0;
    std::size_t size = 0;
};
using ZipEntries = std::map<std::string, ZipEntry>;

struct OpenArchive {
    std::string path;
    std::string stamp;
    Zip zip{nullptr, zip_discard};
    ZipEntries entries{};
    std::string fault{}; ///< Why it is refused, if it is.
};

bool isPlainEntry(zip_t* zip, zip_uint64_t index) {
    zip_uint8_t system = 0;
    zip_uint32_t attributes = 0;
    zip_file_get_external_attributes(zip, index, 0, &system, &attributes);
    const zip_uint32_t type = (attributes >> 16U) & S_IFMT;
    return type == 0 || type == S_IFREG || type == S_IFDIR;
}

std::string listEntries(OpenArchive& archive) {
    zip_t* zip = archive.zip.get();
    const auto count = static_cast<zip_uint64_t>(zip_get_num_entries(zip, 0));
    if (count > archiveEntryLimit) {
        return fmt::format("it has {} entries, past the limit of {}", count, archiveEntryLimit);
    }
    std::size_t total = 0;
    for (zip_uint64_t index = 0; index < count; ++index) {
        zip_stat_t entry{};
        if (zip_stat_index(zip, index, 0, &entry) != 0) {
            return zip_strerror(zip);
        }
        const std::optional<std::string> name = inwardName(entry.name);
        if (!name) {
            return fmt::format("its entry {} leads outside the pack", json::cited(entry.name));
        }
        if (!isPlainEntry(zip, index)) {
            return fmt::format("its entry {} is a link, and a pack holds only plain files", json::cited(entry.name));
        }
        if (entry.size > archiveByteLimit - total) {
            return fmt::format("unpacked, it is larger than the limit of {} MB", archiveByteLimit / megabyte);
        }
        total += entry.size;
        const bool isFile = !name->empty() && !name->ends_with('/') && !name->starts_with("__MACOSX/");
        if (isFile && !archive.entries.emplace(*name, ZipEntry{index, entry.size}).second) {
            return fmt::format("it holds {} twice", json::cited(*name));
        }
    }
    return "";
}

/// Makes the folder that holds `pack.json` the root.
std::string dropEnclosingFolder(ZipEntries& entries) {
    const std::string manifest = "/" + std::string(manifestName);
    if (entries.contains(std::string(manifestName))) {
        return "";
    }
    std::vector<std::string> roots;
    for (const auto& [name, entry] : entries) {
        if (name.ends_with(manifest)) {
            roots.push_back(name.substr(0, name.size() - manifestName.size()));
        }
    }
    const auto outermost = std::ranges::min_element(roots, {}, &std::string::size);
    if (outermost == roots.end()) {
        return "it holds no pack.json";
    }
    if (!std::ranges::all_of(roots, [&](const std::string& root) { return root.starts_with(*outermost); })) {
        return "it holds several folders with a pack.json; give each a file of its own";
    }
    ZipEntries inner;
    for (const auto& [name, entry] : entries) {
        if (name.starts_with(*outermost)) {
            inner.emplace(name.substr(outermost->size()), entry);
        }
    }
    entries = std::move(inner);
    return "";
}

std::string openZip(OpenArchive& archive) {
    std::error_code ignored;
    if (std::filesystem::file_size(archive.path, ignored) > archiveByteLimit) {
        return fmt::format("it is larger than the limit of {} MB", archiveByteLimit / megabyte);
    }
    int code = 0;
    archive.zip.reset(zip_open(archive.path.c_str(), ZIP_RDONLY, &code));
    if (!archive.zip) {
        return code == ZIP_ER_OPEN ? "it cannot be read" : "it is no zip file, or was cut off on its way; get it again";
    }
    const std::string fault = listEntries(archive);
    return fault.empty() ? dropEnclosingFolder(archive.entries) : fault;
}

std::mutex archiveTurn;

/// A pack's files are read one after another, so the last archive stays open. Hold `archiveTurn` while using it.
const OpenArchive& openArchive(const std::string& path) {
    static OpenArchive last;
    if (std::string stamp = stampOf(path); last.path != path || last.stamp != stamp) {
        last = {path, std::move(stamp)};
        last.fault = openZip(last);
    }
    return last;
}

Diagnostic refusalOf(const OpenArchive& archive) {
    return fileError(archive.path, "the pack is refused: " + archive.fault);
}

} // namespace

bool isArchive(const std::string& path) {
    std::error_code ignored;
    return hasEnding(path, archiveEnding) && std::filesystem::is_regular_file(path, ignored);
}

std::optional<ArchivePlace> placeInArchive(const std::string& path) {
    for (std::size_t slash = path.find('/'); slash != std::string::npos; slash = path.find('/', slash + 1)) {
        if (std::string archive = path.substr(0, slash); isArchive(archive)) {
            return ArchivePlace{std::move(archive), inwardName(path.substr(slash + 1)).value_or("")};
        }
    }
    return std::nullopt;
}

Loaded<std::map<std::string, std::size_t>> contentsOfArchive(const std::string& archive) {
    const std::scoped_lock turn(archiveTurn);
    const OpenArchive& open = openArchive(archive);
    if (!open.fault.empty()) {
        return {{}, {refusalOf(open)}};
    }
    std::map<std::string, std::size_t> sizes;
    for (const auto& [name, entry] : open.entries) {
        sizes.emplace_hint(sizes.end(), name, entry.size);
    }
    return {std::move(sizes), {}};
}

Loaded<std::string> readFromArchive(const ArchivePlace& place, std::size_t size) {
    const std::scoped_lock turn(archiveTurn);
    const OpenArchive& open = openArchive(place.archive);
    if (!open.fault.empty()) {
        return {{}, {refusalOf(open)}};
    }
    const auto failure = [&](std::string_view why) -> Loaded<std::string> {
        return {{}, {fileError(place.archive + "/" + place.entry, fmt::format("cannot read: {}", why))}};
    };
    const auto found = open.entries.find(place.entry);
    if (found == open.entries.end()) {
        return failure("the pack holds no such file");
    }
    const auto [index, stated] = found->second;
    const std::unique_ptr<zip_file_t, decltype(&zip_fclose)> file(zip_fopen_index(open.zip.get(), index, 0),
                                                                  zip_fclose);
    if (!file) {
        return failure(zip_strerror(open.zip.get()));
    }
    std::string bytes(std::min(size, stated), '\0');
    char beyond = 0;
    // The stated size is all that is ever unpacked. Reading on to the end has the checksum compared.
    if (zip_fread(file.get(), bytes.data(), bytes.size()) != std::ssize(bytes) ||
        (size >= stated && zip_fread(file.get(), &beyond, 1) != 0)) {
        return failure("the pack is damaged here; get it again");
    }
    return {std::move(bytes), {}};
}

Loaded<std::string> archiveOf(const std::map<std::string, std::string>& files, const std::string& path) {
    const std::unique_ptr<zip_source_t, decltype(&zip_source_free)> buffer(
        zip_source_buffer_create(nullptr, 0, 0, nullptr), zip_source_free);
    zip_t* zip = zip_open_from_source(buffer.get(), ZIP_TRUNCATE, nullptr);
    zip_source_keep(buffer.get());
    std::tm noon{.tm_hour = 12, .tm_mday = 1, .tm_year = 100, .tm_isdst = -1};
    const std::time_t date = std::mktime(&noon);
    bool whole = true;
    for (const auto& [name, content] : files) {
        zip_source_t* source = zip_source_buffer(zip, content.data(), content.size(), 0);
        const zip_int64_t index = zip_file_add(zip, name.c_str(), source, ZIP_FL_ENC_UTF_8);
        if (index < 0) {
            zip_source_free(source);
        }
        whole = whole && index >= 0 && zip_file_set_mtime(zip, index, date, 0) == 0 &&
                zip_file_set_external_attributes(zip, index, 0, ZIP_OPSYS_UNIX, (S_IFREG | 0644U) << 16U) == 0;
    }
    if (!whole || zip_close(zip) != 0) {
        const Zip discarded(zip, zip_discard);
        return {{}, {fileError(path, fmt::format("cannot write: {}", zip_strerror(zip)))}};
    }
    zip_stat_t written{};
    zip_source_stat(buffer.get(), &written);
    std::string bytes(written.size, '\0');
    zip_source_open(buffer.get());
    zip_source_read(buffer.get(), bytes.data(), bytes.size());
    zip_source_close(buffer.get());
    return {std::move(bytes), {}};
}

} // namespace waymark::platform
