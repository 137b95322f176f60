#pragma once

#include "app/data/history/game_record.h"
#include "core/session/pack.h"
#include "core/session/recording.h"

namespace serpentine {

enum class Screen : std::uint8_t {
    Home,
    Menu,
    Modes,
    ModeOptions,
    Playing,
    Paused,
    GameOver,
    Picker,
    OwnBoardPicker,
    PackEnding,
    Results,
    MyBoards,
    Calendar,
    Badges,
    Rewards,
    Scores,
    TopScores,
    Replay,
    Help,
    Editor,
    Together,
    Lobby,
    LobbyBoards,
    Match,
    MatchCard,
};

/// Each route names a screen, and carries all that the screen needs to be told.
namespace route {

template <Screen Which>
struct Plain {
    static constexpr Screen screen = Which;
    bool operator==(const Plain&) const = default;
};

using Home = Plain<Screen::Home>;
using Menu = Plain<Screen::Menu>;
using MyBoards = Plain<Screen::MyBoards>;
using Calendar = Plain<Screen::Calendar>;
using Badges = Plain<Screen::Badges>;
using Scores = Plain<Screen::Scores>;
using Editor = Plain<Screen::Editor>;
using Together = Plain<Screen::Together>;
/// The window is in a lobby for as long as the navigator holds this.
using Lobby = Plain<Screen::Lobby>;
using LobbyBoards = Plain<Screen::LobbyBoards>;

/// The game in progress. The navigator makes these itself.
struct Game {
    Screen screen = Screen::Playing;
    bool operator==(const Game&) const = default;
};

/// A match with other computers, with or without a card over it. It never pauses.
struct Match {
    Screen screen = Screen::Match;
    bool operator==(const Match&) const = default;
};

struct Modes {
    static constexpr Screen screen = Screen::Modes;
    QString game;
    bool operator==(const Modes&) const = default;
};

struct ModeOptions {
    static constexpr Screen screen = Screen::ModeOptions;
    QString game;
    QString mode;
    bool operator==(const ModeOptions&) const = default;
};

struct ModePicker {
    static constexpr Screen screen = Screen::Picker;
    QString game;
    QString mode;
    std::optional<std::uint64_t> seed;
    /// On a map: the board, from 0, that has just been won. The mascot moves on from it.
    std::optional<int> won;
    /// The board that the mascot comes to then starts by itself.
    bool playsOn = false;
    /// It had been won before, so the end of a chapter is not celebrated.
    bool wonAgain = false;
    bool operator==(const ModePicker&) const = default;
};

/// Those of the player's boards on which a mode with a page of its own can be played.
struct OwnBoardPicker {
    static constexpr Screen screen = Screen::OwnBoardPicker;
    QString game;
    QString mode;

    bool operator==(const OwnBoardPicker&) const = default;
};

struct PackPicker {
    static constexpr Screen screen = Screen::Picker;
    std::shared_ptr<const Pack> pack;
    bool operator==(const PackPicker&) const = default;
};

struct PackEnding {
    static constexpr Screen screen = Screen::PackEnding;
    std::shared_ptr<const Pack> pack;
    bool operator==(const PackEnding&) const = default;
};

/// What a friend has sent: at least one game, not yet verified.
struct Results {
    static constexpr Screen screen = Screen::Results;
    std::shared_ptr<const std::vector<Recording>> games;
    bool operator==(const Results&) const = default;
};

struct Rewards {
    static constexpr Screen screen = Screen::Rewards;
    /// The key of the kind of look whose tab is open; if empty, the first.
    QString kind;
    bool operator==(const Rewards&) const = default;
};

struct TopScores {
    static constexpr Screen screen = Screen::TopScores;
    ScoreTable table;
    bool operator==(const TopScores&) const = default;
};

struct Replay {
    static constexpr Screen screen = Screen::Replay;
    /// Its setup must be one that can be started.
    std::shared_ptr<const Recording> recording;
    /// It waits at the first move that could have been better.
    bool atMissedMove = false;
    /// Unknown for a replay from a file or a friend.
    QDateTime playedAt;
    /// It counted as played with help, which its recording alone may not show.
    bool hadHelp = false;
    /// Its row in the history, which has the result as one of its players sees it.
    std::optional<GameRecord> stored;
    bool operator==(const Replay&) const = default;
};

struct Help {
    static constexpr Screen screen = Screen::Help;
    /// The tab to open. The games come first, and then the editor.
    int section = 0;
    bool operator==(const Help&) const = default;
};

} // namespace route

using Route =
    std::variant<route::Home, route::Menu, route::Modes, route::ModeOptions, route::Game,
                 route::ModePicker, route::OwnBoardPicker, route::PackPicker, route::PackEnding,
                 route::Results, route::MyBoards, route::Calendar, route::Badges, route::Rewards,
                 route::Scores, route::TopScores, route::Replay, route::Help, route::Editor,
                 route::Together, route::Lobby, route::LobbyBoards, route::Match>;

inline Screen screenOf(const Route& route) {
    return std::visit([](const auto& any) { return any.screen; }, route);
}

constexpr bool isGame(Screen screen) {
    return screen == Screen::Playing || screen == Screen::Paused || screen == Screen::GameOver;
}

constexpr bool isRemoteMatch(Screen screen) {
    return screen == Screen::Match || screen == Screen::MatchCard;
}

/// The board has the keys and the pads.
constexpr bool isLive(Screen screen) {
    return screen == Screen::Playing || screen == Screen::Match;
}

} // namespace serpentine
