#pragma once

#include <cstdint>
#include <string>
#include <vector>

namespace serpentine {

/// What is chosen for a match before it is known who will play. A game ignores what it lacks.
struct MatchPlan {
    std::string game;
    /// One board as text, in one size or several, from the smallest. Gems needs none.
    std::vector<std::string> boards;
    int bots = 0;     ///< As many as there is room for. A lone person always gets one.
    int strength = 1; ///< Of the bots, from 0 to 3.
    int rounds = 3;
    int speed = 1;   ///< From 0 to 2.
    int contest = 0; ///< 0 or 1.

    friend bool operator==(const MatchPlan&, const MatchPlan&) = default;
};

/// Who has come to play a planned match.
struct MatchTurnout {
    /// The booster that each person would like, by seat. A word that names none gets the first.
    std::vector<std::string> boosters;
    std::uint64_t seed = 0;
    /// How many matches came before, so that people take it in turns to start.
    int earlier = 0;
};

} // namespace serpentine
