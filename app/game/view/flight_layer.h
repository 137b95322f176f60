#pragma once

#include "app/game/loop/game_runner.h"

#include <QHash>
#include <QWidget>

#include <vector>

namespace serpentine {

class GameLoop;

/// What flies over the whole page: pieces on their way to a goal, and praise. It takes no input.
class FlightLayer : public QWidget {
public:
    FlightLayer(GameLoop& loop, QWidget* parent);

    /// The picture swings from its place to `goal`, where it lands with a sparkle.
    void send(const QPixmap& picture, const QRectF& from, const QRectF& goal);
    /// Pops up in `area`, in place of the last praise. `rank` is from 0 to 4.
    void praise(const QString& words, int rank, const QRectF& area, bool still);
    void clear();

    qsizetype piecesInFlight() const { return std::ssize(pieces_); }

protected:
    void changeEvent(QEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void paintEvent(QPaintEvent* event) override;

private:
    struct Flight {
        QPixmap picture;
        QRectF from;
        QRectF goal;
        qreal age = 0; ///< In seconds. It is negative while the piece waits for its turn.

        QRectF area() const;
    };

    void advance(Microseconds elapsed);

    QRectF praiseArea() const;

    GameLoop& loop_;
    std::vector<Flight> pieces_;
    std::optional<Flight> praise_;
    QHash<QString, QPixmap> praises_; ///< Lettering is too slow to draw in the busiest frames.
};

} // namespace serpentine
