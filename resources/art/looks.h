#pragma once

#include <cstdint>

namespace serpentine {

/// What a player can choose to change how the game looks. None of it changes how it plays.

enum class Avatar : std::uint8_t {
    Snake,
    Bunny,
    Panda,
    Penguin,
    Pig,
    Robot,
    Alien,
    Unicorn,
    Lion,
    Ghost
};
enum class GemSet : std::uint8_t { Jewels, Sweets, Fruit, Sea };
enum class BoardFrame : std::uint8_t { Gold, Wood, Ice, Vines, Royal };
/// Those that everyone has come first.
enum class SnakeSkin : std::uint8_t {
    Grass,
    Ocean,
    Cow,
    Candy,
    Tiger,
    Bee,
    Frost,
    Starry,
    Robot,
    Rainbow
};
enum class Fruit : std::uint8_t {
    Apple,
    Strawberry,
    Pear,
    Watermelon,
    Cherries,
    Orange,
    Peach,
    Kiwi
};

inline constexpr int avatarCount = static_cast<int>(Avatar::Ghost) + 1;
inline constexpr int gemSetCount = static_cast<int>(GemSet::Sea) + 1;
inline constexpr int boardFrameCount = static_cast<int>(BoardFrame::Royal) + 1;
inline constexpr int snakeSkinCount = static_cast<int>(SnakeSkin::Rainbow) + 1;
inline constexpr int fruitKindCount = static_cast<int>(Fruit::Kiwi) + 1;

struct BoardLooks {
    friend constexpr bool operator==(BoardLooks, BoardLooks) = default;

    GemSet gems = GemSet::Jewels;
    BoardFrame frame = BoardFrame::Gold;
};

struct SnakeOutfit {
    friend constexpr bool operator==(SnakeOutfit, SnakeOutfit) = default;

    SnakeSkin skin = SnakeSkin::Grass;
    Fruit fruit = Fruit::Apple;
};

} // namespace serpentine
