#include "io/rules/kind_graphs.hpp"

#include "io/foundation.hpp"
#include "io/level/level_fields.hpp"
#include "json/translate.hpp"

namespace waymark::io {
namespace {

using Graph = std::vector<std::vector<std::size_t>>;

struct Ordering {
    std::vector<std::size_t> leavesFirst;
    std::vector<std::size_t> cycle; ///< The first found, or empty.
};

/// Keeps its own stack, since a chain of kinds can be longer than the call stack allows.
Ordering orderOf(const Graph& graph) {
    enum class Mark : std::uint8_t { New, Open, Done };
    std::vector<Mark> marks(graph.size());
    std::vector<std::size_t> followed(graph.size());
    Ordering ordering;
    for (std::size_t root = 0; root < graph.size(); ++root) {
        std::vector<std::size_t> trail(marks[root] == Mark::New ? 1 : 0, root);
        while (!trail.empty()) {
            const std::size_t node = trail.back();
            marks[node] = Mark::Open;
            if (followed[node] == graph[node].size()) {
                marks[node] = Mark::Done;
                ordering.leavesFirst.push_back(node);
                trail.pop_back();
            } else if (const std::size_t next = graph[node][followed[node]++]; marks[next] == Mark::New) {
                trail.push_back(next);
            } else if (marks[next] == Mark::Open && ordering.cycle.empty()) {
                ordering.cycle.assign(std::ranges::find(trail, next), trail.end());
            }
        }
    }
    return ordering;
}

std::size_t offsetOf(const Value* source, std::string_view key) {
    const Value* member = source != nullptr ? source->find(key) : nullptr;
    return member != nullptr ? member->start() : source != nullptr ? source->start() : 0;
}

void reportCycle(Reader& reader, std::vector<std::size_t> cycle, const auto& kinds, const Sources& sources,
                 std::string_view key, std::string_view what) {
    constexpr std::size_t mostNamed = 8;
    if (cycle.empty()) {
        return;
    }
    // The built-in kinds form none, so the file is at fault for one of these.
    const auto blamed = std::ranges::max_element(cycle, {}, [&](std::size_t kind) {
        return sources[kind] == nullptr ? 0 : sources[kind]->find(key) == nullptr ? 1 : 2;
    });
    std::ranges::rotate(cycle, blamed);
    std::string chain;
    for (std::size_t index = 0; index < std::min(cycle.size(), mostNamed + 1); ++index) {
        chain += (index < mostNamed ? cited(kinds[cycle[index]].name) : "...") + " -> ";
    }
    reader.error({offsetOf(sources[cycle[0]], key),
                  tr("{} form a cycle: {}{}; remove one step", what, chain, cited(kinds[cycle[0]].name))});
}

} // namespace

void deriveTiers(Reader& reader, std::vector<sim::TowerKind>& towers, const Sources& sources) {
    Graph graph(towers.size());
    std::vector<std::optional<std::size_t>> listedBy(towers.size());
    for (std::size_t kind = 0; kind < towers.size(); ++kind) {
        for (const sim::TowerKindId id : towers[kind].upgrades) {
            const std::size_t next = sim::indexOf(id);
            const auto blame = [&] { return offsetOf(sources[kind] ? sources[kind] : sources[next], "upgrades"); };
            if (listedBy[next] == kind) {
                reader.error({blame(), tr("{} is listed twice; remove one", cited(towers[next].name))});
            } else if (!towers[next].cost) {
                reader.error(
                    {blame(), tr(R"({} is an upgrade, so it needs a "cost"; give it one)", cited(towers[next].name))});
            }
            listedBy[next] = kind;
            graph[kind].push_back(next);
        }
    }
    reportCycle(reader, orderOf(graph).cycle, towers, sources, "upgrades", tr("upgrades"));

    std::vector<std::size_t> queue;
    for (std::size_t kind = 0; kind < towers.size(); ++kind) {
        towers[kind].tier = listedBy[kind] ? 0 : 1;
        towers[kind].family = sim::idAt<sim::TowerKindId>(kind);
        if (!listedBy[kind]) {
            queue.push_back(kind);
        }
    }
    for (std::size_t head = 0; head < queue.size(); ++head) {
        const sim::TowerKind& from = towers[queue[head]];
        for (const std::size_t next : graph[queue[head]]) {
            if (towers[next].tier == 0) {
                towers[next].tier = from.tier + 1;
                towers[next].family = from.family;
                queue.push_back(next);
            }
        }
    }
}

std::vector<Brood> deriveBroods(Reader& reader, const std::vector<sim::MonsterKind>& monsters, const Sources& sources) {
    const auto forEachOffspring = [&](std::size_t kind, auto&& visit) {
        forEachEffect(monsters[kind].effects, [&](const sim::Breeds auto& ability) {
            visit(sim::indexOf(ability.offspring().kind), ability.offspring().count);
        });
    };
    Graph graph(monsters.size());
    for (std::size_t kind = 0; kind < monsters.size(); ++kind) {
        forEachOffspring(kind, [&](std::size_t young, int /*count*/) { graph[kind].push_back(young); });
    }
    const Ordering ordering = orderOf(graph);
    reportCycle(reader, ordering.cycle, monsters, sources, "effects", tr("splits, summons and phases"));

    std::vector<Brood> broods(monsters.size());
    for (const std::size_t kind : ordering.leavesFirst) {
        Brood brood;
        if (!monsters[kind].flying) {
            brood.walker = sim::idAt<sim::MonsterKindId>(kind);
        }
        forEachOffspring(kind, [&](std::size_t young, int count) {
            brood.size = std::min(brood.size + count * broods[young].size, monsterLimit + 1);
            brood.walker = brood.walker ? brood.walker : broods[young].walker;
        });
        broods[kind] = brood;
    }
    return broods;
}

} // namespace waymark::io
