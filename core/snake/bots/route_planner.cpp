#include "core/snake/bots/route_planner.h"

#include <algorithm>
#include <limits>

namespace serpentine::snake {
namespace {

constexpr int mostTrials = 75;
constexpr int fewestTrials = 4;
/// The limit on trials times cells for one fruit, so that a large board does not drop frames.
constexpr int workBudget = 70'000;

// The weights of a step: on this route, toward the next fruit, and toward a distant next fruit. A
// distant cell is usually walled in, and will stay so for several fruit to come: for more of them
// on a larger board.
constexpr int presentWeight = 2;
constexpr int nearWeight = 3;
constexpr int leastFarWeight = 7;
constexpr int mostFarWeight = 12;

/// A short snake leaves a good board whatever it does, and on a full one there is little choice.
/// So the trials are spent in between, where one bad route costs hundreds of steps.
int trialsFor(int length, int area) {
    // The opening and the ending last no longer on a larger board than on this one.
    const int scale = std::min(area, 30 * 30);
    const int opening = scale * 3 / 5;
    const int ending = scale / 6;
    const int grown = std::min(length, opening);
    const int wanted = std::min(mostTrials * grown * grown / (opening * opening),
                                mostTrials * (area - length) / ending);
    return std::min(std::max(wanted, fewestTrials), workBudget / area);
}

class Planner {
public:
    Planner(const Streets& streets, const World& world)
        : streets_(streets), head_(world.terrain().spotOf(world.snakes().front().head())),
          now_(streets, world), trial_(now_), search_(streets, world),
          random_(static_cast<std::uint64_t>(world.ticks())), queue_(streets.area() + 2) {}

    Route plan() {
        Route best;
        if (!search_.complete(best, head_, now_, {}))
            return {};
        std::int64_t bestCost = cost(best);
        std::vector<int> forks;
        for (int trials = trialsFor(now_.stay, streets_.area()); trials > 0; --trials) {
            if (forks.empty())
                forks = shuffledForks(best);
            if (forks.empty())
                break;
            std::optional<Route> route = detour(best, forks.back());
            forks.pop_back();
            if (const std::int64_t routeCost = route ? cost(*route) : bestCost;
                routeCost < bestCost) {
                bestCost = routeCost;
                best = *std::move(route);
                forks.clear();
            }
        }
        return best;
    }

private:
    Spot exitNotTaken(const Route& route, int step) const {
        const auto [round, out] = streets_.exits(step == 0 ? head_ : route[step - 1]);
        return route[step] == round ? out : round;
    }

    /// The steps of a route at which the other exit is free too.
    std::vector<int> shuffledForks(const Route& route) {
        std::vector<int> forks;
        std::vector<int>& freeAt = trial_.spots;
        freeAt = now_.spots;
        for (int step = 0; step < std::ssize(route); ++step) {
            freeAt[route[step]] = step + 1 + now_.stay;
            if (freeAt[exitNotTaken(route, step)] <= step + 1)
                forks.push_back(step);
        }
        random_.shuffle(forks);
        return forks;
    }

    std::optional<Route> detour(const Route& original, int fork) {
        Route route(original.begin(), original.begin() + fork);
        route.push_back(exitNotTaken(original, fork));
        trial_ = now_;
        trial_.lay(streets_, route);
        const RouteSearch::Taste taste{random_.between(0, 2), random_.between(-1, 1)};
        if (!search_.complete(route, route.back(), trial_, taste))
            return std::nullopt;
        return route;
    }

    /// The weighted steps of this route and the next, summed over every place for the next fruit.
    std::int64_t cost(const Route& route) {
        constexpr int visited = std::numeric_limits<int>::max();
        trial_.spots = now_.spots;
        trial_.lay(streets_, route);
        const int arrival = static_cast<int>(route.size());
        const int farFrom = arrival + (streets_.size().width + streets_.size().height) * 2 / 3;
        const int farWeight = std::clamp(streets_.area() / 128, leastFarWeight, mostFarWeight);
        int unfound = streets_.area() - now_.stay - 1;
        std::int64_t total = std::int64_t{arrival} * std::max(unfound, 1) * presentWeight;

        // Eating holds the tail back a tick, which is the same as setting out a step early.
        queue_[0] = route.back();
        for (int done = 0, count = 1, step = arrival; unfound > 0 && done < count; ++step) {
            total += std::int64_t{unfound} * (step > farFrom ? farWeight : nearWeight);
            for (const int layerEnd = count; done < layerEnd; ++done) {
                // Written without branches, since none of them could be predicted.
                for (const Spot spot : streets_.exits(queue_[done])) {
                    const int freeAt = trial_.spots[spot];
                    const int enters = freeAt <= step ? 1 : 0;
                    trial_.spots[spot] |= enters * visited;
                    queue_[count] = spot;
                    count += enters;
                    unfound -= freeAt < arrival ? 1 : 0;
                }
            }
        }
        return total;
    }

    const Streets& streets_;
    Spot head_;
    Timetable now_;
    Timetable trial_;
    RouteSearch search_;
    Random random_;
    std::vector<Spot> queue_;
};

} // namespace

Route planRoute(const Streets& streets, const World& world) {
    return Planner(streets, world).plan();
}

} // namespace serpentine::snake
