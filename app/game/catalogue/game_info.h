#pragma once

#include "app/game/catalogue/badge.h"
#include "app/game/catalogue/referee.h"
#include "app/game/catalogue/together_info.h"
#include "app/game/stage/stage.h"
#include "resources/files/shipped_boards.h"
#include "resources/theme/surfaces.h"

namespace serpentine {

class GamePlugin;

/// The mode in which every game plays a board from a file or from the editor.
inline constexpr QLatin1StringView boardMode{"board"};

/// A run of consecutive boards that forms one region of a mode's map.
struct Chapter {
    QString title;
    int boards = 0; ///< From 4 to 9.
    Scenery scenery;
    Picture emblem;
    bool startsOpen = false; ///< Its first board needs no win before it.
};

/// What a mode's own page is given.
struct FormLinks {
    std::uint64_t seed = 0; ///< For the page's own use. A setup that is started gets another.
    std::function<void(const Setup&)> start;
    /// Goes on to those of the player's boards on which the mode can be played.
    std::function<void()> pickOwnBoard;
    /// Asks for a new player's name, and calls `added` unless that is cancelled.
    std::function<void(std::function<void(const Player&)> added)> addPlayer;
};

struct ModeInfo {
    enum class Stars : std::uint8_t { None, AnyOrder, InOrder };

    QString id;
    QString title;
    QString description;
    Picture picture;
    /// If set, the player picks one of these boards before playing.
    std::function<QList<ShippedBoard>()> boards;
    Stars stars = Stars::None;
    /// The seed is the date, the same for everyone.
    bool daily = false;
    /// If set, the boards are picked from a map.
    QList<Chapter> chapters;
    /// The picker also lists the player's own boards, after the shipped ones.
    bool takesOwnBoards = false;
    /// If set, choosing the mode opens this page, which starts its games or those of other modes.
    std::function<QWidget*(const FormLinks& links)> form;
    /// The resource folder of the shipped boards, in a mode with stars.
    QString folder;
    /// The scenery for boards that are in no chapter.
    Scenery scenery;
    /// If set, it makes controls for the top of the picker. `play` starts a board in this mode.
    std::function<QWidget*(std::uint64_t seed, std::function<void(const AnyBoard&)> play)>
        pickerOptions;

    /// What one of its boards is called, with %1 for the number, in a mode with stars.
    QString boardName;
    /// What the player chooses before a game of this mode.
    QList<Choice> choices;
    /// Its scenery changes with its levels, so a place that the player has chosen is not used.
    bool travels = false;
    /// What counts is who wins, so there are no records, and a game is followed by a rematch.
    bool isDuel = false;
    /// If set, it says how many rivals the player has beaten, and out of how many.
    std::function<std::pair<int, int>(const Player&)> progress;
    /// If a release had its boards in another order: their ids, in that order.
    QStringList formerOrder;

    bool hasPicker() const { return boards || form; }
    /// The chapter of the board at this place, from 0; null in a mode without a map.
    const Chapter* chapterOf(int place) const {
        for (const Chapter& chapter : chapters) {
            if (place < chapter.boards)
                return &chapter;
            place -= chapter.boards;
        }
        return nullptr;
    }
};

struct HelpTopic {
    QString title;
    QString text;
    Picture picture;
    /// A topic with an id is also taught during play, when its subject first appears.
    QString id;
};

/// How the end of a stored game is to look.
struct EndStyle {
    Theme theme;
    Scenery scenery;
    QStringList looks; ///< As `Recording::looks` has them.
};

/// What the window knows about a game, in the present language.
struct GameInfo {
    QString id;
    QString title;
    /// For its card on the home screen.
    Picture banner;
    Tone tone = tones::purple;
    Backing backing = backings::night;
    Picture emblem; ///< Small and square.
    QList<ModeInfo> modes;
    QList<Choice> choices; ///< For its page of the settings.
    QList<Badge> badges;
    Tune tune = Tune::Sparkling;
    QString calmMode; ///< The id of the mode that plays calm music instead of `tune`.

    /// Builds the help topics on demand, since they name keys. The first introduces the game.
    std::function<QList<HelpTopic>()> help;
    /// Describes a board's goals and limits, for the map screen.
    std::function<Status(const AnyBoard& board, const Theme& theme)> briefOf;
    /// If set, what a player wears in this game, which its replays keep.
    std::function<QString(const Player& player)> lookOf;
    /// If set, the scores that earn a Daily's medals; none for a day that has only its par.
    std::function<QList<qint64>(QDate day, qint64 silver)> targetsOn;
    /// `ghost` is the game that this one is played against, if any.
    std::function<std::unique_ptr<Stage>(Session&, const Session* ghost, const StageContext&)>
        makeStage;
    /// Paints a finished game's board, as large as fits in `area`. Any thread may call it.
    std::function<void(const Session&, QPainter&, const QRectF& area, const EndStyle&)> paintEnd;
    /// If set, the face of a table's bots. It is empty where they have none.
    std::function<Picture(const Ranking&)> botsFace;
    TogetherInfo together;
    Referee referee;
    const GamePlugin* plugin = nullptr;
};

} // namespace serpentine
