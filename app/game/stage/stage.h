#pragma once

#include "app/game/stage/ambience.h"
#include "app/game/stage/stage_parts.h"
#include "app/game/stage/surroundings.h"
#include "app/settings/settings.h"
#include "app/sound/sound_player.h"
#include "resources/speech/spoken_board.h"
#include "resources/theme/theme.h"

#include <QGraphicsScene>

namespace serpentine {

class Driver;
class ParticleLayer;
class Session;

/// A game with fewer inputs than this is ended or replaced without asking for confirmation.
inline constexpr std::size_t inputsOfALongGame = 10;

/// What a stage needs in a match with other computers, where no driver is at hand.
struct RemotePlay {
    QList<int> ownSeats; ///< None for someone who watches.
    /// In real time the stage's session has only what is confirmed, and this one runs ahead of it.
    Session* forecast = nullptr;
    std::function<bool(int seat, std::string_view action)> submit;
};

struct StageContext {
    Settings& settings;
    SoundPlayer& sound;
    /// Takes the player's actions. It is null in a replay, and beside `remote`.
    Driver* driver = nullptr;
    /// The players' names, by seat. A player without a name is shown by number.
    QStringList names;
    /// What each seat wears, as `Recording::looks` has it. In a duel it may name an avatar.
    QStringList looks;
    /// The game will be stored, so the player's boosters may be spent on it.
    bool isRanked = false;
    std::optional<RemotePlay> remote;

    bool isInteractive() const { return driver || remote; }
    /// The seats of the people at this computer, or of all the people in a replay.
    QList<int> ownSeatsIn(const Session& session) const;
};

/// The scene that shows one session. A stage has no game logic: it turns the session's
/// events into animation and sound.
class Stage : public QGraphicsScene {
    Q_OBJECT

public:
    /// Lays the scene out in the view's own pixels: a scaled view costs several times as much.
    void arrange(const Surroundings& surroundings);
    /// `tickShare` is how much of the session's current tick has passed, from 0 to 1. Effects keep
    /// to real time at any `speed`, or they would flash.
    void animate(qreal seconds, qreal tickShare, qreal speed = 1);
    bool needsFrames() const;
    /// The backdrop has taken a step from one scenery to another, which may have been the last.
    void followBackdrop(bool isFading);
    void paintAmbience(QPainter& painter, const QRectF& exposed);

    void setHidden(bool hidden);
    bool isHidden() const;
    /// Hides the board permanently, and shows this text instead.
    void showOnly(const QString& text);
    /// Shows a number in place of the banner; 0 brings the banner back.
    void setCountdown(int count);

    /// Whether a finale is being shown to a player, who may cut it short with any key or button.
    bool hasFinaleToSkip() const { return isInteractive() && showsFinale(); }
    /// Returns whether there was one to skip. If so, the input that asked for it does nothing else.
    bool skipFinale();

    /// Passes an intent to the controls, except in a replay. In a finale, any intent skips it.
    void handle(const Intent& intent);
    /// For the controls: wakes the loop so that idle time is counted, then submits the action.
    bool act(std::string_view action, int seat = 0);
    /// For the controls: ends the game, asking for confirmation first if it is a long one.
    void finish(const Intent& intent);

    const Session& session() const { return session_; }
    const StageContext& context() const { return context_; }
    bool isInteractive() const { return context_.isInteractive(); }
    const QList<int>& ownSeats() const { return ownSeats_; }

    virtual Controls& controls() = 0;
    virtual const Reporter& reporter() const = 0;
    virtual Guide& guide() = 0;

    /// Width over height.
    virtual qreal aspect() const = 0;
    /// Whether the stage is still animating something that has already happened.
    virtual bool isBusy() const { return false; }
    /// Each level that has been shown to be climbed brings new scenery and music.
    virtual int levelsClimbed() const { return 0; }
    /// Shows an action without taking it.
    virtual void pointOut(const std::string& /*action*/) {}
    virtual const SpokenBoard* spokenBoard() const { return nullptr; }

Q_SIGNALS:
    /// Something is about to change, so frames are needed.
    void woken();
    /// The player has clicked on the board, or pressed a key or a button for it.
    void touched();
    /// Carries a message for screen readers.
    void announced(const QString& text);
    /// Describes a move's result for screen readers. Only the latest description matters.
    void positionDescribed(const QString& text);
    void cursorMoved();
    /// The page must paint this region around the scene again.
    void ambienceChanged(const QRegion& around);
    /// A piece that counts towards a goal has left this place in the scene. `goal` is
    /// the `id` of the goal's readout.
    void collected(const QString& goal, const QRectF& from);
    /// A word of praise, which is shown beside the board so that it hides nothing. `rank` is from 0
    /// to 4.
    void praised(const QString& words, int rank);
    /// Asks to confirm a destructive intent. If the player agrees, resend it with `confirmed` set.
    void confirmationNeeded(const QString& question, const QString& yes, serpentine::Intent intent);

protected:
    Stage(const Session& session, const StageContext& context);

    void setAmbience(std::unique_ptr<Ambience> ambience) { ambience_ = std::move(ambience); }
    void play(SoundEffect effect, int step = 0);
    /// Text over the middle of the board, until it is replaced.
    void setBanner(const QString& text);
    /// Text that must not hide the board, in a place that the stage keeps free for it.
    void setCaption(const QString& text, const QRectF& place);

    const Surroundings& surroundings() const { return surroundings_; }
    /// Boards are dark in every theme, so this is never the light one.
    const Theme& theme() const { return surroundings_.theme; }
    qreal pixelRatio() const { return surroundings_.pixelRatio; }
    bool isReducedMotion() const { return context_.settings.reducedMotion(); }
    ParticleLayer& effects() { return *effects_; }

private:
    virtual void layOut() = 0;
    /// A stage whose scenery changes bakes its floor again as the fade begins, and as it ends.
    virtual void bakeFloor() {}
    virtual void step(qreal seconds, qreal tickShare) = 0;
    virtual bool isMoving() const { return false; }
    virtual bool showsFinale() const { return false; }
    virtual void endFinale() {}

    void drawBanner();
    void drawCaption();

    const Session& session_;
    StageContext context_;
    QList<int> ownSeats_;
    Surroundings surroundings_;

    QString bannerText_;
    QString coverText_;
    QString captionText_;
    QRectF captionPlace_;
    int countdown_ = 0;
    QGraphicsPixmapItem* banner_;
    QGraphicsPixmapItem* caption_;
    QGraphicsRectItem* cover_;
    ParticleLayer* effects_;
    std::unique_ptr<Ambience> ambience_;
};

} // namespace serpentine
