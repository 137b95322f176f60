#pragma once

#include "core/snake/bots/streets.h"

namespace serpentine::snake {

/// The spots that a head enters, step by step.
using Route = std::vector<Spot>;

/// For each spot, junction and block, the first step at which the body is no longer there.
struct Timetable {
    Timetable(const Streets& streets, const World& world);

    /// Adds the trail that the snake leaves along a route.
    void lay(const Streets& streets, const Route& route);

    int stay = 0; ///< The steps for which the body covers a spot.
    std::vector<int> spots;
    std::vector<int> junctions;
    std::vector<int> blocks;
};

/// Finds a cheap way along the streets to any fruit.
///
/// A snake walls cells off exactly when it comes, by a new street, to a junction or a block that
/// its body is in already. Such a step costs as many steps as that wall will stand.
class RouteSearch {
public:
    /// Small changes to the cost of a step, which choose between routes of about one length.
    struct Taste {
        int hugging = 0; ///< A discount for a step beside the body. From 0 to 2.
        int leaving = 0; ///< An extra cost for a step out of a block. From -1 to 1.
    };

    RouteSearch(const Streets& streets, const World& world);

    /// Extends a route that ends on `from` and is laid in the timetable. False if there is no way.
    bool complete(Route& route, Spot from, const Timetable& timetable, Taste taste);

private:
    static constexpr int none = -1;

    struct Node {
        Spot spot = 0;
        int parent = none;
        int step = 0;
        int rimFreeAt = 0; ///< When the body leaves the rim, counting the trail of this search.
        int cost = 0;
        int nextInBucket = none;
    };

    void expand(int index, const Timetable& timetable, Taste taste);
    void push(Node node);
    bool isOnTrail(int index, Spot spot) const;

    const Streets& streets_;
    std::vector<bool> isFruit_;
    std::vector<Node> nodes_;
    std::vector<int> settled_; ///< For each spot, the node that reached it most cheaply.
    std::vector<int> buckets_; ///< A ring of node lists by cost: a heap would double the time.
    int waiting_ = 0;
};

} // namespace serpentine::snake
