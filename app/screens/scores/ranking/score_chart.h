#pragma once

#include "app/data/history/listing.h"

#include <QWidget>

namespace serpentine {

/// Scores over time: a line and a moving average for each player, under the steps of the record.
class ScoreChart : public QWidget {
    Q_OBJECT

public:
    /// What the scores are: points, or percentages of a Daily's score to beat.
    enum class Unit : std::uint8_t { Points, Percent };

    /// More dots than this would only run together.
    static constexpr int mostPoints = 600;

    static constexpr int gamesAveraged = 10;

    /// At each score, the mean of it and of those just before it.
    static QList<ScorePoint> movingAverage(const QList<ScorePoint>& scores);

    explicit ScoreChart(QWidget* parent = nullptr);

    void setTrend(ScoreTrend trend, Unit unit);

protected:
    bool event(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;

private:
    /// One dot makes no chart.
    bool isTooShort() const { return trend_.games < 2 || trend_.lines.isEmpty(); }
    QString caption() const;
    QList<ScorePoint> allPoints() const;
    QRectF plotArea() const;
    QPointF place(ScorePoint point) const;
    QString scoreLabel(double score) const;
    QString timeLabel(qint64 timeMs) const;
    QString tipAt(QPointF position) const;

    void paintScoreAxis(QPainter& painter) const;
    void paintTimeAxis(QPainter& painter) const;
    void paintLegend(QPainter& painter) const;
    void paintRecords(QPainter& painter) const;
    void paintLine(QPainter& painter, int player) const;
    QPen penOf(int player) const;
    void paintRecord(QPainter& painter, QPointF centre) const;

    ScoreTrend trend_;
    Unit unit_ = Unit::Points;
    qint64 startMs_ = 0;
    qint64 endMs_ = 1;
    double scoreStep_ = 1;
    int scoreSteps_ = 1;
};

} // namespace serpentine
