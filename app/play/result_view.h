#pragma once

#include "app/play/status.h"
#include "app/scores/game_record.h"

#include <QWidget>

namespace serpentine {

/// What a card over the board says.
struct CardText {
    QString headline;
    QString figure; ///< The score, in large type.
    int stars = 0;
    QString detail;
    QList<GameRecord> topTen;
    QUuid marked;
    Standings standings;
};

/// Paints a CardText at the size of its font.
class ResultView : public QWidget {
public:
    explicit ResultView(CardText text, QWidget* parent = nullptr);

    QSize sizeHint() const override;

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    qreal lines() const;
    void paintStanding(QPainter& painter, const QRectF& area, int place) const;
    void paintEntry(QPainter& painter, const QRectF& area, int rank) const;

    CardText text_;
};

} // namespace serpentine
