#pragma once

#include "app/play/stage.h"
#include "app/snake/snake_report.h"
#include "core/session/snake/pilots.h"
#include "resources/jobs/background_job.h"

namespace serpentine {

class ArenaItem;

class SnakeStage final : public Stage {
    Q_OBJECT

public:
    SnakeStage(snake::SnakeSession& session, const StageContext& context);

    qreal aspect() const override;
    Status status() const override;
    QList<Offer> offers() const override;
    Conclusion conclusion() const override { return report_.conclusion(); }
    AnyBoard position() const override;
    bool isBusy() const override;
    bool isRealTime() const override { return true; }
    bool isTimed() const override { return !isWatch(); }
    int steeringPlayers() const override;
    qreal pace() const override { return pace_; }
    void beforeTick() override;
    void afterPause() override;
    Tune tune() const override { return Tune::Bouncy; }
    QString introduction() const override;
    QStringList topicsOnShow() const override;

protected:
    void drawBackground(QPainter* painter, const QRectF& exposed) override;

private:
    void obey(const Intent& intent) override;
    void layOut() override;
    void step(qreal seconds, qreal tickShare) override;
    bool isMoving() const override;

    bool isVersus() const { return session_.isMatch(); }
    bool isWatch() const { return session_.playsItself(); }
    void hurry(const Intent& intent);
    void steerOrStart(const Intent& intent);
    void runBreaks(qreal seconds);
    void showPrompts();
    QString prompt() const;
    QRectF captionPlace() const;
    void showEvents(const std::vector<snake::Event>& events);
    void showEvent(const snake::Event& event);
    void showMeal(const snake::Event& event);
    bool isPersons(int snake) const;

    snake::SnakeSession& session_;
    ArenaItem* arena_;
    SnakeReport report_;
    std::optional<snake::Pilots> pilots_;
    BackgroundJob parJob_;
    int pace_ = 1;
    bool exitWasOpen_;
    bool hasDoors_;
    qreal secondsSinceRound_ = 0;
    /// In Versus, the time until all snakes set off together.
    std::optional<qreal> secondsToStart_;
    std::map<int, Direction> firstTurns_;
    boost::signals2::scoped_connection connection_;
};

} // namespace serpentine
