#pragma once

#include <QWidget>

class QLabel;

namespace serpentine {

class Button;
class GameLoop;
class Plate;
class SoundPlayer;

/// The end of a chapter or a pack. It covers the page until one of its buttons is pressed.
class Celebration : public QWidget {
    Q_OBJECT

public:
    struct Occasion {
        QString title;
        QString sentence;
        QString signature;
        int stars = 0;
        int mostStars = 0;
        QString onward; ///< The words on the green button.
        /// If set, there is a second button, and the sentence is a letter that takes most of the
        /// room.
        QString back;
    };

    Celebration(const Occasion& occasion, QWidget* parent);

    /// Plays a fanfare and tells a screen reader. With a loop, confetti flies and the mascot jumps.
    void begin(SoundPlayer& sound, GameLoop* loop);

Q_SIGNALS:
    void dismissed();
    void backRequested();

protected:
    void resizeEvent(QResizeEvent* event) override;
    void paintEvent(QPaintEvent* event) override;

private:
    /// Maps an area around the middle of the page, in a page that is 800 high, to pixels.
    QRect placed(const QRectF& area) const;
    void paintRays(QPainter& painter, const Theme& theme) const;

    QLabel* ribbon_;
    QLabel* sentence_;
    QLabel* signature_;
    Plate* stars_;
    Button* onward_;
    Button* back_ = nullptr;
    /// In seconds. Unless it is animated, it shows this moment, when the air is full of confetti.
    qreal time_ = 1.5;
};

} // namespace serpentine
