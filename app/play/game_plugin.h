#pragma once

#include "app/play/badge.h"
#include "app/play/stage.h"
#include "core/session/ranking.h"
#include "core/session/recording.h"
#include "resources/files/shipped_boards.h"

#include <memory>

namespace serpentine {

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

    bool hasPicker() const { return boards || form; }
};

/// How the person in one seat did.
struct SeatResult {
    std::int64_t score = 0;
    std::map<std::string, std::int64_t> figures;
};

struct HelpTopic {
    QString title;
    QString text;
    Picture picture;
    /// If set, it is also taught in play, when a stage first shows what it explains.
    QString id;
};

/// Everything that the window knows about a game.
class GamePlugin {
public:
    /// The mode in which every game plays a board from a file or from the editor.
    static constexpr QLatin1StringView boardMode{"board"};

    virtual ~GamePlugin() = default;

    virtual QString id() const = 0;
    virtual QString title() const = 0;
    virtual Picture banner() const = 0;
    /// Small and square.
    virtual Picture emblem() const = 0;
    virtual QList<ModeInfo> modes() const = 0;
    /// The first topic is the game itself.
    virtual QList<HelpTopic> help() const = 0;
    /// Those that decide what is played; they are on the menu as well as in the settings.
    virtual QList<Choice> menuChoices() const = 0;
    virtual QList<Choice> otherChoices() const { return {}; }
    /// Controls for the top of a mode's picker, or null. `play` starts a board in that mode.
    virtual QWidget* makePickerOptions(const QString& mode, std::uint64_t seed,
                                       std::function<void(const AnyBoard&)> play) const = 0;

    /// For a mode without a picker. With an unknown mode, these two give a setup that is refused.
    virtual Setup setupFor(const QString& mode, std::uint64_t seed) const = 0;
    /// Nothing for another game's board.
    virtual std::optional<Setup> setupFor(const QString& mode, const AnyBoard& board,
                                          std::uint64_t seed) const = 0;
    /// One round against bots, for the editor. Nothing for a game without them.
    virtual std::optional<Setup> setupAgainst(int /*bots*/, const AnyBoard& /*board*/,
                                              std::uint64_t /*seed*/) const {
        return std::nullopt;
    }
    /// The session must be of this game.
    virtual std::unique_ptr<Stage> makeStage(Session& session,
                                             const StageContext& context) const = 0;

    /// What a board of this game asks of the player, for a map.
    virtual Status briefOf(const AnyBoard& /*board*/, const Theme& /*theme*/) const { return {}; }
    /// For a finished game without a stage. Nothing if it takes a search: see `Referee::stars`.
    virtual std::optional<int> starsOf(const Session& session) const = 0;
    /// A ranking's terms in words, the most telling first. Empty ones are dropped.
    virtual QStringList describe(const Ranking& ranking, const QString& boardTitle) const = 0;

    /// For a new game that seats several people: who has the second seat and those after it.
    virtual QStringList partnersFor(const Setup& /*setup*/) const { return {}; }
    /// One for each person in such a game, and none in any other.
    virtual QList<SeatResult> seatsOf(const Session& /*session*/) const { return {}; }

    virtual QList<Badge> badges() const = 0;
    virtual Referee referee() const = 0;

    /// A pure function, for another thread, that comments on a recording; it may be empty.
    using Reviewer = std::function<QList<Remark>(const Recording&, const std::function<bool()>&)>;
    virtual Reviewer reviewer() const { return {}; }
};

} // namespace serpentine
