#pragma once

#include "app/screens/scores/history_sources.h"

#include <QLabel>

namespace serpentine {

/// The three best players of a table, on their steps. It is a label, so that a screen reader finds
/// it.
class PodiumView : public QLabel {
    Q_OBJECT

public:
    explicit PodiumView(const HistorySources& sources);

    /// Each player's best game, the best first.
    void setBests(const QList<GameRecord>& bests);

    QSize sizeHint() const override { return {0, 11 * fontMetrics().height()}; }
    QSize minimumSizeHint() const override { return {0, 9 * fontMetrics().height()}; }

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    void paintPlace(QPainter& painter, const QRectF& column, int place, const Theme& theme) const;

    HistorySources sources_;
    QList<GameRecord> bests_;
};

} // namespace serpentine
