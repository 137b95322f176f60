#pragma once

#include "core/base/result.h"
#include "core/session/recording.h"
#include "core/snake/arena.h"
#include "core/snake/strength.h"

namespace serpentine::snake {

inline constexpr std::string_view gameName = "snake";
inline constexpr int rulesVersion = 1;
inline constexpr int mostPeople = 4;
inline constexpr int mostLives = 99;
inline constexpr int mostRounds = 15;

enum class Mode : std::uint8_t { Classic, Walled, Daily, Campaign, Versus, Watch, Board };
enum class BoardSize : std::uint8_t { Small, Medium, Large };

inline constexpr std::array<std::string_view, 7> modeNames{"classic", "walled", "daily", "campaign",
                                                           "versus",  "watch",  "board"};
inline constexpr std::array<std::string_view, 3> boardSizeNames{"small", "medium", "large"};

constexpr Size sizeOf(BoardSize size) {
    constexpr std::array<Size, 3> sizes{{{16, 12}, {24, 16}, {36, 24}}};
    return sizes[static_cast<std::size_t>(size)];
}

/// Who plays in Versus: from two to six snakes, the people first.
struct Lineup {
    int people = 1;
    int bots = 3;
    Strength strength = Strength::Medium;
    int rounds = 3; ///< Best of this many.

    friend bool operator==(Lineup, Lineup) = default;

    int snakes() const { return people + bots; }
};

Setup classicSetup(BoardSize size, Speed speed, std::uint64_t seed);
Setup walledSetup(BoardSize size, Speed speed, std::uint64_t seed);
/// The seed decides the arena as well as the fruit.
Setup dailySetup(std::uint64_t seed);
Setup campaignSetup(const Arena& arena, int lives, std::uint64_t seed);
/// Adds starts to an arena that has too few, if there is room for them.
Setup versusSetup(const Arena& arena, const Lineup& lineup, std::uint64_t seed);
Setup watchSetup(const Arena& arena, std::uint64_t seed);
Setup boardSetup(const Arena& arena, std::uint64_t seed);

/// What a Setup says, checked.
struct Terms {
    Mode mode = Mode::Classic;
    Arena arena;
    Lineup lineup{.people = 1, .bots = 0, .rounds = 1};
    int lives = 1;
};

/// Refuses another game, newer rules, an unknown mode or option, and a bad or unplayable arena.
Result<Terms> readTerms(const Setup& setup);

} // namespace serpentine::snake
