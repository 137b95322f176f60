#pragma once

#include "app/play/status.h"
#include "app/play/surroundings.h"
#include "app/settings/settings.h"
#include "app/sound/sound_player.h"
#include "resources/files/board_file.h"
#include "resources/speech/spoken_board.h"
#include "resources/theme/theme.h"

#include <QGraphicsScene>

namespace serpentine {

class Effects;
class Session;

/// A game with fewer is ended or replaced without a question.
inline constexpr std::size_t inputsOfALongGame = 10;

struct StageContext {
    Settings& settings;
    SoundPlayer& sound;
    /// False in a replay, where the stage only shows what the session does.
    bool interactive = true;
    /// Of the people, by seat. One that is empty or missing goes by its number.
    QStringList names;
    /// The game that this one is played against. It outlives the stage.
    const Session* rival = nullptr;
};

/// The picture of one session, and the player's way into it. A stage has no timer of its own and
/// applies no rule: it turns events into motion, and clicks and intents into the session's actions.
class Stage : public QGraphicsScene {
    Q_OBJECT

public:
    /// Lays the scene out in the view's own pixels: a scaled view costs several times as much.
    void arrange(const Surroundings& surroundings);
    /// `tickShare` is how much of the session's current tick has passed, from 0 to 1. Effects keep
    /// to real time at any `speed`, or they would flash.
    void animate(qreal seconds, qreal tickShare, qreal speed = 1);
    bool needsFrames() const;
    enum class Cover : std::uint8_t { None, Dimmed, Hidden };
    void setCover(Cover cover);
    bool isHidden() const { return covered_ == Cover::Hidden; }
    /// Hides the board for good, behind these words.
    void showOnly(const QString& text);
    /// Shows a number in place of the banner; 0 brings the banner back.
    void setCountdown(int count);
    void celebrate();
    /// Ignored in a replay, and where the game has no use for it.
    void handle(const Intent& intent);

    /// Width over height.
    virtual qreal aspect() const = 0;
    virtual Status status() const = 0;
    virtual QList<Offer> offers() const { return {}; }
    virtual Conclusion conclusion() const = 0;
    /// The present position, as a board for the editor.
    virtual AnyBoard position() const = 0;
    /// The position is about to be shown in the editor. Returns whether that counts as a hint.
    virtual bool noteEditing() { return false; }
    /// Still showing what has already happened.
    virtual bool isBusy() const = 0;
    /// Ticks move things, so a player needs warning before they resume.
    virtual bool isRealTime() const { return false; }
    /// Time to look at the board is worth something, so a paused one must not be seen anywhere.
    virtual bool isTimed() const = 0;
    /// The steering keys of this many players come before any shortcut that shares a key with them.
    virtual int steeringPlayers() const { return KeyBindings::setsOfALonePlayer; }
    /// How many times faster than real time the session runs.
    virtual qreal pace() const { return 1; }
    virtual void beforeTick() {}
    virtual void afterPause() {}
    /// Shows an action without taking it.
    virtual void pointOut(const std::string& /*action*/) {}
    virtual Tune tune() const = 0;
    /// The game in a sentence or two for a newcomer, with the controls that they hold.
    virtual QString introduction() const = 0;
    /// Shows a newcomer where to begin.
    virtual void leadTheWay() {}
    /// The ids of the help topics that explain what is on show.
    virtual QStringList topicsOnShow() const = 0;
    virtual const SpokenBoard* spokenBoard() const { return nullptr; }

Q_SIGNALS:
    /// Something is about to change, so frames are needed.
    void woken();
    /// For screen readers.
    void announced(const QString& text);
    /// For them too: the result of a move, of which only the latest matters.
    void positionDescribed(const QString& text);
    void cursorMoved();
    /// The intent would lose something. If the player agrees, it is to come again as confirmed.
    void confirmationNeeded(const QString& question, const QString& yes, serpentine::Intent intent);

protected:
    Stage(Session& session, const StageContext& context);

    /// Gives the session an action, after its clock has caught up with any idle time.
    bool act(std::string_view action);
    /// Ends the game by this action, after a question if there is much to lose.
    void finishBy(std::string_view action, const Intent& intent);
    void play(Effect effect, int step = 0);
    /// Text over the middle of the board, until it is replaced.
    void setBanner(const QString& text);
    /// Text that must not hide the board, in a place that the stage keeps free for it.
    void setCaption(const QString& text, const QRectF& place);

    const StageContext& context() const { return context_; }
    const Surroundings& surroundings() const { return surroundings_; }
    const Theme& theme() const { return surroundings_.theme; }
    qreal pixelRatio() const { return surroundings_.pixelRatio; }
    bool isCalm() const { return context_.settings.reducedMotion(); }
    Effects& effects() { return *effects_; }

private:
    virtual void obey(const Intent& intent) = 0;
    virtual void layOut() = 0;
    virtual void step(qreal seconds, qreal tickShare) = 0;
    virtual bool isMoving() const = 0;

    void drawBanner();
    void drawCaption();

    Session& session_;
    StageContext context_;
    Surroundings surroundings_;
    Cover covered_ = Cover::None;
    QString bannerText_;
    QString coverText_;
    QString captionText_;
    QRectF captionPlace_;
    int countdown_ = 0;
    QGraphicsPixmapItem* banner_;
    QGraphicsPixmapItem* caption_;
    QGraphicsRectItem* cover_;
    Effects* effects_;
};

} // namespace serpentine
