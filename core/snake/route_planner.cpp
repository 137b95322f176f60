#include "core/snake/route_planner.h"

#include <algorithm>
#include <limits>

namespace serpentine::snake {
namespace {

constexpr int closed = std::numeric_limits<int>::max();

class Planner {
public:
    Planner(const Streets& streets, const World& world)
        : streets_(streets), head_(world.terrain().spotOf(world.snakes().front().head())),
          length_(world.snakes().front().length()),
          random_(static_cast<std::uint64_t>(world.ticks())), vacantIn_(streets.area()),
          isGoal_(streets.area()), queue_(streets.area() + 2), parents_(queue_.size()) {
        for (Spot spot = 0; spot < streets.area(); ++spot)
            vacantIn_[spot] = world.vacantIn(spot);
        for (const PlacedItem& item : world.items())
            if (item.item == Item::Fruit)
                isGoal_[world.terrain().spotOf(item.cell)] = 1;
    }

    Route plan() {
        Route best;
        lay(best);
        if (!complete(best))
            return {};
        std::int64_t bestCost = cost(best);
        Route route;
        std::vector<int> forks = forksOf(best);
        for (int trial = 0; trial < std::min(60, 60'000 / streets_.area()) && !forks.empty();
             ++trial) {
            const int fork = forks.back();
            forks.pop_back();
            route.assign(best.begin(), best.begin() + fork);
            const auto [round, out] = streets_.exits(endOf(route));
            route.push_back(best[fork] == round ? out : round);
            lay(route);
            complete(route);
            if (const std::int64_t routeCost = cost(route); routeCost < bestCost) {
                bestCost = routeCost;
                std::swap(best, route);
                forks = forksOf(best);
            }
        }
        return best;
    }

private:
    Spot endOf(const Route& route) const { return route.empty() ? head_ : route.back(); }

    std::vector<int> forksOf(const Route& route) {
        std::vector<int> forks;
        gates_ = vacantIn_;
        Spot from = head_;
        for (int step = 0; const Spot spot : route) {
            const auto [round, out] = streets_.exits(from);
            if (round != out && gates_[spot == round ? out : round] <= step + 1)
                forks.push_back(step);
            gates_[spot] = ++step + length_;
            from = spot;
        }
        random_.shuffle(forks);
        return forks;
    }

    void lay(const Route& route) {
        gates_ = vacantIn_;
        for (int step = 0; const Spot spot : route)
            gates_[spot] = ++step + length_;
    }

    bool complete(Route& route) {
        const int first = random_.below(2);
        queue_[0] = endOf(route);
        int step = static_cast<int>(route.size()) + 1;
        int done = 0;
        for (int count = 1, layerEnd = 1; isGoal_[queue_[done]] == 0;) {
            const auto& exits = streets_.exits(queue_[done]);
            for (const Spot spot : {exits[first], exits[1 - first]}) {
                const bool enters = gates_[spot] <= step;
                queue_[count] = spot;
                parents_[count] = done;
                gates_[spot] |= -int{enters} & closed;
                count += int{enters};
            }
            if (++done == count)
                return false;
            if (done == layerEnd) {
                layerEnd = count;
                ++step;
            }
        }
        const auto known = std::ssize(route);
        for (; done > 0; done = parents_[done])
            route.push_back(queue_[done]);
        std::reverse(route.begin() + known, route.end());
        return true;
    }

    std::int64_t cost(const Route& route) {
        lay(route);
        const int arrival = static_cast<int>(route.size());
        const int freeCells = streets_.area() - length_ - 1;
        std::int64_t total = 0;
        queue_[0] = route.back();
        int found = 0;
        for (int done = 0, count = 1, step = arrival; found < freeCells && done < count; ++step) {
            total += (freeCells - found) * 40;
            for (const int layerEnd = count; done < layerEnd; ++done) {
                for (const Spot spot : streets_.exits(queue_[done])) {
                    const int gate = gates_[spot];
                    const bool enters = gate <= step;
                    queue_[count] = spot;
                    gates_[spot] = gate | (-int{enters} & closed);
                    count += int{enters};
                    found += int{gate < arrival};
                }
            }
        }
        return std::int64_t{arrival} * std::max(freeCells, 1) * 10 + total;
    }

    const Streets& streets_;
    Spot head_;
    int length_;
    Random random_;
    std::vector<int> vacantIn_;
    std::vector<std::uint8_t> isGoal_;
    std::vector<int> gates_;
    std::vector<Spot> queue_;
    std::vector<int> parents_;
};

} // namespace

Route planRoute(const Streets& streets, const World& world) {
    return Planner(streets, world).plan();
}

} // namespace serpentine::snake
