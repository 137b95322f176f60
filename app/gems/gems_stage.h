#pragma once

#include "app/gems/gem_animator.h"
#include "app/gems/gem_input.h"
#include "app/gems/gem_markers.h"
#include "app/gems/gems_ending.h"
#include "app/gems/gems_report.h"
#include "app/play/stage.h"
#include "core/session/gems/gems_session.h"

namespace serpentine {

class GemsStage final : public Stage, public SpokenBoard {
    Q_OBJECT

public:
    GemsStage(gems::GemsSession& session, const StageContext& context);

    /// After how many seconds without a move some legal move is pointed out; 0 for never.
    static Choice hintDelayChoice();

    qreal aspect() const override;
    Status status() const override;
    QList<Offer> offers() const override;
    Conclusion conclusion() const override;
    AnyBoard position() const override;
    bool noteEditing() override;
    bool isBusy() const override;
    bool isTimed() const override { return session_.timeLeft().has_value(); }
    void pointOut(const std::string& action) override;
    Tune tune() const override;
    QString introduction() const override;
    void leadTheWay() override;
    QStringList topicsOnShow() const override;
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
    void obey(const Intent& intent) override;
    void layOut() override;
    void step(qreal seconds, qreal tickShare) override;
    bool isMoving() const override;

    bool takesInput() const { return context().interactive && !session_.isOver(); }
    bool mayFinish() const { return takesInput() && session_.clockRuns(); }
    void handleInput(std::optional<gems::Move> move);
    void queueTurn(const gems::Turn& turn);
    void rollScore(qreal seconds);
    void finish(const Intent& intent);
    void positionChanged();
    void giveHint();
    void showAdvice();
    void setHint(std::optional<gems::Move> move);
    bool awaitsNudge() const;
    bool countsTime() const;
    void nudge();
    void placeMarkers();
    void showStep(const gems::Step& step);
    void showHeadline(const gems::Step& step);
    /// On the top edge, where words hide the least.
    QPointF headlinePlace() const;
    void showPrizes(const gems::Step& step);
    void showBlast(const gems::Blast& blast);
    void showMilestones();

    gems::GemsSession& session_;
    GemAnimator animator_;
    GemLight light_;
    GemInput input_;
    GemMarkers markers_;
    std::unique_ptr<PuzzleCoach> coach_;
    GemsReport report_;
    GemsEnding ending_;
    BoardGeometry geometry_;
    QPixmap floor_;
    std::optional<gems::Move> hint_;
    bool hintIsNudge_ = false;
    std::optional<Cell> shownSelection_;
    qreal idleSeconds_ = 0;
    qreal secondsSinceEnd_ = 0;
    std::int64_t shownScore_;
    int shownLevel_;
    std::chrono::seconds shownTime_{};
    std::array<boost::signals2::scoped_connection, 3> connections_;
};

} // namespace serpentine
