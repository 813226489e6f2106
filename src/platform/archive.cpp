#include "platform/archive.hpp"

#include "platform/disk.hpp"
#include "json/text.hpp"
#include "json/translate.hpp"

#include <algorithm>
#include <ctime>
#include <filesystem>
#include <fstream>
#include <memory>
#include <mutex>
#include <zip.h>

namespace waymark::platform {
namespace {

using Zip = std::unique_ptr<zip_t, decltype(&zip_discard)>;

struct ZipEntry {
    zip_uint64_t index = 0;
    std::size_t size = 0;
};
using ZipEntries = std::map<std::string, ZipEntry>;

/// A zip states the kind of an entry in Unix's numbers, on every system.
enum EntryKind : zip_uint32_t { KindBits = 0170000, PlainFile = 0100000, PlainFolder = 0040000 };

/// The archive's file, as libzip reads it. It is shut between uses, since on Windows an open file cannot be replaced.
struct ArchiveFile {
    disk::Path path;
    zip_uint64_t size = 0;
    zip_uint64_t offset = 0;
    std::ifstream stream{};

    zip_int64_t read(void* data, zip_uint64_t length) {
        if (!stream.is_open()) {
            stream.open(path, std::ios::binary);
        }
        stream.clear();
        stream.seekg(static_cast<std::streamoff>(offset));
        stream.read(static_cast<char*>(data), static_cast<std::streamsize>(length));
        offset += stream.gcount();
        return stream.gcount();
    }

    static zip_int64_t answer(void* self, void* data, zip_uint64_t length, zip_source_cmd_t command) {
        ArchiveFile& file = *static_cast<ArchiveFile*>(self);
        switch (command) {
        case ZIP_SOURCE_SUPPORTS: return ZIP_SOURCE_SUPPORTS_SEEKABLE;
        case ZIP_SOURCE_READ: return file.read(data, length);
        case ZIP_SOURCE_TELL: return static_cast<zip_int64_t>(file.offset);
        case ZIP_SOURCE_SEEK: {
            const zip_int64_t offset = zip_source_seek_compute_offset(file.offset, file.size, data, length, nullptr);
            file.offset = offset < 0 ? file.offset : offset;
            return offset < 0 ? -1 : 0;
        }
        case ZIP_SOURCE_STAT:
            static_cast<zip_stat_t*>(data)->size = file.size;
            static_cast<zip_stat_t*>(data)->valid |= ZIP_STAT_SIZE;
            return sizeof(zip_stat_t);
        default: return 0;
        }
    }
};

struct OpenArchive {
    std::string path;
    std::string stamp;
    std::unique_ptr<ArchiveFile> file{};
    Zip zip{nullptr, zip_discard};
    ZipEntries entries{};
    std::string fault{}; ///< Why it is refused, if it is.
};

bool isPlainEntry(zip_t* zip, zip_uint64_t index) {
    zip_uint8_t system = 0;
    zip_uint32_t attributes = 0;
    zip_file_get_external_attributes(zip, index, 0, &system, &attributes);
    const zip_uint32_t type = (attributes >> 16U) & KindBits;
    return type == 0 || type == PlainFile || type == PlainFolder;
}

std::string listEntries(OpenArchive& archive) {
    zip_t* zip = archive.zip.get();
    const auto count = static_cast<zip_uint64_t>(zip_get_num_entries(zip, 0));
    if (count > archiveEntryLimit) {
        return tr("it has {} entries, past the limit of {}", count, archiveEntryLimit);
    }
    std::size_t total = 0;
    for (zip_uint64_t index = 0; index < count; ++index) {
        zip_stat_t entry{};
        if (zip_stat_index(zip, index, 0, &entry) != 0) {
            return zip_strerror(zip);
        }
        const std::optional<std::string> name = inwardName(entry.name);
        if (!name) {
            return tr("its entry {} leads outside the pack", json::cited(entry.name));
        }
        if (!isPlainEntry(zip, index)) {
            return tr("its entry {} is a link, and a pack holds only plain files", json::cited(entry.name));
        }
        if (entry.size > archiveByteLimit - total) {
            return tr("unpacked, it is larger than the limit of {} MB", archiveByteLimit / megabyte);
        }
        total += entry.size;
        const bool isFile = !name->empty() && !name->ends_with('/') && !name->starts_with("__MACOSX/");
        if (isFile && !archive.entries.emplace(*name, ZipEntry{index, static_cast<std::size_t>(entry.size)}).second) {
            return tr("it holds {} twice", json::cited(*name));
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
        return tr("it holds no pack.json");
    }
    if (!std::ranges::all_of(roots, [&](const std::string& root) { return root.starts_with(*outermost); })) {
        return tr("it holds several folders with a pack.json; give each a file of its own");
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
    const std::uint64_t size = disk::factsOf(disk::pathOf(archive.path)).value_or(disk::Facts{}).size;
    archive.file = std::make_unique<ArchiveFile>(ArchiveFile{disk::pathOf(archive.path), size});
    if (size > archiveByteLimit) {
        return tr("it is larger than the limit of {} MB", archiveByteLimit / megabyte);
    }
    zip_source_t* source = zip_source_function_create(ArchiveFile::answer, archive.file.get(), nullptr);
    archive.zip.reset(zip_open_from_source(source, ZIP_RDONLY, nullptr));
    if (!archive.zip) {
        zip_source_free(source);
        return std::ifstream(archive.file->path).is_open()
                   ? tr("it is no zip file, or was cut off on its way; get it again")
                   : tr("it cannot be read");
    }
    const std::string fault = listEntries(archive);
    return fault.empty() ? dropEnclosingFolder(archive.entries) : fault;
}

/// One thread's use of an archive. A pack's files are read one after another, so the last table of contents is kept.
class ArchiveTurn {
public:
    explicit ArchiveTurn(const std::string& path) {
        if (std::string stamp = stampOf(path); !last_.file || last_.path != path || last_.stamp != stamp) {
            last_.zip.reset(); // Before the file that it reads.
            last_ = {path, std::move(stamp)};
            last_.fault = openZip(last_);
        }
    }
    ~ArchiveTurn() { last_.file->stream.close(); }
    ArchiveTurn(const ArchiveTurn&) = delete;
    ArchiveTurn& operator=(const ArchiveTurn&) = delete;

    const OpenArchive& archive() const { return last_; }

private:
    static OpenArchive& lastUsed() {
        static OpenArchive only;
        return only;
    }

    static inline std::mutex turns_;
    std::scoped_lock<std::mutex> lock_{turns_};
    OpenArchive& last_ = lastUsed();
};

Diagnostic refusalOf(const OpenArchive& archive) {
    return fileError(archive.path, tr("the pack is refused: {}", archive.fault));
}

} // namespace

bool isArchive(const std::string& path) {
    std::error_code ignored;
    return hasEnding(path, archiveEnding) && std::filesystem::is_regular_file(disk::pathOf(path), ignored);
}

std::optional<ArchivePlace> placeInArchive(const std::string& given) {
    const std::string path = disk::textOf(disk::pathOf(given));
    for (std::size_t slash = path.find('/'); slash != std::string::npos; slash = path.find('/', slash + 1)) {
        if (std::string archive = path.substr(0, slash); isArchive(archive)) {
            return ArchivePlace{std::move(archive), inwardName(path.substr(slash + 1)).value_or("")};
        }
    }
    return std::nullopt;
}

Loaded<std::map<std::string, std::size_t>> contentsOfArchive(const std::string& archive) {
    const ArchiveTurn turn(archive);
    const OpenArchive& open = turn.archive();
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
    const ArchiveTurn turn(place.archive);
    const OpenArchive& open = turn.archive();
    if (!open.fault.empty()) {
        return {{}, {refusalOf(open)}};
    }
    const auto failure = [&](std::string_view why) -> Loaded<std::string> {
        return {{}, {fileError(place.archive + "/" + place.entry, tr("cannot read: {}", why))}};
    };
    const auto found = open.entries.find(place.entry);
    if (found == open.entries.end()) {
        return failure(tr("the pack holds no such file"));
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
        return failure(tr("the pack is damaged here; get it again"));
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
                zip_file_set_external_attributes(zip, index, 0, ZIP_OPSYS_UNIX, (PlainFile | 0644U) << 16U) == 0;
    }
    if (!whole || zip_close(zip) != 0) {
        const Zip discarded(zip, zip_discard);
        return {{}, {fileError(path, tr("cannot write: {}", zip_strerror(zip)))}};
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
