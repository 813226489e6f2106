#include "io/tiled/tile_data.hpp"

#include "io/foundation.hpp"
#include "io/level/level_fields.hpp"

#include <algorithm>
#include <fmt/format.h>
#include <openssl/evp.h>
#include <zlib.h>
#include <zstd.h>

namespace waymark::io::tiled {
namespace {

constexpr std::size_t bytesATile = 4;
using Ids = std::vector<std::uint32_t>;

std::uint32_t idIn(std::string_view text, const Node& place) {
    text = unspaced(text);
    const auto id = wholeNumberIn<std::uint32_t>(text);
    if (!id) {
        place.refuse(fmt::format("a tile's id must be a whole number from 0 to 4294967295, not {}", cited(text)));
    }
    return *id;
}

/// Passes over line ends, padding and whatever else is no digit.
std::string fromBase64(std::string_view text) {
    std::vector<unsigned char> sextets;
    std::ranges::copy_if(text, std::back_inserter(sextets), [](char one) {
        return (one >= 'A' && one <= 'Z') || (one >= 'a' && one <= 'z') || (one >= '/' && one <= '9') || one == '+';
    });
    const std::size_t size = sextets.size() * 3 / 4;
    sextets.resize((sextets.size() + 3) / 4 * 4, 'A');
    std::string bytes(sextets.size(), '\0');
    EVP_DecodeBlock(reinterpret_cast<unsigned char*>(bytes.data()), sextets.data(), static_cast<int>(sextets.size()));
    bytes.resize(size);
    return bytes;
}

/// Nothing unless the data is sound and of exactly this size, so that it can never unpack to more.
std::optional<std::string> unpacked(std::string packed, bool zstd, std::size_t size) {
    std::string bytes(size, '\0');
    if (zstd) {
        const std::size_t got = ZSTD_decompress(bytes.data(), size, packed.data(), packed.size());
        return got == size ? std::optional(std::move(bytes)) : std::nullopt;
    }
    constexpr int zlibOrGzip = MAX_WBITS + 32;
    z_stream stream{.next_in = reinterpret_cast<Bytef*>(packed.data()),
                    .avail_in = static_cast<uInt>(packed.size()),
                    .next_out = reinterpret_cast<Bytef*>(bytes.data()),
                    .avail_out = static_cast<uInt>(size)};
    const bool whole = inflateInit2(&stream, zlibOrGzip) == Z_OK && inflate(&stream, Z_FINISH) == Z_STREAM_END;
    inflateEnd(&stream);
    return whole && stream.avail_out == 0 ? std::optional(std::move(bytes)) : std::nullopt;
}

Ids idsInBase64(const Node& data, std::string_view compression, std::size_t count) {
    std::optional<std::string> bytes = fromBase64(data.content());
    if (compression == "zlib" || compression == "gzip" || compression == "zstd") {
        bytes = unpacked(std::move(*bytes), compression == "zstd", count * bytesATile);
    } else if (!compression.empty()) {
        data.refuse(fmt::format("the compression {} is not known; save the map with zlib, gzip, zstd or none",
                                cited(compression)));
    }
    if (!bytes || bytes->size() != count * bytesATile) {
        data.refuse(fmt::format("this data is damaged, or does not unpack to the size of its {} tiles", count));
    }
    Ids ids(count);
    for (std::size_t index = 0; index < bytes->size(); ++index) {
        ids[index / bytesATile] |= std::uint32_t{static_cast<unsigned char>((*bytes)[index])}
                                   << (index % bytesATile * 8);
    }
    return ids;
}

/// `form` is the node that says how `data` is written.
Ids idsIn(const Node& data, const Node& form, std::size_t count) {
    const std::string_view encoding = form.text("encoding").value_or("");
    if (encoding == "base64" && !data.is(JsonType::Array)) {
        return idsInBase64(data, form.text("compression").value_or(""), count);
    }
    Ids ids;
    if (encoding.empty() || data.is(JsonType::Array)) {
        for (const Node& tile : data.children()) {
            ids.push_back(idIn(tile.isXml() ? tile.text("gid").value_or("0") : tile.content(), tile));
        }
    } else if (encoding == "csv") {
        for (std::string_view rest = unspaced(data.content()); !rest.empty();) {
            const std::size_t comma = std::min(rest.find(','), rest.size());
            ids.push_back(idIn(rest.substr(0, comma), data));
            rest.remove_prefix(std::min(comma + 1, rest.size()));
        }
    } else {
        form.refuse(fmt::format("the encoding {} is not known; save the map as CSV or base64", cited(encoding)));
    }
    if (ids.size() != count) {
        data.refuse(fmt::format("this data holds {} tiles, and its width and height call for {}", ids.size(), count));
    }
    return ids;
}

} // namespace

std::vector<PaintedTile> readTiles(const Node& layer, const TiledMap& map, std::size_t& bytesLeft) {
    constexpr std::int64_t farthest = 100'000'000;
    const Node form = layer.isXml() ? layer.child("data") : layer;
    std::vector<PaintedTile> tiles;
    const auto readBlock = [&](const Node& block, const Node& data, Tile corner) {
        const auto width = static_cast<int>(block.whole("width", 0, sideLimit).value_or(map.width));
        const auto count = static_cast<std::size_t>(width * block.whole("height", 0, sideLimit).value_or(map.height));
        if (count * bytesATile > bytesLeft) {
            block.refuse(fmt::format("once its layers are unpacked, the map is larger than the limit of {} MB; "
                                     "delete the layers that show no route",
                                     levelByteLimit / megabyte));
        }
        bytesLeft -= count * bytesATile;
        int index = 0;
        for (const std::uint32_t id : idsIn(data ? data : block, form, count)) {
            if ((id & tileIdMask) != 0) {
                tiles.push_back({{corner.x + index % width, corner.y + index / width}, id & tileIdMask, flipsOf(id)});
            }
            ++index;
        }
    };
    const std::vector<Node> chunks = form.all("chunk", "chunks");
    for (const Node& chunk : chunks) {
        readBlock(chunk, chunk.child("data"),
                  {static_cast<int>(chunk.whole("x", -farthest, farthest).value_or(0)),
                   static_cast<int>(chunk.whole("y", -farthest, farthest).value_or(0))});
    }
    if (const Node data = layer.child("data"); data && chunks.empty() && !map.infinite) {
        readBlock(layer, data, {});
    }
    return tiles;
}

} // namespace waymark::io::tiled
