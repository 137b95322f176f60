#pragma once

#include "app/game/catalogue/badge.h"
#include "app/game/catalogue/referee.h"
#include "app/game/stage/stage.h"
#include "core/session/ranking.h"
#include "resources/files/shipped_boards.h"

namespace serpentine {

class GamePlugin;

/// The mode in which every game plays a board from a file or from the editor.
inline constexpr QLatin1StringView boardMode{"board"};

/// A stretch of a mode's boards on a map.
struct Chapter {
    QString title;
    int boards = 0; ///< From 4 to 9.
    Scenery scenery;
    Picture emblem;
    bool startsOpen = false; ///< Its first board needs no win before it.
};

struct ModeInfo {
    enum class Stars : std::uint8_t { None, AnyOrder, InOrder };

    QString id;
    QString title;
    QString description;
    Picture picture;
    /// If set, the player picks one of these first.
    std::function<QList<ShippedBoard>()> boards;
    Stars stars = Stars::None;
    /// The seed is the date, the same for everyone.
    bool daily = false;
    /// If set, the boards are picked from a map.
    QList<Chapter> chapters;
    /// The player's own boards of this game follow the others.
    bool takesOwnBoards = false;
    /// If set, the entry opens this page, which starts games of other modes. The seed is for its
    /// own use: a setup that it gives gets another.
    std::function<QWidget*(std::uint64_t seed, std::function<void(const Setup&)> start)> form;
    /// Of the shipped boards, in a mode with stars.
    QString folder;
    /// Outside its chapters.
    Scenery scenery;
    /// If set, it makes controls for the top of the picker. `play` starts a board in this mode.
    std::function<QWidget*(std::uint64_t seed, std::function<void(const AnyBoard&)> play)>
        pickerOptions;

    bool hasPicker() const { return boards || form; }
};

struct HelpTopic {
    QString title;
    QString text;
    Picture picture;
    /// If set, it is also taught in play, when a stage first shows what it explains.
    QString id;
};

/// What the window knows about a game, in the present language.
struct GameInfo {
    QString id;
    QString title;
    Picture banner;
    Picture emblem; ///< Small and square.
    QList<ModeInfo> modes;
    /// Those that decide what is played are on the home screen as well as in the settings.
    QList<Choice> menuChoices;
    QList<Choice> otherChoices;
    QList<Badge> badges;
    Tune tune = Tune::Sparkling;
    QString calmMode; ///< It has calm music instead.

    /// The first topic is the game itself. They name keys, so they are made when they are needed.
    std::function<QList<HelpTopic>()> help;
    /// What a board asks of the player, for a map.
    std::function<Status(const AnyBoard& board, const Theme& theme)> briefOf;
    /// A ranking's terms in words, the most telling first. Empty ones are dropped.
    std::function<QStringList(const Ranking& ranking, const QString& boardTitle)> describe;
    /// `ghost` is the game that this one is played against, if any.
    std::function<std::unique_ptr<Stage>(Session&, const Session* ghost, const StageContext&)>
        makeStage;
    Referee referee;
    const GamePlugin* plugin = nullptr;
};

} // namespace serpentine
