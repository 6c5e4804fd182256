// Families of flows of any size, for tests and benchmarks.
#pragma once

#include <warren/tiles/flow.hpp>

#include <string>

namespace flows {
using namespace warren;

inline String room_name(int number) { return String{"r" + std::to_string(number)}; }

inline Flow unlinked(int rooms) {
    Flow flow;
    for (int room = 0; room < rooms; ++room) flow.rooms.push_back({.name = room_name(room)});
    return flow;
}

inline void join(Flow& flow, int from, int to) { flow.links.push_back({room_name(from), room_name(to)}); }

/// Room n hangs from room `parent(n)`.
inline Flow tree(int rooms, auto parent) {
    Flow flow = unlinked(rooms);
    for (int room = 1; room < rooms; ++room) join(flow, parent(room), room);
    return flow;
}

inline Flow chain(int rooms) {
    return tree(rooms, [](int room) { return room - 1; });
}

inline Flow star(int rooms) {
    return tree(rooms, [](int /*room*/) { return 0; });
}

inline Flow forks(int rooms) {
    return tree(rooms, [](int room) { return (room - 1) / 2; });
}

inline Flow ring(int rooms) {
    Flow flow = chain(rooms);
    join(flow, rooms - 1, 0);
    return flow;
}

/// Loops of `size` rooms, each with one link to the next.
inline Flow necklace(int rooms, int size) {
    Flow flow = tree(rooms, [&](int room) { return room % size == 0 ? room - (size + 1) / 2 : room - 1; });
    for (int first = 0; first + size <= rooms; first += size) join(flow, first + size - 1, first);
    return flow;
}

inline Flow grid(int across, int down) {
    Flow flow = unlinked(across * down);
    for (int room = 0; room < across * down; ++room) {
        if (room % across > 0) join(flow, room - 1, room);
        if (room >= across) join(flow, room - across, room);
    }
    return flow;
}

inline Flow wheel(int rooms) {
    Flow flow = star(rooms);
    for (int room = 1; room < rooms; ++room) join(flow, room, room % (rooms - 1) + 1);
    return flow;
}

inline Flow all_linked(int rooms) {
    Flow flow = unlinked(rooms);
    for (int room = 0; room < rooms; ++room) {
        for (int other = 0; other < room; ++other) join(flow, other, room);
    }
    return flow;
}

/// Chains and loops of two to six rooms, each hung from one of the `recent` latest rooms that has few links.
inline Flow sprawl(int rooms, int recent, Seed seed) {
    Rng rng{seed};
    Flow flow = unlinked(rooms);
    Vector<int> links(flow.rooms.size(), 0);
    const auto link = [&](int from, int to) {
        join(flow, from, to);
        ++links[static_cast<Index>(from)];
        ++links[static_cast<Index>(to)];
    };
    for (int next = 1; next < rooms;) {
        const int from = rng.between(detail::larger(next - recent, 0), next - 1);
        if (links[static_cast<Index>(from)] > 2) continue;
        const int end = detail::smaller(next + rng.between(2, 6), rooms);
        for (int room = next; room < end; ++room) link(room == next ? from : room - 1, room);
        if (end - next > 2 && rng.chance(50)) link(end - 1, from);
        next = end;
    }
    return flow;
}

/// A plain room of that inside, with door places all round but beside the corners.
inline TextPrefab box(String name, Size inside) {
    TextPrefab prefab{.name = std::move(name), .turns = Turns::quarter};
    const auto width = static_cast<Index>(inside.width);
    prefab.rows.assign(static_cast<Index>(inside.height + 2), "?" + String(width, '.') + "?");
    prefab.rows.front() = prefab.rows.back() = "##" + String(width - 2, '?') + "##";
    prefab.rows[1] = prefab.rows[prefab.rows.size() - 2] = "#" + String(width, '.') + "#";
    return prefab;
}

/// The same graph with prefab rooms, joined `by` doors or by corridors that are prefabs if there are `halls`.
inline Flow drawn(Flow flow, Join by, bool halls = false) {
    flow.prefabs = {box("cell", {5, 5}),
                    box("room", {9, 6}),
                    box("hall", {13, 8}),
                    box("gallery", {16, 4}),
                    {.name = "ell",
                     .rows = {"##???##", "#.....#", "?.....?", "?.....#", "?.....##??##", "?..........#",
                              "?..........?", "#..........#", "##????????##"},
                     .turns = Turns::quarter,
                     .mirrors = Mirrors::east_west},
                    {.name = "short", .rows = {"####", "?..?", "####"}, .turns = Turns::quarter},
                    {.name = "long", .rows = {"#######", "?.....?", "#######"}, .turns = Turns::quarter},
                    {.name = "bend", .rows = {"####", "?..#", "##.#", " #?#"}, .turns = Turns::quarter}};
    for (FlowRoom& room : flow.rooms) room.prefabs = {"cell", "room", "hall", "gallery", "ell"};
    for (FlowLink& link : flow.links) {
        link.by = by;
        if (halls) link.prefabs = {"short", "long", "bend"};
    }
    return flow;
}

}  // namespace flows
