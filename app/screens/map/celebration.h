#pragma once

#include <QWidget>

class QLabel;

namespace serpentine {

class Button;
class GameLoop;
class Plate;

/// Covers a map at the end of a chapter, until its green button is pressed.
class Celebration : public QWidget {
    Q_OBJECT

public:
    struct Occasion {
        QString chapter;
        QString nextChapter; ///< Empty after the last.
        int stars = 0;
        int mostStars = 0;
    };

    Celebration(const Occasion& occasion, QWidget* parent);

    /// Throws confetti, and has the mascot jump, for a few seconds.
    void animate(GameLoop& loop);
    /// All that it says, for a screen reader.
    QString words() const;

Q_SIGNALS:
    void dismissed();

protected:
    void resizeEvent(QResizeEvent* event) override;
    void paintEvent(QPaintEvent* event) override;

private:
    /// Maps an area around the middle of the page, in a page that is 800 high, to pixels.
    QRect placed(const QRectF& area) const;
    void paintRays(QPainter& painter, const Theme& theme) const;

    QLabel* ribbon_;
    QLabel* sentence_;
    Plate* stars_;
    Button* onward_;
    /// In seconds. Unless it is animated, it shows this moment, when the air is full of confetti.
    qreal time_ = 1.5;
};

} // namespace serpentine
