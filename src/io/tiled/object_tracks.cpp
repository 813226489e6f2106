// Routes marked by objects: linked, numbered, or just in a row.
#include "io/foundation.hpp"
#include "io/tiled/tracks.hpp"
#include "sim/model/geometry.hpp"

#include <algorithm>
#include <cmath>
#include <fmt/format.h>
#include <map>
#include <set>

namespace waymark::io::tiled {
namespace {

constexpr const char* digits = "0123456789";

Role roleIn(std::string_view label) {
    const std::string word = folded(label);
    if (containsAny(word, {"spawn", "start"})) {
        return Role::Spawn;
    }
    // A bend is no end.
    const bool end = word.starts_with("end") || containsAny(word, {"_end", "-end", " end"}) ||
                     label.find("End") != std::string_view::npos;
    return end || containsAny(word, {"goal", "exit", "finish"}) ? Role::Goal : Role::Between;
}

/// The numbers in its rank or its name, less their leading zeros, each followed by a space. Empty if it has none.
std::string numbersOf(const Object& object) {
    std::string numbers;
    const std::string& name = object.rank.empty() ? object.name : object.rank;
    for (std::size_t at = name.find_first_of(digits); at != std::string::npos; at = name.find_first_of(digits, at)) {
        const std::size_t end = std::min(name.find_first_not_of(digits, at), name.size());
        at = std::min(name.find_first_not_of('0', at), end - 1);
        numbers += name.substr(at, end - at) + " ";
        at = end;
    }
    return numbers;
}

bool isLinked(const Object& object) {
    return !object.links.empty();
}

bool isNumbered(const Object& object) {
    return roleOf(object) == Role::Between && !numbersOf(object).empty();
}

struct Links {
    std::map<std::int64_t, const Object*> byId;
    std::set<std::int64_t> targets;
};

Links linksIn(const TiledMap& map) {
    Links links;
    for (const Layer& layer : map.layers) {
        for (const Object& object : layer.objects) {
            links.byId.emplace(object.id, &object);
            links.targets.insert(object.links.begin(), object.links.end());
        }
    }
    return links;
}

void followLinks(Tracks& tracks, const Layer& layer, const Object& start, const Links& links) {
    struct Visit {
        const Object* object;
        std::size_t linksTaken = 0;
    };
    std::vector<Visit> route{{&start}};
    std::set<const Object*> onRoute{&start};
    while (!route.empty()) {
        const Object& here = *route.back().object;
        if (here.links.empty()) {
            Track track{layer.name(),
                        {},
                        fmt::format("the objects linked from id {} in layer {}", start.id, cited(layer.name()))};
            for (const Visit& visit : route) {
                track.tokens.push_back(visit.object->centre);
            }
            addTrack(tracks, std::move(track));
        }
        if (route.back().linksTaken == here.links.size()) {
            onRoute.erase(&here);
            route.pop_back();
            continue;
        }
        const std::int64_t id = here.links[route.back().linksTaken++];
        const auto next = links.byId.find(id);
        if (next == links.byId.end()) {
            throw Unreadable{fmt::format("this object links to id {}, which no object has", id), here.offset};
        }
        if (!onRoute.insert(next->second).second) {
            throw Unreadable{fmt::format("this object links back to id {}, so its route never ends; set the last "
                                         "object's \"next\" to 0",
                                         id),
                             here.offset};
        }
        route.push_back({next->second});
    }
}

void addLinked(Tracks& tracks, const Layer& layer, const Links& links) {
    for (const Object& object : layer.objects) {
        if (isLinked(object) && !links.targets.contains(object.id)) {
            followLinks(tracks, layer, object, links);
        }
    }
}

void addOrdered(Tracks& tracks, const Layer& layer, const Links& links) {
    struct Stop {
        Role role;
        std::string numbers;
        const Object* object;
    };
    // What --layer names is taken whatever it says of itself.
    const bool anyMay = std::ranges::any_of(layer.objects, mayBeWaypoint);
    const auto marks = [&](const Object& object) {
        return anyMay ? mayBeWaypoint(object) : object.shape <= Shape::TileObject;
    };
    const bool numbered =
        std::ranges::any_of(layer.objects, [&](const Object& object) { return marks(object) && isNumbered(object); });
    std::vector<Stop> stops;
    for (const Object& object : layer.objects) {
        const Role role = roleOf(object);
        if (marks(object) && !links.targets.contains(object.id) &&
            (!numbered || role != Role::Between || isNumbered(object))) {
            stops.push_back({role, role == Role::Between ? numbersOf(object) : "", &object});
        }
    }
    std::ranges::stable_sort(stops, [](const Stop& a, const Stop& b) {
        return a.role != b.role ? a.role < b.role : naturalLess(a.numbers, b.numbers);
    });
    const auto tie = std::ranges::adjacent_find(stops, [&](const Stop& a, const Stop& b) {
        return a.role == b.role && a.numbers == b.numbers && (numbered || a.role != Role::Between);
    });
    if (tie != stops.end()) {
        throw Unreadable{fmt::format("{} and {} claim the same place in the route of layer {}; give each route a layer "
                                     "of its own, or pick another with --layer",
                                     cited(tie[0].object->name), cited(tie[1].object->name), cited(layer.name())),
                         tie[1].object->offset};
    }
    if (stops.size() >= 2) {
        Track track{layer.name(),
                    {},
                    fmt::format("the objects of layer {}, {}", cited(layer.name()),
                                numbered ? "by the numbers in their names" : "in the file's order")};
        for (const Stop& stop : stops) {
            track.tokens.push_back(stop.object->centre);
        }
        addTrack(tracks, std::move(track));
    }
}

} // namespace

Role roleOf(const Object& object) {
    const Role named = roleIn(object.name);
    return named != Role::Between ? named : roleIn(object.type);
}

bool mayBeWaypoint(const Object& object) {
    return object.shape <= Shape::TileObject && (isLinked(object) || roleOf(object) != Role::Between ||
                                                 (!isOffRoute(object.traits.meaning) && !isArea(object)));
}

bool looksLikeWaypoints(const Layer& layer) {
    return std::ranges::any_of(layer.objects, [](const Object& object) {
        const bool bare = object.name.find_first_not_of(digits) == std::string::npos;
        const bool named = containsAny(object.name, {"wp", "path", "node", "route"}) ||
                           hasWord(object.name, {"p", "pt", "point", "checkpoint", "corner", "turn", "step"});
        return mayBeWaypoint(object) &&
               (isLinked(object) || containsAny(object.name + " " + object.type, {"waypoint"}) ||
                (isNumbered(object) && (bare || named)));
    });
}

bool liesLikeRoute(const Layer& layer, const Box& extent) {
    std::vector<const Object*> stops;
    for (const Object& object : layer.objects) {
        const bool nameless = object.shape == Shape::Marker && object.name.empty() && object.type.empty();
        if (!mayBeWaypoint(object) || (!nameless && roleOf(object) == Role::Between)) {
            return false;
        }
        stops.push_back(&object);
    }
    std::ranges::stable_sort(stops, {}, [](const Object* stop) { return roleOf(*stop); });
    if (stops.size() < 3 || roleOf(*stops[1]) != Role::Between || roleOf(*stops[stops.size() - 2]) != Role::Between) {
        return false;
    }
    bool square = true;
    bool onward = true;
    Vec2 before;
    for (std::size_t index = 1; index < stops.size(); ++index) {
        const Vec2 heading = sim::unitOr(stops[index]->centre - stops[index - 1]->centre, {});
        square = square && std::min(std::abs(heading.x), std::abs(heading.y)) < 0.2;
        onward = onward && sim::dot(before, heading) > -0.3;
        before = heading;
    }
    const auto isEnd = [&](const Object* stop) {
        return roleOf(*stop) != Role::Between || extent.depthOf(stop->centre) < 1;
    };
    const bool atEdges = extent.depthOf(stops.front()->centre) < 1 && extent.depthOf(stops.back()->centre) < 1;
    return onward && (square ? isEnd(stops.front()) || isEnd(stops.back()) : atEdges && stops.size() > 4);
}

void addObjectTracks(Tracks& tracks, const TiledMap& map, std::span<const Layer* const> layers) {
    const Links links = linksIn(map);
    const Object* anyLinked = nullptr;
    for (const Layer* layer : layers) {
        if (const auto linked = std::ranges::find_if(layer->objects, isLinked); linked != layer->objects.end()) {
            anyLinked = &*linked;
            addLinked(tracks, *layer, links);
        } else {
            addOrdered(tracks, *layer, links);
        }
    }
    if (tracks.empty() && anyLinked != nullptr) {
        throw Unreadable{"each of these objects is linked to by another, so their route has no start; set the last "
                         "object's \"next\" to 0",
                         anyLinked->offset};
    }
}

} // namespace waymark::io::tiled
