#include "core/snake/bots/route_search.h"

#include <algorithm>
#include <utility>

namespace serpentine::snake {
namespace {

constexpr int stepCost = 4;
constexpr int longestWall = 1000;
constexpr unsigned bucketCount = 4096;
static_assert((longestWall + 2) * stepCost < bucketCount);

} // namespace

Timetable::Timetable(const Streets& streets, const World& world)
    : spots(streets.area()), junctions(streets.area()), blocks(streets.area()) {
    const Snake& snake = world.snakes().front();
    // The shortest snakes count as longer, or a route could turn back into the neck.
    stay = std::max(snake.length(), 3);
    for (int freeAt = stay; const Segment& segment : snake.body) {
        const Spot spot = world.terrain().spotOf(segment.cell);
        spots[spot] = freeAt--;
        for (int* time : {&junctions[streets.junction(spot)], &blocks[streets.block(spot)]})
            *time = std::max(*time, spots[spot]);
    }
}

void Timetable::lay(const Streets& streets, const Route& route) {
    for (int freeAt = stay; const Spot spot : route)
        spots[spot] = junctions[streets.junction(spot)] = blocks[streets.block(spot)] = ++freeAt;
}

RouteSearch::RouteSearch(const Streets& streets, const World& world)
    : streets_(streets), isFruit_(streets.area()), settled_(streets.area(), none),
      buckets_(bucketCount, none) {
    for (const PlacedItem& item : world.items())
        isFruit_[world.terrain().spotOf(item.cell)] = item.item == Item::Fruit;
}

bool RouteSearch::complete(Route& route, Spot from, const Timetable& timetable, Taste taste) {
    for (const Node& node : nodes_)
        settled_[node.spot] = buckets_[node.cost % bucketCount] = none;
    nodes_.clear();
    waiting_ = 0;
    push({from, none, static_cast<int>(route.size()), timetable.junctions[Streets::rim]});

    for (unsigned bucket = 0; waiting_ > 0; --waiting_) {
        while (buckets_[bucket] == none)
            bucket = (bucket + 1) % bucketCount;
        const int index = buckets_[bucket];
        buckets_[bucket] = nodes_[index].nextInBucket;
        const Spot spot = nodes_[index].spot;
        if (isFruit_[spot]) {
            route.resize(nodes_[index].step);
            for (int back = index; back > 0; back = nodes_[back].parent)
                route[nodes_[back].step - 1] = nodes_[back].spot;
            return true;
        }
        if (settled_[spot] == none) {
            settled_[spot] = index;
            expand(index, timetable, taste);
        }
    }
    return false;
}

void RouteSearch::expand(int index, const Timetable& timetable, Taste taste) {
    const Node node = nodes_[index];
    const Streets::Exits exits = streets_.exits(node.spot);
    const int step = node.step + 1;
    const auto isOpen = [&](Spot spot) {
        return timetable.spots[spot] <= step && settled_[spot] == none;
    };
    if (exits[0] == exits[1]) {
        if (isOpen(exits[0]))
            push({exits[0], index, step, step + timetable.stay, node.cost + stepCost});
        return;
    }

    const int junction = streets_.junction(exits[0]);
    const std::array<int, 2> wallSteps{
        (junction == Streets::rim ? node.rimFreeAt : timetable.junctions[junction]) - step,
        timetable.blocks[streets_.block(exits[1])] - step};
    for (const int way : {0, 1}) {
        if (!isOpen(exits[way]))
            continue;
        // With the body on the other exit there is no choice, and this street is not a new one.
        const Spot other = exits[1 - way];
        const bool forced = timetable.spots[other] > step;
        int cost = node.cost + stepCost;
        if (!forced && wallSteps[way] <= 0)
            cost += way * taste.leaving - (wallSteps[1 - way] > 0 ? taste.hugging : 0);
        else if (!forced && !isOnTrail(index, other))
            cost += std::min(wallSteps[way], longestWall) * stepCost;
        push({exits[way], index, step, node.rimFreeAt, cost});
    }
}

void RouteSearch::push(Node node) {
    node.nextInBucket =
        std::exchange(buckets_[node.cost % bucketCount], static_cast<int>(nodes_.size()));
    nodes_.push_back(node);
    ++waiting_;
}

bool RouteSearch::isOnTrail(int index, Spot spot) const {
    const int earlier = settled_[spot];
    if (earlier == none)
        return false;
    while (index > earlier)
        index = nodes_[index].parent;
    return index == earlier;
}

} // namespace serpentine::snake
