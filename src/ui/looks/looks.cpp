#include "ui/looks/looks.hpp"

#include "json/reader.hpp"

#include <initializer_list>
#include <stdexcept>
#include <utility>

namespace waymark::ui {
namespace {

constexpr std::size_t lookLimit = 100'000;

/// Takes the keys of one entry, each of which may be left out.
class LookReader {
public:
    LookReader(json::Reader& reader, const json::Value& object) : reader_(reader), members_(reader, object) {}

    template <class Look>
    static void read(json::Reader& reader, const json::Value& object, Look& look) {
        LookReader keys(reader, object);
        keys.take(look);
        keys.members_.finish();
    }

private:
    void take(Looks& looks) {
        take("shots", looks.shots);
        take("spells", looks.spells);
        take("bursts", looks.bursts);
        take("figures", looks.figures);
        take("abilities", looks.abilities);
        take("deaths", looks.deaths);
        take("landmarks", looks.landmarks);
    }

    void take(FigureLook& look) {
        take("size", look.size, {0.1, 4});
        take("hop", look.hop, {0, 2});
        take("shadow", look.shadow);
        take("death", look.death);
    }

    void take(DeathLook& look) {
        choose("fall", look.fall, {"topple", "shatter", "splat", "fade", "sink"});
        take("sound", look.sound);
        take("remains", look.remains);
        take("sprays", look.sprays);
    }

    void take(LandmarkLook& look) { take("ornaments", look.ornaments); }

    void take(Ornament& ornament) {
        take("sprite", ornament.sprite);
        choose("motion", ornament.motion, {"turn", "swing", "flutter", "rise", "glow"});
        take("x", ornament.at.x, {-4, 4});
        take("y", ornament.at.y, {-4, 4});
        take("size", ornament.size, {0, 4});
        take("rate", ornament.rate, {0, 10});
        take("colour", ornament.colour);
    }

    void take(AbilityLook& look) {
        take("colour", look.colour);
        take("mote", look.mote);
        take("mote_size", look.moteSize, {0, 4});
    }

    void take(ShotLook& look) {
        take("sound", look.sound);
        take("arc", look.arc, {0, 2});
        take("colour", look.colour);
        take("trail", look.trail, {0, 1});
        take("flash", look.flash, {0, 4});
        take("smokes", look.smokes);
        take("glows", look.glows);
        take("lightning", look.lightning);
        take("debris", look.debris);
        take("burst", look.burst);
    }

    void take(SpellLook& look) {
        take("colour", look.colour);
        take("falls", look.falls);
        take("burst", look.burst);
    }

    void take(BurstLook& look) {
        take("sound", look.sound);
        take("volume", look.volume, {0, 1});
        take("seconds", look.seconds, {0.05, 2});
        take("colour", look.colour);
        take("core", look.core);
        take("stain", look.stain);
        take("stain_size", look.stainSize, {0, 4});
        take("stain_opacity", look.stainOpacity, {0, 1});
        take("glazes", look.glazes);
        take("sprays", look.sprays);
    }

    void take(Spray& spray) {
        float opacity = 1;
        take("sprite", spray.sprite);
        take("colour", spray.colour);
        take("opacity", opacity, {0, 1});
        spray.colour = spray.colour.faded(opacity);
        if (const json::Value* count = members_.take("count")) {
            spray.count = static_cast<int>(reader_.whole(*count, {1, 64}).value_or(1));
        }
        take("seconds", spray.seconds, {0.05, 2});
        take("reach", spray.reach, {0, 4});
        take("rise", spray.rise, {-4, 4});
        take("from_size", spray.fromSize, {0, 4});
        take("to_size", spray.toSize, {0, 4});
        take("flatness", spray.flatness, {0, 1});
        take("swells", spray.swells);
    }

    void take(std::string_view key, float& number, json::Range range) {
        if (const json::Value* value = members_.take(key)) {
            number = static_cast<float>(reader_.number(*value, range).value_or(0));
        }
    }

    template <class Choice>
    void choose(std::string_view key, Choice& choice, std::initializer_list<std::string_view> names) {
        const json::Value* value = members_.take(key);
        const auto name = value != nullptr ? reader_.text(*value) : std::nullopt;
        if (!name) {
            return;
        }
        json::NameIndex known(key);
        for (const std::string_view each : names) {
            known.add(each);
        }
        if (const std::optional<std::size_t> index = known.find(*name)) {
            choice = static_cast<Choice>(*index);
        } else {
            reader_.error(*value, known.unknown(*name));
        }
    }

    template <class Member>
    void take(std::string_view key, Member& member) {
        if (const json::Value* value = members_.take(key)) {
            decode(*value, member);
        }
    }

    void decode(const json::Value& value, bool& flag) { flag = reader_.flag(value).value_or(false); }
    void decode(const json::Value& value, Colour& colour) { colour = rgb(reader_.colour(value).value_or(0)); }
    void decode(const json::Value& value, std::string& text) { text = reader_.text(value).value_or(""); }
    void decode(const json::Value& value, std::optional<std::string>& text) { decode(value, text.emplace()); }

    template <class Item>
    void decode(const json::Value& list, std::vector<Item>& items) {
        items.clear();
        if (reader_.expect(list, json::JsonType::Array)) {
            for (const json::Value& item : list) {
                read(reader_, item, items.emplace_back());
            }
        }
    }

    template <class Look>
    void decode(const json::Value& object, LookTable<Look>& table) {
        const json::Value* first = object.find("default");
        if (first != nullptr) {
            read(reader_, *first, table.entry("default"));
        }
        for (const json::Value* entry : reader_.entries(object, lookLimit)) {
            if (entry != first) {
                read(reader_, *entry, table.entry(entry->key()));
            }
        }
    }

    json::Reader& reader_;
    json::Members members_;
};

} // namespace

void Looks::add(std::string_view json, std::string_view file) {
    const json::Document document(json);
    json::Reader reader(document);
    const auto failure = [&] {
        return std::runtime_error(
            toText(json::diagnosticsOf(json::locate(reader.findings(), Severity::Error, json, file))));
    };
    Looks changed = *this;
    try {
        if (document.error()) {
            reader.refuse(document.error()->offset, document.error()->message);
        }
        LookReader::read(reader, document.root(), changed);
    } catch (const json::Reader::Stop&) {
        throw failure();
    }
    if (!reader.findings().empty()) {
        throw failure();
    }
    *this = std::move(changed);
}

} // namespace waymark::ui
