#pragma once

#include "app/game/stage/stage.h"
#include "app/games/gems/ambience/gems_ambience.h"
#include "app/games/gems/boosters/booster_tray.h"
#include "app/games/gems/duel/duel_pacer.h"
#include "app/games/gems/duel/duel_report.h"
#include "app/games/gems/gem_animator.h"
#include "app/games/gems/gem_input.h"
#include "app/games/gems/gem_markers.h"
#include "app/games/gems/gems_ending.h"
#include "app/games/gems/gems_report.h"
#include "core/session/gems/gems_session.h"

#include <QTimer>

namespace serpentine {

class GemsStage final : public Stage,
                        public SpokenBoard,
                        private Controls,
                        private Reporter,
                        private Guide {
    Q_OBJECT

public:
    /// In Gems a ghost appears only in the side panel.
    GemsStage(gems::GemsSession& session, const gems::GemsSession* ghost,
              const StageContext& context);

    /// After how many seconds without a move some legal move is pointed out; 0 for never.
    static Choice hintDelayChoice();
    /// Whether a puzzle says so once it can no longer be won.
    static Choice lostPuzzleChoice();

    Controls& controls() override { return *this; }
    const Reporter& reporter() const override { return *this; }
    Guide& guide() override { return *this; }

    qreal aspect() const override;
    bool isBusy() const override;
    int levelsClimbed() const override;
    void pointOut(const std::string& action) override;
    const SpokenBoard* spokenBoard() const override { return this; }

    BoardGeometry boardGeometry() const override { return geometry_; }
    Cell cursorCell() const override { return input_.cursor(); }
    QString describeCell(Cell cell) const override;

protected:
    void drawBackground(QPainter* painter, const QRectF& exposed) override;
    void mousePressEvent(QGraphicsSceneMouseEvent* event) override;
    void mouseDoubleClickEvent(QGraphicsSceneMouseEvent* event) override { mousePressEvent(event); }
    void mouseMoveEvent(QGraphicsSceneMouseEvent* event) override;
    void mouseReleaseEvent(QGraphicsSceneMouseEvent* event) override;

private:
    QList<Offer> offers() const override;
    void handleIntent(const Intent& intent) override;
    std::optional<Offer> lastChance() const override { return tray_.lastChance(); }
    bool holdsSomething() const override { return tray_.inHand().has_value(); }
    bool editingHelps() const override;
    void noteEditing() override;

    Status status() const override;
    Conclusion conclusion() const override;
    AnyBoard position() const override;

    QString introduction() const override;
    void showFirstMove() override;
    QStringList visibleTopics() const override;

    void layOut() override;
    void bakeFloor() override;
    void step(qreal seconds, qreal tickShare) override;
    bool isMoving() const override;
    bool showsFinale() const override { return animator_.showsFinale(); }
    void endFinale() override;

    bool takesInput() const { return isInteractive() && !session_.isOver() && !awaitsRival(); }
    bool mayFinish() const { return takesInput() && session_.clockRuns(); }
    void handleInput(std::optional<gems::Move> move);
    void callOut(const QString& words);
    void showPosition();
    void queueTurn(const gems::Turn& turn);
    void rollScore(qreal seconds);
    void positionChanged();
    void watchPuzzle();
    void giveHint();
    void showAdvice();
    void setHint(std::optional<gems::Move> move);
    bool awaitsNudge() const;
    std::optional<std::chrono::milliseconds> clock() const;
    bool countsTime() const;
    void awaitNudge(qreal seconds);
    void nudge();
    bool isBeckoning() const;
    void beckon(qreal seconds);
    void placeMarkers();

    void takeUpBooster(const Intent& intent);
    bool isAiming() const;
    void aimAt(Cell shown);
    void boost(gems::Boost boost);
    void showBoost(const gems::Turn& turn);
    void placeAim();

    void beginDuel();
    const gems::Duel& shownDuel() const { return report_.shownStats().settled().duel().value(); }
    bool awaitsRival() const;
    /// That of a bot, or of someone at another computer.
    bool showsRivalsTurn() const;
    void followDuel(qreal seconds);
    void showCharge(const gems::Step& step, int before);

    void showStep(const gems::Step& step);
    void showWindUp(const std::vector<gems::Blast>& blasts);
    void showDebris(const gems::Step& step, const Grid<gems::Piece>& before);
    void praise(const gems::Step& step);
    void showPrizes(const gems::Step& step);
    void showBlast(const gems::Blast& blast);
    void showBlaze();
    void showMilestones();

    gems::GemsSession& session_;
    GemAnimator animator_;
    GemLight light_;
    GemInput input_;
    GemMarkers markers_;
    std::unique_ptr<PuzzleCoach> coach_;
    GemsReport report_;
    GemsEnding ending_;
    BoosterTray tray_;
    std::optional<DuelReport> duel_;
    /// The driver owns it. It is null except in a duel that this computer runs.
    DuelPacer* pacer_ = nullptr;
    std::optional<gems::Duel> announcedDuel_;
    int lastMover_;
    bool hasGhost_;
    bool hasTimedOut_ = false; ///< Until the next turn has been called.
    qreal bannerSeconds_ = 0;
    BoardGeometry geometry_;
    std::map<gems::Booster, QPixmap> boosterIcons_;
    BoardLooks looks_;
    QPixmap floor_;
    std::optional<gems::Move> hint_;
    bool hintIsNudge_ = false;
    std::optional<Cell> shownSelection_;
    qreal hintSeconds_ = 0;
    qreal idleSeconds_ = 0;
    /// Wakes the stage for a nudge, so that waiting for one takes no frames.
    QTimer nudgeAlarm_;
    qreal secondsSinceEnd_ = 0;
    std::int64_t shownScore_;
    int shownLevel_;
    std::chrono::milliseconds shownBlaze_ = blazeAge(session_);
    std::chrono::seconds shownTime_{};
    std::array<boost::signals2::scoped_connection, 3> connections_;
};

} // namespace serpentine
