#pragma once

#include "core/base/star_marks.h"

#include <array>
#include <optional>
#include <string_view>
#include <vector>

namespace serpentine {

/// What one bot needed to meet a goal, in moves or steps, over several games.
class Efforts {
public:
    /// Takes the moves or steps of each game, or nullopt for a game that was lost.
    explicit Efforts(const std::vector<std::optional<int>>& games);

    int games() const { return games_; }
    int wins() const { return static_cast<int>(needs_.size()); }
    int winsWithin(int limit) const;
    /// The lowest limit that allows this percentage of the wins; 0 if there are no wins.
    int enoughFor(int percent) const;

private:
    int games_;
    std::vector<int> needs_;
};

enum class Difficulty : std::uint8_t { Easy, Medium, Hard };

/// The words that the command line uses, in the order of Difficulty.
inline constexpr std::array<std::string_view, 3> difficultyNames{"easy", "medium", "hard"};

struct Allowance {
    int limit = 0;
    StarMarks marks;
};

/// The limit is set by a bot that plays as most people do, and the third star by a strong one. One
/// of them must have won a game.
Allowance allowanceFor(Difficulty difficulty, const Efforts& ordinary, const Efforts& strong);

/// The reverse of `allowanceFor`. A level begins a little below the limit that it would be given.
Difficulty difficultyOfLimit(int limit, const Efforts& ordinary, const Efforts& strong);

/// The level of a board that a bot as fallible as a person wins this often, with moves to spare.
Difficulty difficultyOfRisk(const Efforts& fallible);

} // namespace serpentine
