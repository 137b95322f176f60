#pragma once

#include "app/game/stage/stage.h"
#include "app/games/snake/snake_report.h"
#include "app/games/snake/split_clock.h"
#include "app/games/snake/steering/snake_controls.h"
#include "app/games/snake/steering/snake_gestures.h"
#include "core/session/snake/snake_session.h"
#include "resources/jobs/background_job.h"

namespace serpentine {

class ArenaItem;

class SnakeStage final : public Stage, private Reporter, private Guide {
    Q_OBJECT

public:
    /// The ghost, if there is one, must outlive the stage.
    SnakeStage(snake::SnakeSession& session, const snake::SnakeSession* ghost,
               const StageContext& context);

    Controls& controls() override { return controls_; }
    const Reporter& reporter() const override { return *this; }
    Guide& guide() override { return *this; }
    qreal aspect() const override;

protected:
    void drawBackground(QPainter* painter, const QRectF& exposed) override;
    void mousePressEvent(QGraphicsSceneMouseEvent* event) override;
    void mouseDoubleClickEvent(QGraphicsSceneMouseEvent* event) override;
    void mouseMoveEvent(QGraphicsSceneMouseEvent* event) override;
    void mouseReleaseEvent(QGraphicsSceneMouseEvent* event) override;
    void focusOutEvent(QFocusEvent* event) override;

private:
    Status status() const override;
    Conclusion conclusion() const override { return report_.conclusion(); }
    AnyBoard position() const override;
    QString introduction() const override;
    QStringList visibleTopics() const override;

    void layOut() override;
    void step(qreal seconds, qreal tickShare) override;
    bool isMoving() const override { return gestures_.isDown(); }
    int pace() const;
    /// The one that a finger or the mouse steers.
    int firstSeat() const { return ownSeats().value(0); }
    const snake::Snake& ownSnake() const { return ahead_.world().snakes()[firstSeat()]; }
    QPointF cellsFromHead(QPointF point) const;
    void followPointer(qreal seconds);
    void steer(Direction way);
    void showPrompts();
    void showMarkers();
    qreal captionHeight() const;
    QRectF captionPlace() const;
    void showEvents(const std::vector<snake::Event>& events);
    void showDeath(const snake::Event& death);
    void showEvent(const snake::Event& event);
    void showMeal(const snake::Event& event);
    void showMilestones(int points);
    /// Whether someone at this computer steers it.
    bool isPersons(int snake) const;

    const snake::SnakeSession& session_;
    /// What is drawn and steered. With other computers it runs ahead, and its deaths are not sure.
    snake::SnakeSession& ahead_;
    Cast cast_;
    ArenaItem* arena_;
    SnakeReport report_{session_, cast_};
    SplitClock clock_;
    SnakeControls controls_{session_, *this};
    SnakeGestures gestures_;
    BackgroundJob parJob_;
    bool exitWasOpen_;
    bool hasDoors_;
    std::array<boost::signals2::scoped_connection, 2> connections_;
};

} // namespace serpentine
