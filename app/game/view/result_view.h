#pragma once

#include "app/data/history/game_record.h"
#include "app/game/stage/status.h"
#include "resources/art/picture.h"

#include <QWidget>

namespace serpentine {

/// One line on the result card, such as a new record, a new badge or the next goal.
struct News {
    QString text;
    Picture icon;
    bool good = true;
};

/// What a card over the board says.
struct CardText {
    QString headline;
    std::optional<qint64> score;
    int stars = 0;
    QString detail;
    QList<GameRecord> topTen;
    QUuid marked;
    Standings standings;
    QList<News> news;
    bool isFresh = false; ///< The game has only just ended, so the card makes an entrance.
};

/// Paints a CardText at the size of its font.
class ResultView : public QWidget {
    Q_OBJECT

public:
    static constexpr qreal entranceSeconds = 1.6;

    explicit ResultView(CardText text, QWidget* parent = nullptr);

    QSize sizeHint() const override;
    /// Seeks the entrance animation, in which the score counts up and the stars land one by one.
    void showAt(qreal seconds);

Q_SIGNALS:
    void starLanded(int star);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    qreal lines() const;
    /// The places of the top ten that there is room for beside the news.
    QList<int> shownRanks() const;
    void paintLandingStars(QPainter& painter, const QRectF& area) const;
    void paintNews(QPainter& painter, const QRectF& area, const News& news) const;
    void paintStanding(QPainter& painter, const QRectF& area, int place) const;
    void paintEntry(QPainter& painter, const QRectF& area, int rank) const;

    CardText text_;
    qreal time_ = entranceSeconds;
};

} // namespace serpentine
