#pragma once

#include "app/game/view/card_text.h"
#include "resources/theme/theme.h"

#include <QWidget>

namespace serpentine {

/// Paints what a card says under its ribbon, at any scale.
class ResultView : public QWidget {
    Q_OBJECT

public:
    static constexpr qreal entranceSeconds = 2;
    static constexpr qreal designWidth = 400;

    /// `paper` is the kind of theme whose text can be read on the card.
    ResultView(CardText text, Theme::Kind paper, QWidget* parent);

    /// Its height when it is `designWidth` wide.
    qreal designHeight() const;
    /// Seeks the entrance, in which the score counts up and then the stars land one by one.
    void showAt(qreal seconds);

Q_SIGNALS:
    /// Both count from 0, for notes that rise.
    void counted(int step);
    void starLanded(int star);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    /// One band of the card, and what paints it.
    struct Part {
        qreal height = 0;
        std::function<void(QPainter&, const QRectF&)> paint;
    };

    QList<Part> parts() const;
    Theme theme() const;
    qreal counting() const;
    /// The places of the top ten that are shown: the first three, and this game's.
    QList<int> shownRanks() const;
    void paintStars(QPainter& painter, const QRectF& area) const;
    void paintNearness(QPainter& painter, const QRectF& area) const;
    void paintClosing(QPainter& painter, const QRectF& area) const;
    void paintNews(const News& news, QPainter& painter, const QRectF& area) const;
    void paintStanding(int place, QPainter& painter, const QRectF& area) const;
    void paintEntry(int rank, QPainter& painter, const QRectF& area) const;

    CardText text_;
    Theme::Kind paper_;
    qreal time_ = entranceSeconds;
};

} // namespace serpentine
